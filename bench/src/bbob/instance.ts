// The random parts of a BBOB instance. They follow COCO's generator, so an instance number means the
// same function here as there.

export type Vector = readonly number[];
export type Matrix = readonly Vector[];

const MODULUS: number = 2147483647;

/** Park and Miller's generator, through Bays and Durham's shuffle. */
export function uniforms(count: number, seed: number): number[] {
  let state = seed;
  const next = (): number => {
    state = (16807 * state) % MODULUS;
    return state;
  };
  const table = Array.from({ length: 40 }, next).reverse();
  let drawn = table[0];
  return Array.from({ length: count }, () => {
    const place = Math.floor(drawn / 67108865);
    [drawn, table[place]] = [table[place], next()];
    return drawn / MODULUS;
  });
}

export function normals(count: number, seed: number): number[] {
  const draws = uniforms(2 * count, seed);
  return draws
    .slice(count)
    .map((turn, at) => Math.sqrt(-2 * Math.log(draws[at])) * Math.cos(2 * Math.PI * turn));
}

export function sum(values: Vector, term: (value: number, index: number) => number): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += term(values[index], index);
  return total;
}

export function rowsOf(values: Vector, size: number): number[][] {
  return Array.from({ length: values.length / size }, (_, row) =>
    values.slice(row * size, (row + 1) * size),
  );
}

/** Orthonormal rows, by Gram–Schmidt. */
function rotation(size: number, seed: number): Matrix {
  const rows: Vector[] = [];
  for (let row of rowsOf(normals(size * size, seed), size)) {
    for (const other of rows) {
      const overlap = sum(row, (entry, at) => entry * other[at]);
      row = row.map((entry, at) => entry - overlap * other[at]);
    }
    const length = Math.hypot(...row);
    rows.push(row.map((entry) => entry / length));
  }
  return rows;
}

/** The row vector `x` times a matrix. */
function times(x: Vector, matrix: Matrix): number[] {
  return x.map((_, column) => sum(x, (entry, row) => entry * matrix[row][column]));
}

/** A place for the optimum, within ±4. */
function optimumOf(size: number, seed: number): number[] {
  return uniforms(size, seed).map((draw) => (8 * Math.floor(1e4 * draw)) / 1e4 - 4 || -1e-5);
}

/** What a function is made from. */
export interface Instance {
  readonly size: number;
  readonly seed: number;
  readonly optimum: Vector;
  /** x less the optimum. */
  shift(x: Vector): number[];
  /** The two rotations. */
  R(x: Vector): number[];
  Q(x: Vector): number[];
}

/** Functions 4 and 18 share the seeds of 3 and 17. */
export function createInstance(number: number, size: number, instance: number): Instance {
  const seed = (number === 4 || number === 18 ? number - 1 : number) + 1e4 * instance;
  const optimum = optimumOf(size, number === 12 ? seed + 1e6 : seed);
  const [first, second] = [rotation(size, seed + 1e6), rotation(size, seed)];
  return {
    size,
    seed,
    optimum,
    shift: (x) => x.map((value, at) => value - optimum[at]),
    R: (x) => times(x, first),
    Q: (x) => times(x, second),
  };
}
