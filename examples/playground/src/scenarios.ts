// The tasks on offer. The page and the workers both load this file.
import type { AnyTask } from "@hybrid/core";
import { preyCapture, preyCaptureRules } from "@hybrid/envs";
import { duel, guardRules } from "@hybrid/example-enemy";
import { lander, landerRules } from "@hybrid/example-lander";
import { chaseFilm } from "./films/chase";
import { duelFilm } from "./films/duel";
import type { Film } from "./films/film";
import { flightFilm } from "./films/flight";

/** Also the name of what is downloaded, so it must be one that every language can import. */
export type ScenarioName = "lander" | "guard" | "predator";

export interface Scenario {
  task: AnyTask;
  film: Film;
  rules: string;
  goal: string;
  /** What the sensors and actions mean, where a name does not say. */
  meanings: Record<string, string>;
  /** The fitness, which training raises and gains are measured in. */
  scoring: string;
  /** The metric that says an episode went well. */
  success: string;
  /** A budget that shows a clear gain. */
  episodes: number;
}

export const scenarios: Record<ScenarioName, Scenario> = {
  lander: {
    task: lander,
    film: flightFilm,
    rules: landerRules,
    goal: "Touch down on the green pad, which reaches 4 m from its centre, at no more than 2 m/s downwards or sideways. Mind the wind and the fuel.",
    meanings: {
      offset: "Metres to the right of the pad",
      height: "Metres above the ground",
      drift: "Metres a second, to the right",
      speed: "Metres a second, upwards",
      fuel: "Seconds of the main engine",
      burn: "Fires the main engine",
      push: "Which way the side engines push",
    },
    scoring:
      "A landing scores 100 and the fuel that is left. A crash loses 1 for each metre from the pad, and 5 for each m/s too many.",
    success: "landed",
    episodes: 5000,
  },
  guard: {
    task: duel,
    film: duelFilm,
    rules: guardRules,
    goal: "Beat the intruder by switching between three modes. The guard cannot sense its aim, or the heat that jams its gun, so its rules must remember.",
    meanings: {
      hp: "Health, which returns while it flees beyond 18 m",
      distance: "Metres to the intruder. Both hit more often at close range",
      sees: "The intruder is in sight. A steady aim takes a few steps",
      ammo: "It finds a round every 15 steps",
      mode: "Stand, close in or run. It hits nothing while it flees",
      fire: "A shot too soon after the last jams the gun",
    },
    scoring:
      "The score is the damage dealt, plus 100 for winning within 300 steps, less 50 for falling.",
    success: "won",
    episodes: 10_000,
  },
  predator: {
    task: preyCapture(),
    film: chaseFilm,
    rules: preyCaptureRules,
    goal: "Trap the orange prey against a wall. It is as fast as you, and can escape by the south or east. You sense only its direction and whether it is near.",
    meanings: {
      NES: "The prey is in the southern half of north-east",
      NEN: "It is in the northern half of north-east, and so on round",
      IN_SIGHT: "It is under 30 cells away",
      WALL_NORTH: "Always true",
      WALL_WEST: "Always true",
      move: "A rule may name the value alone: S means move = S",
    },
    scoring: "The score is how much nearer the prey ends than it starts, times 10 if it is caught.",
    success: "caught",
    episodes: 20_000,
  },
};
