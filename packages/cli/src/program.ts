// The commands, with their flags and help. It imports nothing slow, so that --help is quick.
import { Command, type Option } from "commander";
import { version } from "../package.json";
import * as flags from "./flags";
import { LANGUAGES } from "./request";

const { flag, group, count, TASK_FILE, GYM, NAMES, CSV, SEED, LIMITS, START, PLACE, RESULTS } =
  flags;
const ANY_TASK: Option[] = [...TASK_FILE, ...GYM, ...NAMES, ...CSV];

interface Definition {
  readonly usage: string;
  readonly summary: string;
  readonly options: Option[];
  readonly examples: string[];
}

const GYM_NAMES: string = "--sensors x,v,angle,spin --actions push=left,right";

const COMMANDS: Record<string, Definition> = {
  check: {
    usage: "[rules] [task]",
    summary: "find mistakes in rules, a task or a log, before a long run",
    options: [...ANY_TASK, ...group("Checking", SEED), ...flags.OUTPUT],
    examples: ["lander.rules lander.ts", "play.csv --actions brake"],
  },
  revise: {
    usage: "<rules> <task>",
    summary: "correct rules on a simulator or a log, and show the changes",
    options: [
      ...ANY_TASK,
      ...group(
        "Learning",
        SEED,
        ...flags.budget("15k", "1M"),
        ...LIMITS,
        flag("--memory", "let it add conditions on the last step"),
      ),
      ...PLACE,
      ...RESULTS,
      ...flags.OUTPUT,
    ],
    examples: [
      "lander.rules lander.ts --max crashed=0.01 --write",
      `pole.rules --gym CartPole-v1 ${GYM_NAMES}`,
      "driver.rules play.csv",
    ],
  },
  evolve: {
    usage: "[rules or controller] <task>",
    summary: "train a network, rules or a saved controller on a simulator",
    options: [
      ...TASK_FILE,
      ...GYM,
      ...NAMES,
      ...group(
        "Learning",
        SEED,
        ...flags.budget("30k", "1M"),
        flag("--target <fitness>", "stop once the mean fitness is this high", flags.number),
        ...LIMITS,
        ...START,
        flag("--memory", "give a new network recurrent links"),
        flag("--optimizer <name>", "default: cma-es").choices(["cma-es", "ga", "esp", "cosyne"]),
      ),
      ...PLACE,
      ...RESULTS,
      ...flags.OUTPUT,
    ],
    examples: [
      "lander.ts --hidden 8 --out lander.json",
      "--gym Hopper-v5 --hidden none --steps 2M",
    ],
  },
  fit: {
    usage: "[rules or controller] <log>",
    summary: "train a network, rules or a saved controller on logged play",
    options: [
      ...TASK_FILE,
      ...NAMES,
      ...CSV,
      ...group(
        "Learning",
        SEED,
        flag("--epochs <n>", "the budget (default: until it stops gaining)", count(0)),
        ...START,
      ),
      ...RESULTS,
      ...flags.OUTPUT,
    ],
    examples: ["play.csv --actions steer,brake --out driver.json"],
  },
  evaluate: {
    usage: "<rules or controller> <task>",
    summary: "measure rules or a controller on fresh episodes, or on a log",
    options: [
      ...ANY_TASK,
      ...group(
        "Measuring",
        SEED,
        flag("--episodes <n>", "default: 1,000, or 100 for --gym", count(1)),
        ...LIMITS,
      ),
      ...PLACE,
      ...group(
        "Results",
        flag("--report <file>", "save an HTML report here"),
        flag("--force", "replace it if it exists"),
      ),
      ...flags.OUTPUT,
    ],
    examples: ["lander.rules lander.ts --min landed=0.95", "driver.json play.csv"],
  },
  export: {
    usage: "<rules or controller> [task]",
    summary: "print rules or a controller as C, C#, Python or JavaScript",
    options: [
      ...ANY_TASK,
      ...group(
        "Results",
        flag("-l, --language <name>", "default: by the ending of --out").choices(
          Object.keys(LANGUAGES),
        ),
        flag("--name <name>", "what the code calls the controller"),
        flag("-o, --out <file>", "save it here, and do not print it"),
        flag("--force", "replace that file if it exists"),
      ),
      ...flags.OUTPUT,
    ],
    examples: ["lander.rules lander.ts --out lander.h", "lander.json --language python"],
  },
  worker: {
    usage: "<task>",
    summary: "play episodes for runs on other machines, through Redis",
    options: [
      ...TASK_FILE,
      ...GYM,
      ...NAMES,
      ...group(
        "Serving",
        flag("--redis <url>", "default: $REDIS_URL, or else redis://127.0.0.1:6379"),
        flag("--queue <name>", "default: hybrid"),
        flag("--threads <n>", "default: one for each core", count(1)),
        flag("--patience <ms>", "how long to wait for Redis at first (default: 60000)", count(0)),
      ),
    ],
    examples: ["lander.ts --redis redis://10.0.0.5:6379 --queue lander"],
  },
};

const EPILOGUE: string = `
A task is a .ts or .js file, a .csv of logged play, or --gym <id>. For example:
  hybrid revise lander.rules lander.ts
  hybrid export lander.rules lander.ts --out lander.h

Exit codes: 0 done, 1 failed, 2 a wrong command line, 3 problems found or limits
not met, 130 stopped.`;

/** A parser that throws in place of exiting, and hands a whole command line to `action`. */
export function createProgram(
  action: (command: string, files: string[], options: object) => Promise<void>,
): Command {
  const program = new Command("hybrid")
    .description("Write rough rules, get them back corrected, and ship them as code.")
    .usage("<command> [files] [options]")
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .addHelpText("after", EPILOGUE);
  for (const [name, { usage, summary, options, examples }] of Object.entries(COMMANDS)) {
    const command = program
      .command(name)
      .argument("[files...]")
      .usage(`${usage} [options]`)
      .summary(summary)
      .description(`${summary[0].toUpperCase()}${summary.slice(1)}.`)
      .addHelpText(
        "after",
        `\nExamples:${examples.map((each) => `\n  hybrid ${name} ${each}`).join("")}`,
      )
      .action((files, given) => action(name, files, given));
    for (const option of options) command.addOption(option);
  }
  return program;
}
