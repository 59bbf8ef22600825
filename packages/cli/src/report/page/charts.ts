import uPlot from "uplot";
import type { Curves } from "../report-data";
import { COLOURS, element, section } from "./dom";

const HEIGHT: number = 200;
const AXIS: uPlot.Axis = {
  stroke: "#8a8f98",
  grid: { stroke: "#8a8f9830", width: 1 },
  ticks: { show: false },
};

function tick(value: number): string {
  if (value !== 0 && (Math.abs(value) < 1e-3 || Math.abs(value) >= 1e15))
    return value.toExponential(1).replace(".0", "");
  const notation = Math.abs(value) >= 1e4 ? "compact" : "standard";
  return value.toLocaleString("en-US", { notation, maximumSignificantDigits: 4 });
}

function chartOf({ unit, x }: Curves, { title, series }: Curves["charts"][number]): HTMLElement {
  const holder = element("figure", element("figcaption", title));
  const values = (_: uPlot, ticks: (number | null)[]): string[] =>
    ticks.map((each) => (each === null ? "" : tick(each)));
  const value = (_: uPlot, figure: number | null): string => (figure === null ? "–" : tick(figure));
  const lines = series.map(({ label, isSecondary }) => ({
    label,
    value,
    stroke: COLOURS[+isSecondary],
    width: 2,
    spanGaps: true,
    points: { show: x.length < 30 },
  }));
  const isLogarithmic = title === "loss" && series.every((each) => !each.values.includes(0));
  const chart = new uPlot(
    {
      ...{
        width: 300,
        height: HEIGHT,
        scales: {
          x: { time: false, range: [0, x.at(-1) || 1] },
          y: { distr: isLogarithmic ? 3 : 1 },
        },
      },
      axes: [
        {
          ...AXIS,
          size: 30,
          values: (_, ticks) => ticks.map((each) => (Number.isInteger(each) ? tick(each) : "")),
        },
        { ...AXIS, size: 56, values },
      ],
      series: [{ label: unit, value }, ...lines],
      // The legend shows the last point until the pointer picks another.
      hooks: { setCursor: [(plot) => plot.cursor.idx ?? plot.setLegend({ idx: x.length - 1 })] },
    },
    [[...x], ...series.map((each) => each.values)],
    holder,
  );
  new ResizeObserver(() => chart.setSize({ width: holder.clientWidth, height: HEIGHT })).observe(
    holder,
  );
  return holder;
}

export function curvesSection(curves: Curves): HTMLElement | false {
  const note =
    curves.unit === "episodes"
      ? "“All that it tried” is the mean over every candidate, the poor ones too."
      : "";
  return (
    curves.x.length > 0 &&
    section(
      "Learning curves",
      note,
      element("div.charts", ...curves.charts.map((chart) => chartOf(curves, chart))),
    )
  );
}
