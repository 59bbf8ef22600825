import { boolean, choice, defineTask, integer, real, type Values } from "@hybrid/core";

const TICKS: number = 300;
/** Metres a tick that each mode adds to the distance. The intruder always closes by 0.1. */
const MOVES = { hold: 0, chase: -0.5, flee: 0.8 } as const;
/** Ticks for the gun to cool. A shot before then jams it for 25 ticks. */
const COOLING: number = 6;
/** Ticks of unbroken sight for a steady aim. */
const AIMING: number = 4;

const sensors = { hp: real(0, 100), distance: real(0, 30), sees: boolean(), ammo: integer(0, 8) };
const actions = { mode: choice("hold", "chase", "flee"), fire: boolean() };

/** How a duel stands after a tick, with what the guard cannot sense. */
export interface Tick extends Values<typeof sensors> {
  /** The intruder's health. */
  intruder: number;
  mode: keyof typeof MOVES;
  hasFired: boolean;
  isJammed: boolean;
}

/** Plays one duel. `watch` is for drawing it. */
export function fight(
  act: (seen: Values<typeof sensors>) => Values<typeof actions>,
  random: () => number,
  watch?: (tick: Tick) => void,
): { fitness: number; won: boolean } {
  let [hp, intruder, distance, ammo] = [100, 100, 15 + 15 * random(), 8];
  let [sees, aim, heat, jam] = [false, 0, 0, 0];
  for (let tick = 1; tick <= TICKS && hp > 0 && intruder > 0; tick++) {
    if (random() < (sees ? 0.08 : 0.25)) sees = !sees;
    aim = sees ? aim + 1 : 0;
    const { mode, fire } = act({ hp, distance, sees, ammo });
    distance = Math.max(2, Math.min(distance + MOVES[mode] - 0.1, 30));

    const hitChance = 1 - distance / 25;
    [heat, jam] = [heat - 1, jam - 1];
    if (fire && ammo > 0 && jam <= 0) {
      const steadiness = mode === "flee" ? 0 : Math.min(aim / AIMING, 1);
      if (heat > 0) jam = 25;
      else if (random() < hitChance * steadiness) intruder -= 12.5;
      [ammo, heat] = [ammo - 1, COOLING];
    }
    if (sees && random() < 0.3 * hitChance) hp -= 10;
    if (mode === "flee" && distance > 18) hp = Math.min(hp + 3, 100);
    if (tick % 15 === 0) ammo = Math.min(ammo + 1, 8);
    watch?.({
      hp,
      intruder,
      distance,
      sees,
      ammo,
      mode,
      hasFired: heat === COOLING,
      isJammed: jam > 0,
    });
  }
  const won = intruder <= 0 && hp > 0;
  return { fitness: 100 - intruder + (won ? 100 : 0) - (hp > 0 ? 0 : 50), won };
}

/**
 * A guard fights an intruder, who slips in and out of sight. Both hit more often at close range.
 * The guard heals while it flees beyond 18 m, and finds a round to load every 15 ticks. It cannot
 * sense its gun's heat or its own aim, so it has to remember.
 *
 * It has `won` if the intruder falls within 300 ticks. Fitness is the damage that it deals, plus 100
 * for winning, less 50 for falling.
 */
export const duel = defineTask({ sensors, actions, run: (act, { random }) => fight(act, random) });
