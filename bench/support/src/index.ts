export { bisect, geometricMean, mean, median, sum } from "simple-statistics";
export { type ChartSpec, renderChart, writeChart } from "./chart";
export { type Curve, type CurveChartOptions, type CurvePoint, curveChart } from "./curve-chart";
export { bandPoint, estimate, meanPercent } from "./estimate";
export { pickByName, wholeFlag } from "./flags";
export { interruptSignal } from "./interrupt";
export { type Progress, progress } from "./progress";
export { percent, printTable, whole } from "./table";
