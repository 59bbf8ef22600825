// Simulators of machines that the search was developed on, with rough rules.
import { boolean, choice, defineTask, real } from "@hybrid/core";
import type { Challenge } from "../tasks/challenges";
import { between, clamp } from "../tasks/numbers";

/** A balloon whose air warms and cools slowly is to hold a height. */
export const balloon: Challenge = {
  name: "balloon",
  success: "held",
  rules: `% Burn when low or sinking fast, and vent when far too high.
burner :- above + 10 * climb < 0.
burner :- climb < -3.
valve :- above > 40.
`,
  task: defineTask({
    sensors: { above: real(), climb: real(), heat: real() },
    actions: { burner: boolean(), valve: boolean() },
    run(act, { random }) {
      let [above, climb, heat, error] = [between(random, -80, 80), 0, 80, 0];
      const neutral = between(random, 77, 83);
      for (let step = 0; step < 150; step++) {
        const { burner, valve } = act({ above, climb, heat });
        heat += (burner ? 1.6 : 0) - (valve ? 0.02 : 0.008) * heat;
        climb += 0.02 * (heat - neutral) - 0.05 * climb + between(random, -0.05, 0.05);
        above += climb;
        if (step >= 90) error += Math.abs(above) / 60;
      }
      return { fitness: -Math.sqrt(error), held: error < 4 };
    },
  }),
};

/** A junction's lights are to keep two queues short. Each change costs two steps of amber. */
export const junction: Challenge = {
  name: "junction",
  success: "flowed",
  rules: `% Give each phase some time, then serve the longer queue.
due :- elapsed > 4.
change :- due, waiting - served > 2.
change :- elapsed > 30.
`,
  task: defineTask({
    sensors: { served: real(), waiting: real(), elapsed: real() },
    actions: { change: boolean() },
    run(act, { random }) {
      const rates = [between(random, 0.25, 0.4), between(random, 0.2, 0.35)];
      const queues = [0, 0];
      let [green, elapsed, delay] = [0, 0, 0];
      for (let step = 0; step < 200; step++) {
        const { change } = act({ served: queues[green], waiting: queues[1 - green], elapsed });
        [green, elapsed] = change ? [1 - green, 0] : [green, elapsed + 1];
        if (elapsed >= 2) queues[green] = Math.max(0, queues[green] - 1);
        for (const road of [0, 1]) queues[road] += Number(random() < rates[road]);
        delay += (queues[0] + queues[1]) / 200 / (rates[0] + rates[1]);
      }
      return { fitness: -Math.sqrt(delay), flowed: delay < 7 };
    },
  }),
};

/** A satellite is to turn to a star with its jets, on little fuel. */
export const satellite: Challenge = {
  name: "satellite",
  success: "aimed",
  rules: `% Fire against the error, allowing for the spin, and coast in between.
jet = minus :- error + 2 * spin > 0.1.
jet = plus :- error + 2 * spin < -0.1.
jet = off.
`,
  task: defineTask({
    sensors: { error: real(), spin: real(), fuel: real() },
    actions: { jet: choice("off", "plus", "minus") },
    run(act, { random }) {
      let [error, spin, fuel] = [between(random, -2, 2), between(random, -0.05, 0.05), 60];
      const push = between(random, 0.008, 0.012);
      for (let step = 0; step < 100; step++) {
        const { jet } = act({ error, spin, fuel });
        if (jet !== "off" && fuel-- > 0) spin += jet === "plus" ? push : -push;
        error += spin;
      }
      const aimed = Math.abs(error) < 0.1 && Math.abs(spin) < 0.02;
      return { fitness: 2 * Number(aimed) - Math.sqrt(Math.abs(error)) + fuel / 200, aimed };
    },
  }),
};

/** A charger is to fill a battery in time, without letting it get too hot. */
export const charger: Challenge = {
  name: "charger",
  success: "charged",
  rules: `% Ease off as it fills, and stop if it gets hot.
hot :- heat > 44.
current = 0 :- hot.
current = 2.5 - 2 * charge.
`,
  task: defineTask({
    sensors: { charge: real(0, 1), heat: real(), room: real() },
    actions: { current: real(0, 3) },
    run(act, { random }) {
      const [room, resistance] = [between(random, 15, 30), between(random, 0.5, 0.7)];
      let [charge, heat, wear] = [between(random, 0.05, 0.25), room, 0];
      for (let step = 0; step < 60; step++) {
        const { current } = act({ charge, heat, room });
        charge = clamp(charge + current / 100, 0, 1);
        heat += resistance * current * current - 0.1 * (heat - room);
        wear += Math.max(0, heat - 45) / 10 + Math.max(0, current - 6 * (1.1 - charge)) / 10;
      }
      const charged = charge > 0.9 && wear < 0.2;
      return { fitness: Number(charged) + 5 * charge - Math.sqrt(wear), charged };
    },
  }),
};
