import type { Batch } from "@hybrid/core";
import { controllerOf } from "../slices/controllers";
import { type Slice, unpackSlice } from "../slices/slice";

/** The batch that a worker would find in a slice. */
export function batchIn(slice: Slice): Batch {
  return unpackSlice(slice, slice.controllers.map(controllerOf));
}
