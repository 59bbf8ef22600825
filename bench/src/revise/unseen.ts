// Simulators that the search was not developed on, with rough rules.
import { boolean, choice, defineTask, integer, real } from "@hybrid/core";
import type { Challenge } from "../tasks/challenges";
import { between, clamp } from "../tasks/numbers";

/** An archer is to fell a slower brute. Arrows hit less often from afar, and a quiver of three takes a turn to fill. */
export const archer: Challenge = {
  name: "archer",
  success: "won",
  rules: `% Keep away, and shoot when there is an arrow.
close :- range < 3.
move = retreat :- close, breath > 1.
move = reload :- arrows < 1.
move = shoot :- range < 12.
move = wait.
`,
  task: defineTask({
    sensors: { range: real(0, 30), arrows: integer(0, 3), breath: real(0, 10), wounds: real() },
    actions: { move: choice("wait", "shoot", "reload", "retreat") },
    run(act, { random }) {
      let [range, arrows, breath, wounds, health] = [between(random, 12, 25), 3, 10, 0, 3];
      const pace = between(random, 0.8, 1.2);
      for (let turn = 0; turn < 60 && wounds < 10 && health > 0; turn++) {
        const { move } = act({ range, arrows, breath, wounds });
        const [runs, shoots] = [move === "retreat" && breath >= 1, move === "shoot" && arrows > 0];
        breath = clamp(breath + (runs ? -1 : 0.15), 0, 10);
        if (random() < 1.1 - range / 14 && shoots) wounds++;
        arrows = move === "reload" ? 3 : arrows - Number(shoots);
        range = clamp(range + (runs ? 2.6 : 0) - pace, 0, 30);
        if (range < 1) health--;
      }
      const won = wounds >= 10;
      return { fitness: wounds + health + 5 * Number(won), won };
    },
  }),
};

/** A pool of servers is to keep a queue short at little cost. A new server takes three minutes to start. */
export const pool: Challenge = {
  name: "pool",
  success: "served",
  rules: `% Grow when work piles up, and shrink when servers idle.
scale = 2 :- queue > 40, starting < 3.
scale = 1 :- load - servers - starting > 0.
scale = -1 :- servers - load > 4.
scale = 0.
`,
  task: defineTask({
    sensors: { queue: real(), load: real(), servers: real(), starting: real() },
    actions: { scale: integer(-1, 2) },
    run(act, { random }) {
      let [queue, load, trend, waited, paid] = [0, between(random, 6, 14), 0, 0, 0];
      let servers = Math.ceil(load);
      const boots = [0, 0, 0];
      for (let minute = 0; minute < 90; minute++) {
        const { scale } = act({ queue, load, servers, starting: boots[0] + boots[1] + boots[2] });
        servers = Math.max(1, servers + boots[minute % 3] + Math.min(0, scale));
        boots[minute % 3] = Math.max(0, scale);
        trend = 0.85 * trend + between(random, -0.25, 0.25);
        load = clamp(load + trend, 2, 30);
        queue = Math.max(0, queue + 10 * (load * between(random, 0.9, 1.1) - servers));
        waited += queue / 90;
        paid += (servers - load) / 90;
      }
      const cost = Math.min(waited / 3, 30) + paid;
      return { fitness: -cost, served: cost < 3 };
    },
  }),
};

/** A pond's oxygen is to stay over 5 mg/l for two days. Algae give it by day and take it by night, and feeding takes more. */
export const pond: Challenge = {
  name: "pond",
  success: "healthy",
  rules: `% Aerate when oxygen is short, and sooner in the dark.
dark :- light < 0.1.
paddle :- oxygen < 5.
paddle :- dark, oxygen < 6.

% Feed by day, while the fish can breathe.
feed :- not dark, oxygen > 6.
`,
  task: defineTask({
    sensors: { oxygen: real(0, 15), light: real(0, 1), gut: real() },
    actions: { paddle: boolean(), feed: boolean() },
    run(act, { random }) {
      let [oxygen, gut, stir, profit, lowest] = [between(random, 7, 9), 0, 0, 0, 15];
      const algae = between(random, 0.6, 1.1);
      for (let step = 0; step < 96; step++) {
        const light = Math.max(0, 1 - (((step % 48) - 14) / 13) ** 2) * between(random, 0.6, 1);
        const { paddle, feed } = act({ oxygen, light, gut });
        gut += 0.15 * (Number(feed) - gut);
        stir += 0.4 * (Number(paddle) - stir);
        oxygen += algae * (light - 0.25) - 0.5 * gut + (0.02 + 0.16 * stir) * (9 - oxygen);
        profit += (feed ? (light > 0 ? 1 : -0.5) : 0) - (paddle ? 0.5 : 0) - (oxygen < 5 ? 3 : 0);
        lowest = Math.min(lowest, oxygen);
      }
      return { fitness: profit, healthy: lowest > 4.8 && profit > 20 };
    },
  }),
};

/** A winder is to keep a web of film at a tension of 50 N while the line's pace changes. Its motor lags. */
export const winder: Challenge = {
  name: "winder",
  success: "even",
  rules: `% Ease off before the film tears. Otherwise follow the line.
drive = 0 :- tension > 90.
drive = line - 0.01 * (tension - 50) - 0.3 * slip.
`,
  task: defineTask({
    sensors: { tension: real(), line: real(), slip: real() },
    actions: { drive: real(0, 6) },
    run(act, { random }) {
      let line = between(random, 1, 4);
      let [tension, reel, goal, error] = [between(random, 30, 70), line, line, 0];
      for (let step = 0; step < 100; step++) {
        const { drive } = act({ tension, line, slip: reel - line });
        if (random() < 0.04) goal = between(random, 1, 4);
        line += clamp(goal - line, -0.08, 0.08);
        reel += 0.2 * (drive - reel);
        tension = Math.max(0, tension + 25 * (reel - line) + between(random, -0.5, 0.5));
        if (tension > 120) return { fitness: step / 10 - 50, even: false };
        error += Math.abs(tension - 50) / 100;
      }
      return { fitness: -error, even: error < 4 };
    },
  }),
};
