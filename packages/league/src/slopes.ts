// Gradient ascent by central differences, with steps scaled as in RMSProp. A probe moves one variable,
// so that on one seed a match changes only by what that variable does.
import type { Controller, Optimizer } from "@hybrid/core";
import { freeIndices, networkWeightCount, originOf } from "@hybrid/core/kit";
import { clamp, exp } from "@hybrid/internal";
import { type Rate, rateAt } from "./cooling";

interface Variable {
  value: number;
  /** What it decays towards: zero if it was drawn at random, and otherwise its first value. */
  readonly origin: number;
  readonly limits: readonly [lower: number, upper: number];
  /** The size of a sensible change to it, and the multiple of that by which probes move it. */
  readonly step: number;
  width: number;
  /** How often it has been probed, and the mean square of the effects. */
  probes: number;
  power: number;
}

/** Moves of variables, by their indices. */
type Probe = readonly (readonly [variable: number, move: number])[];

interface SlopesState {
  readonly variables: readonly Variable[];
  age: number;
  probes: readonly Probe[];
}

/** The probes of a generation. */
export const PROBES: number = 44;
/** The most probes that a sweep over all variables takes. With more variables, each probe moves several. */
const LONGEST_SWEEP: number = 256;
/** A step, in widths, and the effect that a network's widths seek. */
const STEP: Rate = { first: 0.14, power: 0.5 };
const EFFECT: Rate = { first: 0.1, power: 0.3 };
/** A network's widths, at first and at their limits. */
const WIDTH = { first: 0.5, least: 0.1, most: 1.5 } as const;
/** How fast a width follows the effects, and the largest multiple of the sought effect that counts. */
const ADAPTATION = { rate: 0.05, largest: 10 } as const;
/** A network's weights decay by this share of a step, or noise would build quirks for rivals to exploit. */
const DECAY: number = 0.03;
/** The most probes that a variable's power covers. */
const MEMORY: number = 50;

/** The probes that it takes to move each of so many variables once. */
export function sweepLength(variables: number): number {
  return Math.min(variables, LONGEST_SWEEP);
}

function centreOf({ variables }: SlopesState): Float64Array {
  return Float64Array.from(variables, ({ value }) => value);
}

/** The centre, moved both ways by each probe. */
function candidatesOf(state: SlopesState): Float64Array[] {
  const centre = centreOf(state);
  const movedBy = (probe: Probe, sign: number): Float64Array => {
    const values = centre.slice();
    for (const [at, move] of probe)
      values[at] = clamp(values[at] + sign * move, ...state.variables[at].limits);
    return values;
  };
  return state.probes.flatMap((probe) => [movedBy(probe, 1), movedBy(probe, -1)]);
}

/**
 * The optimizer for one controller. Its candidates are each probe's two directions, and their fitness
 * must be the gain over its centre in the same match, in a unit by which results often differ.
 */
export function slopes(shape: Controller): Optimizer<SlopesState> {
  const inNetwork = freeIndices(shape).filter((at) => at < networkWeightCount(shape)).length;
  return {
    name: "slopes",
    init: ({ start, steps, lower, upper }) => ({
      variables: Array.from(originOf(shape), (origin, at) => ({
        value: start[at],
        origin,
        limits: [lower?.[at] ?? -Infinity, upper?.[at] ?? Infinity],
        step: steps[at],
        width: at < inNetwork ? WIDTH.first : 1,
        probes: 0,
        power: 0,
      })),
      age: 0,
      probes: [],
    }),
    ask(state, random) {
      const { variables, age } = state;
      const sweep = sweepLength(variables.length);
      state.probes = Array.from({ length: PROBES }, (_, probe) => {
        const moves: [number, number][] = [];
        // Moves of many lengths see past a threshold's flat stretches, and its nearest edge too.
        for (let at = (age * PROBES + probe) % sweep; at < variables.length; at += sweep)
          moves.push([at, variables[at].width * variables[at].step * (4 * random.uniform() - 2)]);
        return moves;
      });
      return candidatesOf(state);
    },
    tell(state, gains) {
      const [rate, sought] = [rateAt(STEP, state.age), rateAt(EFFECT, state.age)];
      for (const [index, probe] of state.probes.entries()) {
        const [forwards, backwards] = gains.subarray(2 * index, 2 * index + 2);
        const power = (forwards * forwards + backwards * backwards) / 2;
        const effect = (Math.abs(forwards) + Math.abs(backwards)) / 2 / sought;
        const growth = exp(ADAPTATION.rate * (1 - Math.min(effect, ADAPTATION.largest)));
        for (const [at, move] of probe) {
          const variable = state.variables[at];
          const { value, origin, width, step, limits } = variable;
          variable.power += (power - variable.power) / Math.min(++variable.probes, MEMORY);
          const slope = (forwards - backwards) / 2 / Math.sqrt(variable.power || 1);
          const pull = at < inNetwork ? DECAY * (value - origin) : 0;
          const change = rate * width * (step * Math.sign(move) * slope - pull);
          variable.value = clamp(value + change, ...limits);
          // A rule's number keeps its width: wider probes would only find the cliffs at other thresholds.
          if (at < inNetwork) variable.width = clamp(width * growth, WIDTH.least, WIDTH.most);
        }
      }
      state.age++;
      return undefined;
    },
    centre: centreOf,
  };
}
