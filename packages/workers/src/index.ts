// The parts of an evaluator whose workers are elsewhere, from which `@hybrid/cluster` is built.
export {
  type ClosableEvaluator,
  type RemoteOptions,
  remoteEvaluator,
  remoteOptions,
} from "./dispatch/remote-evaluator";
export type { Transport } from "./dispatch/transport";
export { type ThreadOptions, threadOptions } from "./pool/thread-options";
export { ThreadPool } from "./pool/thread-pool";
export { type Slice, type SliceResult, unplayedSlice } from "./slices/slice";
export { type ThreadsOptions, threads } from "./threads";
