// The scores of the points that a search has met, so that none is scored twice. A point is known by a
// 64-bit hash, so an entry takes 24 bytes however many variables there are. Two points of a million
// share a hash once in 37 million searches, and then one of them is passed over.

/** Plain data, so that a checkpoint can hold it. */
export interface ScoreCache {
  /** How many entries there are. They are numbered from 0, oldest first. */
  count: number;
  /** Two words for each entry. */
  hashes: Int32Array;
  /** A row for each entry, of one score unless there are constraints. */
  scores: Float64Array;
  /** An open-addressed table, at most half full, of entry numbers plus one. */
  table: Int32Array;
}

/** Where some points stand in a cache. It is good until the next look-up. */
export interface Lookup {
  /** Each point's entry. */
  readonly entries: readonly number[];
  /** The new points, each once. Their scores belong in the entries from `first` on. */
  readonly unscored: readonly Float64Array[];
  readonly first: number;
}

/** A cache that holds this many entries drops the older half. With long rows, it holds fewer. */
export const MOST_ENTRIES: number = 1 << 20;
const FEWEST_ENTRIES: number = 64;

const number: Float64Array = /* @__PURE__ */ new Float64Array(1);
const words: Int32Array = /* @__PURE__ */ new Int32Array(number.buffer);
let spare: Float64Array = /* @__PURE__ */ new Float64Array(0);

/** An empty cache, with room for about this many entries before it must grow. */
export function createScoreCache(room: number = 0, width: number = 1): ScoreCache {
  let capacity = FEWEST_ENTRIES;
  while (capacity < room) capacity *= 2;
  return {
    count: 0,
    hashes: new Int32Array(2 * capacity),
    scores: new Float64Array(width * capacity),
    table: new Int32Array(2 * capacity),
  };
}

function widthOf({ scores, hashes }: ScoreCache): number {
  return (2 * scores.length) / hashes.length;
}

function findOrAdd(cache: ScoreCache, low: number, high: number): number {
  const { hashes, table } = cache;
  const mask = table.length - 1;
  let place = low & mask;
  for (; table[place] !== 0; place = (place + 1) & mask) {
    const entry = table[place] - 1;
    if (hashes[2 * entry] === low && hashes[2 * entry + 1] === high) return entry;
  }
  const entry = cache.count++;
  table[place] = cache.count;
  hashes[2 * entry] = low;
  hashes[2 * entry + 1] = high;
  return entry;
}

/** Makes room for this many more entries. The numbers of the old ones may change. */
function reserveEntries(cache: ScoreCache, more: number): void {
  const { count, hashes, scores } = cache;
  const capacity = hashes.length / 2;
  if (count + more <= capacity) return;
  const width = widthOf(cache);
  const most = MOST_ENTRIES >> (32 - Math.clz32(width >> 3));
  const first = count + more > most ? Math.max(0, count - most / 2) : 0;
  const room = Math.max(Math.min(4 * capacity, most), count - first + more);
  Object.assign(cache, createScoreCache(room, width));
  cache.scores.set(scores.subarray(first * width, count * width));
  for (let entry = first; entry < count; entry++) {
    findOrAdd(cache, hashes[2 * entry], hashes[2 * entry + 1]);
  }
}

/** The number of a point's entry, which is added if it is new. There must be room for that. */
function entryOf(cache: ScoreCache, point: Float64Array): number {
  let low = 0;
  let high = 0;
  // Each variable is scrambled by itself, so that the processor can work on several at once.
  for (let index = 0; index < point.length; index++) {
    number[0] = point[index];
    let first = Math.imul(words[1] + Math.imul(index + 1, 0x9e3779b9), 0x85ebca6b);
    first ^= first >>> 15;
    let second = Math.imul(words[0] ^ first, 0xc2b2ae35);
    second ^= second >>> 16;
    first = Math.imul(first + second, 0x27d4eb2f);
    low = (low + (first ^ (first >>> 15))) | 0;
    high = (high + second) | 0;
  }
  return findOrAdd(cache, low, high);
}

/** Finds the entries of some points, and adds those that are new. */
export function lookUp(cache: ScoreCache, points: readonly Float64Array[]): Lookup {
  reserveEntries(cache, points.length);
  const first = cache.count;
  const unscored: Float64Array[] = [];
  const entries = new Array<number>(points.length);
  for (let at = 0; at < points.length; at++) {
    entries[at] = entryOf(cache, points[at]);
    if (entries[at] === first + unscored.length) unscored.push(points[at]);
  }
  return { entries, unscored, first };
}

/** A typed array of its own costs as much as several cheap calls, so short ones are cut from one. */
function freshNumbers(count: number): Float64Array {
  if (spare.length < count) spare = new Float64Array(Math.max(count, 1024));
  const numbers = spare.subarray(0, count);
  spare = spare.subarray(count);
  return numbers;
}

/** Stores the new points' scores, and gives the score of each point that was looked up. */
export function complete(
  cache: ScoreCache,
  { entries, first }: Lookup,
  scores: Float64Array,
): Float64Array {
  for (let index = 0; index < scores.length; index++) cache.scores[first + index] = scores[index];
  if (scores.length === entries.length) return scores;
  const all = freshNumbers(entries.length);
  for (let index = 0; index < all.length; index++) all[index] = cache.scores[entries[index]];
  return all;
}

/** As `complete`, for a cache with a row of scores for each point. */
export function completeRows(
  cache: ScoreCache,
  { entries, first }: Lookup,
  rows: readonly Float64Array[],
): Float64Array[] {
  const width = widthOf(cache);
  for (const [index, row] of rows.entries()) cache.scores.set(row, (first + index) * width);
  return entries.map((entry) => cache.scores.slice(entry * width, (entry + 1) * width));
}
