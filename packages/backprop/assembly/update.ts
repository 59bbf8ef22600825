// The update rules. Each uses up the gradient, and leaves it at zero for the next batch.
import { addProduct } from "../../core/assembly/add-product";
import { one, zero } from "./math";

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.99;
/** Added to a mean square, it keeps the divisor above zero and clear of slow subnormal numbers. */
const TINY: f32 = 1e-18;

/** The arrays named here all have the weights' layout. */
export class Update {
  code: i32;
  length: usize;
  weights: usize;
  gradient: usize;
  steps: usize;
  means: usize;
  squares: usize;
  anchors: usize;
  /** Two numbers that rise from 0 to 1, and undo the averages' start at zero. */
  warmth: usize;
}

export function descend(update: Update, rate: f32): void {
  const factor = f32x4.splat(-rate);
  const weights = update.weights;
  const gradient = update.gradient;
  const steps = update.steps;
  const length = update.length;
  for (let at: usize = 0; at < length; at += 16) {
    const change = f32x4.mul(v128.load(gradient + at), f32x4.mul(factor, v128.load(steps + at)));
    v128.store(weights + at, f32x4.add(v128.load(weights + at), change));
    v128.store(gradient + at, zero());
  }
}

/** One dense layer's slopes on one example, which go straight into its weights. */
export class DirectUpdate {
  code: i32;
  inputs: usize;
  inputsEnd: usize;
  errors: usize;
  width: usize;
  weights: usize;
  weightsRow: usize;
  toStep: usize;
}

function nudgeStrip(update: DirectUpdate, shift: usize, factor: v128, vectors: usize): void {
  const errors = update.errors + shift;
  const a = f32x4.mul(factor, v128.load(errors));
  const b = vectors > 1 ? f32x4.mul(factor, v128.load(errors, 16)) : a;
  const c = vectors > 2 ? f32x4.mul(factor, v128.load(errors, 32)) : a;
  const toStep = update.toStep;
  const weightsRow = update.weightsRow;
  const end = update.inputsEnd;
  let row = update.weights + shift;
  let next = update.inputs;
  // The first row is the biases, whose input is 1.
  for (let input = one(); ; next += 4, row += weightsRow) {
    // Offsets that are part of a load or a store cost no instruction.
    const steps = row + toStep;
    v128.store(row, addProduct(v128.load(row), f32x4.mul(input, a), v128.load(steps)));
    if (vectors > 1)
      v128.store(
        row,
        addProduct(v128.load(row, 16), f32x4.mul(input, b), v128.load(steps, 16)),
        16,
      );
    if (vectors > 2)
      v128.store(
        row,
        addProduct(v128.load(row, 32), f32x4.mul(input, c), v128.load(steps, 32)),
        32,
      );
    if (next >= end) break;
    input = v128.load32_splat(next);
  }
}

export function descendDirectly(update: DirectUpdate, rate: f32): void {
  const factor = f32x4.splat(-rate);
  const width = update.width;
  let shift: usize = 0;
  for (; shift + 32 < width; shift += 48) inline.always(nudgeStrip(update, shift, factor, 3));
  for (; shift < width; shift += 16) inline.always(nudgeStrip(update, shift, factor, 1));
}

function warm(address: usize, decay: f32): f32 {
  const warmth = decay * load<f32>(address) + (1 - decay);
  store<f32>(address, warmth);
  return warmth;
}

/** Kingma and Ba's Adam in units of each weight's step, with a decoupled pull toward its anchor. */
export function adam(update: Update, rate: f32, decay: f32): void {
  const correction = sqrt(warm(update.warmth + 4, SQUARE_DECAY)) / warm(update.warmth, MEAN_DECAY);
  const factor = f32x4.splat(-rate * correction);
  const pull = f32x4.splat(min<f32>(rate * decay, 1));
  const meanPace = f32x4.splat(1 - MEAN_DECAY);
  const squarePace = f32x4.splat(1 - SQUARE_DECAY);
  const tiny = f32x4.splat(TINY);
  const weights = update.weights;
  const gradient = update.gradient;
  const steps = update.steps;
  const means = update.means;
  const squares = update.squares;
  const anchors = update.anchors;
  const length = update.length;
  for (let at: usize = 0; at < length; at += 16) {
    const slope = v128.load(gradient + at);
    let mean = v128.load(means + at);
    mean = addProduct(mean, meanPace, f32x4.sub(slope, mean));
    // Rounds a mean that has all but vanished to zero.
    mean = f32x4.sub(f32x4.add(mean, tiny), tiny);
    let square = v128.load(squares + at);
    square = addProduct(square, squarePace, f32x4.sub(addProduct(tiny, slope, slope), square));
    let weight = v128.load(weights + at);
    weight = addProduct(weight, pull, f32x4.sub(v128.load(anchors + at), weight));
    const reach = f32x4.mul(factor, v128.load(steps + at));
    v128.store(weights + at, addProduct(weight, reach, f32x4.div(mean, f32x4.sqrt(square))));
    v128.store(means + at, mean);
    v128.store(squares + at, square);
    v128.store(gradient + at, zero());
  }
}
