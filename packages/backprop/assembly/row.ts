// A dense layer on a single example. Each step then waits on the one before it, so what counts is how
// seldom a value goes through memory. The sums are those of `product`, in the same order.
import { activated } from "../../core/assembly/activation";
import { addProduct } from "../../core/assembly/add-product";
import { lanesWithin } from "./math";

/** Addresses and lengths are in bytes. The weights are a row of biases, then a row for each input. */
export class Row {
  code: i32;
  inputs: usize;
  inputsEnd: usize;
  units: usize;
  width: usize;
  weights: usize;
  weightsRow: usize;
  activation: i32;
}

function forwardStrip(row: Row, shift: usize, vectors: usize): void {
  const weightsRow = row.weightsRow;
  const end = row.inputsEnd;
  let weights = row.weights + shift;
  let a = v128.load(weights);
  let b = vectors > 1 ? v128.load(weights, 16) : a;
  let c = vectors > 2 ? v128.load(weights, 32) : a;
  let next = row.inputs;
  do {
    weights += weightsRow;
    const input = v128.load32_splat(next);
    a = addProduct(a, input, v128.load(weights));
    if (vectors > 1) b = addProduct(b, input, v128.load(weights, 16));
    if (vectors > 2) c = addProduct(c, input, v128.load(weights, 32));
    next += 4;
  } while (next < end);
  const units = row.units + shift;
  const activation = row.activation;
  v128.store(units, inline.always(activated(activation, a)));
  if (vectors > 1) v128.store(units, inline.always(activated(activation, b)), 16);
  if (vectors > 2) v128.store(units, inline.always(activated(activation, c)), 32);
}

/** units = activation(biases + inputs × weights) */
export function rowForward(row: Row): void {
  const width = row.width;
  let shift: usize = 0;
  for (; shift + 32 < width; shift += 48) inline.always(forwardStrip(row, shift, 3));
  for (; shift < width; shift += 16) inline.always(forwardStrip(row, shift, 1));
}

/** inputs += units × weightsᵀ, where both are errors, and `weights` starts at the first input's row. */
export function rowBackward(row: Row): void {
  const weightsRow = row.weightsRow;
  const width = row.width;
  const end = row.inputsEnd;
  let weights = row.weights;
  for (let target = row.inputs; target < end; target += 16, weights += 4 * weightsRow) {
    const before = v128.load(target);
    let sum = before;
    for (let unit: usize = 0; unit < width; unit += 16) {
      const a = v128.load(weights + unit);
      const b = v128.load(weights + unit + weightsRow);
      const c = v128.load(weights + unit + 2 * weightsRow);
      const d = v128.load(weights + unit + 3 * weightsRow);
      const errors = row.units + unit;
      const abLow = v128.shuffle<f32>(a, b, 0, 4, 1, 5);
      const cdLow = v128.shuffle<f32>(c, d, 0, 4, 1, 5);
      sum = addProduct(sum, v128.load32_splat(errors), v128.shuffle<f64>(abLow, cdLow, 0, 2));
      if (unit + 4 >= width) break;
      sum = addProduct(sum, v128.load32_splat(errors, 4), v128.shuffle<f64>(abLow, cdLow, 1, 3));
      if (unit + 8 >= width) break;
      const abHigh = v128.shuffle<f32>(a, b, 2, 6, 3, 7);
      const cdHigh = v128.shuffle<f32>(c, d, 2, 6, 3, 7);
      sum = addProduct(sum, v128.load32_splat(errors, 8), v128.shuffle<f64>(abHigh, cdHigh, 0, 2));
      if (unit + 12 >= width) break;
      sum = addProduct(sum, v128.load32_splat(errors, 12), v128.shuffle<f64>(abHigh, cdHigh, 1, 3));
    }
    // Rows past the last belong to something else.
    v128.store(
      target,
      target + 16 > end ? v128.bitselect(sum, before, lanesWithin(end - target)) : sum,
    );
  }
}
