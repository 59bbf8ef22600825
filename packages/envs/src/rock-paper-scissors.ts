import {
  type ChoiceField,
  choice,
  type LikeGame,
  type RealField,
  real,
  type Signature,
} from "@hybrid/core";
import { defineGame } from "@hybrid/core/kit";
import { parseOptions } from "@hybrid/internal";

const HANDS = ["rock", "paper", "scissors"] as const;
const THROWS: number = 20;
const SKILL_WEIGHT: number = 0.25;

/** The game that {@link rockPaperScissors} makes. */
export type RockPaperScissors = LikeGame<
  Signature<
    { dice: RealField; target: RealField },
    { hand: ChoiceField<(typeof HANDS)[number]>; aim: RealField }
  >,
  number
>;

/**
 * Rock, paper, scissors with skill: a game built so that a search which meets only its latest player
 * goes in circles. A player that favours any hand can be beaten, however well it aims.
 *
 * **A match** has 20 throws. In each, both players see one `target`, uniform within ±1, and each its
 * own `dice`, uniform from 0 to 1, with which it can mix its hands. Each shows a `hand`, and gives an
 * `aim` within ±1. Its miss is |`aim` − `target`|.
 *
 * **A throw** scores 1 for the winning hand, −1 for the losing one and 0 for a tie, plus a quarter of
 * the opponent's miss less the player's own. The fitness is the mean over the throws, so the two
 * sides' add up to zero. No one beats a player that never misses and shows each hand a third of the
 * time.
 */
export function rockPaperScissors(options?: Record<string, never>): RockPaperScissors {
  parseOptions("rockPaperScissors", {}, options);
  return defineGame({
    sensors: { dice: real(0, 1), target: real(-1, 1) },
    actions: { hand: choice(...HANDS), aim: real(-1, 1) },
    run([first, second], { random }) {
      let lead = 0;
      for (let thrown = 0; thrown < THROWS; thrown++) {
        const target = 2 * random() - 1;
        const a = first({ dice: random(), target });
        const b = second({ dice: random(), target });
        const hands = ((HANDS.indexOf(a.hand) - HANDS.indexOf(b.hand) + 4) % 3) - 1;
        lead += hands + SKILL_WEIGHT * (Math.abs(b.aim - target) - Math.abs(a.aim - target));
      }
      return [lead / THROWS, -lead / THROWS];
    },
  });
}

/** A first guess at {@link rockPaperScissors}, which favours rock and aims short. */
export const rockPaperScissorsRules: string = `hand = rock :- dice < 0.8.
hand = paper :- dice < 0.9.
hand = scissors.
aim = 0.3 * target.
`;
