export { checkController } from "../controller/check-controller";
export {
  asWeight,
  freeIndices,
  layerSize,
  layerWeightCount,
  lowestOutput,
  networkWeightCount,
  spanLength,
  withFreeWeights,
} from "../controller/controller";
export { assemble, fromGraph } from "../controller/from-graph";
export {
  type Graph,
  type Link,
  type SelectUnit,
  type Source,
  type SumUnit,
  toGraph,
  toIndexedGraph,
  type Unit,
  type Weight,
} from "../controller/graph";
export { checkField } from "../fields/check-field";
export { keyLiteral, literal } from "../fields/codec-source";
export { createEncoder, createValuesCheck, type Encoder } from "../fields/encoder";
export { describeField, hasRange } from "../fields/fields";
export {
  inputLayout,
  isBinary,
  type Layout,
  outputLayout,
  rangeScale,
  type Scale,
  type Slot,
  sensorScale,
} from "../fields/layout";
export { sampleValues } from "../fields/sample";
export { checkFit, checkSignature } from "../fields/signature";
export { instantiateKernel, reserve } from "../kernel/instantiate";
export { ACTIVATION_CODES } from "../kernel/pack";
export { applyToColumns, evaluateColumns } from "./columns";
export { asParameter, isApplication, LARGEST_PARAMETER, PROPOSAL_MARGIN } from "./program";
