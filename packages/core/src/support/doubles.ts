/**
 * A copy that V8 stores as plain doubles. It has other forms for lists of whole numbers and for
 * cloned lists, and compiles every loop over weights again for each form that the loop meets.
 */
export function asDoubles(values: readonly number[]): number[] {
  const doubles = [0.5];
  doubles.pop();
  for (let at = 0; at < values.length; at++) doubles.push(values[at]);
  return doubles;
}
