// Writes the programs that `assembly/train.ts` runs.
import type { Losses } from "../losses";
import { addSlopes, denseSums, descendDirectly, passErrorsBack, rowForward } from "./dense";
import type { Heap } from "./heap";
import { lossOperations } from "./loss";
import {
  ACTIVATE,
  DERIVE,
  END,
  GATHER,
  OPERATION_WORDS,
  SELECT_BACKWARD,
  SELECT_FORWARD,
  SPARSE_BACKWARD,
  SPARSE_FORWARD,
} from "./operations";
import { block, gainsAt, type Operation, onUnits, type Pass } from "./pass";

function sparse(pass: Pass, code: number, index: number): Operation {
  const { arrangement, links, weights, gradient } = pass.space;
  const { column, size, slot } = arrangement.layers[index];
  return block(pass, code, column, size).concat(
    links[index],
    weights + 4 * slot,
    gradient + 4 * slot,
  );
}

function select(pass: Pass, code: number, index: number): Operation {
  const { arrangement, links, scratch } = pass.space;
  const { column, size } = arrangement.layers[index];
  return block(pass, code, column, size).concat(links[index], gainsAt(pass, column), scratch);
}

/** Takes the next examples, adds their loss to the total, and leaves the outputs' errors. */
export function forward(pass: Pass, losses: Losses): Operation[] {
  const { layers } = pass.space.arrangement;
  const operations = layers.flatMap((placed, index) => {
    const { layer } = placed;
    const { kind } = layer;
    const isLast = index === layers.length - 1;
    // A step unit has a gain, and the losses take the last layer's sums.
    if (kind === "dense" && pass.rows === 1 && layer.activation !== "step") {
      const row = rowForward(pass, placed, isLast ? "linear" : layer.activation);
      return isLast ? [row, ...lossOperations(pass, placed, losses)] : [row];
    }
    const sums =
      kind === "dense"
        ? denseSums(pass, placed)
        : [
            kind === "sparse"
              ? sparse(pass, SPARSE_FORWARD, index)
              : select(pass, SELECT_FORWARD, index),
          ];
    return sums.concat(
      isLast ? lossOperations(pass, placed, losses) : onUnits(pass, ACTIVATE, placed),
    );
  });
  return [block(pass, GATHER, 0, layers[0].column), ...operations];
}

/**
 * Passes the errors back as far as the first layer that learns, and adds the slopes to the gradient.
 * With `isDirect`, which needs a single row, those of dense layers go straight into the weights.
 */
export function backward(pass: Pass, isDirect: boolean): Operation[] {
  const { layers } = pass.space.arrangement;
  const earliest = layers.find(({ learns }) => learns)?.column ?? Infinity;
  const slopes = isDirect ? descendDirectly : addSlopes;
  const byLayer = layers.map((placed, index): Operation[] => {
    if (placed.column < earliest) return [];
    if (placed.layer.kind === "select") return [select(pass, SELECT_BACKWARD, index)];
    const derive = index < layers.length - 1 ? onUnits(pass, DERIVE, placed) : [];
    if (placed.layer.kind === "sparse") return [...derive, sparse(pass, SPARSE_BACKWARD, index)];
    return derive.concat(
      passErrorsBack(pass, placed, earliest),
      placed.learns ? slopes(pass, placed) : [],
    );
  });
  return byLayer.reverse().flat();
}

/** Puts a program in the kernel's memory, and returns its address. */
export function storeProgram(heap: Heap, operations: readonly Operation[]): number {
  const length = (operations.length + 1) * OPERATION_WORDS;
  const address = heap.allocate(length);
  const words = heap.words(address, length);
  for (const [index, operation] of [...operations, [END]].entries()) {
    words.set(operation, index * OPERATION_WORDS);
  }
  return address;
}
