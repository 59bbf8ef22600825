import { exp } from "./portable-math";

/** The sum of some values, added in order. */
export function total(values: ArrayLike<number>): number {
  let sum = 0;
  for (let index = 0; index < values.length; index++) sum += values[index];
  return sum;
}

/** The arithmetic mean; NaN for no values. */
export function mean(values: ArrayLike<number>): number {
  return total(values) / values.length;
}

/** The sample variance; 0 for fewer than two values. */
export function variance(values: ArrayLike<number>): number {
  if (values.length < 2) return 0;
  const centre = mean(values);
  let squares = 0;
  for (let index = 0; index < values.length; index++) {
    squares += (values[index] - centre) * (values[index] - centre);
  }
  return squares / (values.length - 1);
}

/** The standard error of the mean. */
export function standardError(values: ArrayLike<number>): number {
  return Math.sqrt(variance(values) / values.length);
}

/** The index of the highest value, and the first of equals; −1 if all are NaN or −∞. */
export function indexOfHighest(values: ArrayLike<number>): number {
  let top = -1;
  let highest = -Infinity;
  for (let index = 0; index < values.length; index++) {
    if (!(values[index] > highest)) continue;
    top = index;
    highest = values[index];
  }
  return top;
}

/** The index of the lowest of some values, none of which is NaN, and the first of equals. */
export function indexOfLowest(values: ArrayLike<number>): number {
  let lowest = 0;
  for (let at = 1; at < values.length; at++) if (values[at] < values[lowest]) lowest = at;
  return lowest;
}

/** Up to this many values, an insertion sort beats one that calls a comparator. */
const MOST_INSERTED: number = 128;

/** The indices of `values` from the highest value down. Ties keep their order. */
export function rankDescending(values: ArrayLike<number>): number[] {
  const order = new Array<number>(values.length);
  if (values.length > MOST_INSERTED) {
    for (let index = 0; index < values.length; index++) order[index] = index;
    return order.sort((a, b) => values[b] - values[a] || a - b);
  }
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    let place = index;
    for (; place > 0 && values[order[place - 1]] < value; place--) order[place] = order[place - 1];
    order[place] = index;
  }
  return order;
}

/** The value that sorting would put at `place`, by Hoare's Find. It reorders `values`. */
function select(values: number[], place: number): number {
  let low = 0;
  let high = values.length - 1;
  for (let turn = 1; low < high; turn++) {
    // Steps of the golden ratio fall in with no order that the values may have.
    const pivot = values[low + Math.floor(((turn * 0.618_033_988_75) % 1) * (high - low + 1))];
    let left = low;
    let right = high;
    while (left <= right) {
      while (values[left] < pivot) left++;
      while (values[right] > pivot) right--;
      if (left > right) break;
      const value = values[left];
      values[left++] = values[right];
      values[right--] = value;
    }
    if (right < place) low = left;
    if (place < left) high = right;
  }
  return values[place];
}

/** The middle value, or the higher of the middle two; NaN for no values. NaN counts as the highest. */
export function median(values: ArrayLike<number>): number {
  const numbers: number[] = [];
  for (let at = 0; at < values.length; at++)
    if (!Number.isNaN(values[at])) numbers.push(values[at]);
  const middle = values.length >> 1;
  return middle < numbers.length ? select(numbers, middle) : Number.NaN;
}

/** The share of a standard normal distribution below `z`, to 1e-5 (Abramowitz and Stegun, 26.2.16). */
export function normalShareBelow(z: number): number {
  const t = 1 / (1 + 0.33267 * Math.abs(z));
  const density = exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  const tail = density * t * (0.4361836 + t * (-0.1201676 + t * 0.937298));
  return z < 0 ? tail : 1 - tail;
}

/** The nearest value from `low` to `high`. */
export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}
