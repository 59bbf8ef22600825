import type { Controller } from "@hybrid/core";
import { freeIndices, withFreeWeights } from "@hybrid/core/kit";
import { total } from "@hybrid/internal";

/** `shape` with the weighted mean of some controllers' free weights. Those of another size are left out. */
export function blend(
  shape: Controller,
  parts: readonly (readonly [controller: Controller, share: number])[],
): Controller {
  const kept = parts.filter(
    ([{ weights }, share]) => share > 0 && weights.length === shape.weights.length,
  );
  if (kept.length === 0) return shape;
  const sum = total(kept.map(([, share]) => share));
  const means = freeIndices(shape).map(
    (at) => total(kept.map(([{ weights }, share]) => share * weights[at])) / sum,
  );
  return withFreeWeights(shape, means);
}
