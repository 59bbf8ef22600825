// The opponents that a player must not lose to, and how much each of them counts. The weights are the
// multipliers of "no threat beats me", found as in Stooke, Achiam and Abbeel, "Responsive Safety in
// Reinforcement Learning by PID Lagrangian Methods", 2020, but by Hedge, since they add up to 1.
import type { Controller } from "@hybrid/core";
import { exp, indexOfHighest, log, total } from "@hybrid/internal";
import { type Rate, rateAt } from "./cooling";

export interface Threat {
  readonly controller: Controller;
  /** The generations in which the player has met it. */
  age: number;
  /** The player's recent fitness against it. */
  level: number;
  /** Its weight by all results so far. */
  weight: number;
  /** Its share of the player's attention now, and on average. */
  share: number;
  usualShare: number;
}

/** A league is too small a memory: a threat that is forgotten comes back. */
const MOST: number = 32;
/** A younger threat has yet to show its use, and a far younger one its level. */
const AGE = { judged: 10, measured: 3 } as const;
/** No weight falls below this, so that a threat which returns is soon felt. */
const LEAST_WEIGHT: number = 0.002;
/** By past results alone, weights and player would circle each other. The recent level damps that. */
const DAMPING: number = 5;
/** What a unit of loss adds to the log of a weight, and the newest result's part in a level. */
const LEARNING: Rate = { first: 1, power: 0.3 };
const RECENCY: Rate = { first: 0.3, power: 0.3 };
/** The most generations that the usual share covers. */
const MEMORY: number = 200;

function threatOf(controller: Controller, share: number): Threat {
  return { controller, age: 0, level: 0, weight: share, share, usualShare: 0 };
}

/** Threats that count alike: the latest of some opponents. */
export function threatsOf(opponents: readonly Controller[]): Threat[] {
  const kept = opponents.slice(-MOST);
  return kept.map((opponent) => threatOf(opponent, 1 / kept.length));
}

/** Adds a threat, in place of the least used if there are enough. */
export function addThreat(threats: Threat[], controller: Controller): void {
  if (threats.length >= MOST) {
    const idleness = threats.map(({ age, usualShare }) => (age < AGE.judged ? -1 : -usualShare));
    threats.splice(indexOfHighest(idleness), 1);
  }
  threats.push(threatOf(controller, 1 / (threats.length + 1)));
}

function softmax(logits: readonly number[]): number[] {
  const highest = Math.max(...logits);
  const weights = logits.map((logit) => exp(logit - highest));
  const sum = total(weights);
  return weights.map((weight) => weight / sum);
}

/** Takes in the player's fitness against each threat, in a unit by which results often differ. */
export function weighThreats(
  threats: readonly Threat[],
  fitness: readonly number[],
  generations: number,
): void {
  const [rate, recency] = [rateAt(LEARNING, generations), rateAt(RECENCY, generations)];
  const weights = softmax(
    threats.map(({ weight }, at) => log(Math.max(weight, LEAST_WEIGHT)) - rate * fitness[at]),
  );
  for (const [at, threat] of threats.entries()) {
    threat.weight = weights[at];
    threat.level += Math.max(1 / ++threat.age, recency) * (fitness[at] - threat.level);
  }
  const usual = total(threats.map(({ weight, level }) => weight * level));
  const shares = softmax(
    threats.map(
      ({ weight, level, age }) =>
        log(weight) - (age < AGE.measured ? 0 : DAMPING * (level - usual)),
    ),
  );
  for (const [at, threat] of threats.entries()) {
    threat.share = shares[at];
    threat.usualShare += (shares[at] - threat.usualShare) / Math.min(threat.age, MEMORY);
  }
}

/** The index of the threat at a place from 0 to 1 along their shares. */
export function threatAt(threats: readonly Threat[], place: number): number {
  let left = place * total(threats.map(({ share }) => share));
  const at = threats.findIndex(({ share }) => {
    left -= share;
    return left < 0;
  });
  return at < 0 ? threats.length - 1 : at;
}
