// A slice's numbers cross to the threads in shared memory, written once however many play it. The
// first entry holds the counts of its `Share`, and the second the number of vectors. Each vector
// follows its length.
type Vectors = readonly ArrayLike<number>[];

const HEADER: number = 2;

function lengthFor(vectors: Vectors): number {
  let length = HEADER + vectors.length;
  for (let at = 0; at < vectors.length; at++) length += vectors[at].length;
  return length;
}

/** Writes vectors into some spare memory, or into a larger one. Returns the one that it used. */
export function writeVectors(vectors: Vectors, spare: Float64Array | undefined): Float64Array {
  const needed = lengthFor(vectors);
  const memory =
    spare && spare.length >= needed
      ? spare
      : new Float64Array(new SharedArrayBuffer(2 * 8 * needed));
  memory[0] = 0;
  memory[1] = vectors.length;
  for (let index = 0, at = HEADER; index < vectors.length; index++) {
    memory[at++] = vectors[index].length;
    memory.set(vectors[index], at);
    at += vectors[index].length;
  }
  return memory;
}

/** Views of the vectors, which are good until the memory is written again. */
export function readVectors(memory: Float64Array): Float64Array[] {
  const vectors: Float64Array[] = [];
  for (let at = HEADER; vectors.length < memory[1]; at += 1 + memory[at])
    vectors.push(memory.subarray(at + 1, at + 1 + memory[at]));
  return vectors;
}

/** The counts of the slice's `Share`. */
export function countsIn(memory: Float64Array): Int32Array {
  return new Int32Array(memory.buffer, 0, 2);
}
