import { type Fields, type Progress, serialize } from "@hybrid/core";
import { runMethod } from "@hybrid/core/kit";
import { createDataset, type Dataset, digestOf } from "./examples/dataset";
import { constantMistakes, mistakesOf } from "./examples/mistakes";
import { Heap } from "./kernel/heap";
import { type EpochRecord, type FitOptions, readOptions, type Settings } from "./options";
import { type FitResult, resultOf } from "./result";
import { Fitting, type SavedFitting, type Training } from "./training/fitting";
import { search } from "./training/search";
import { hasRules } from "./training/stages";

/** A network with this share of a constant's mistakes, or more, has learned nothing of the examples. */
const BLANK_SHARE: number = 0.75;

/** What a resumed run must share with the saved one. */
function identityOf(settings: Settings, dataset: Dataset): Record<string, unknown> {
  const options = ["epochs", "method", "batchSize", "rate", "loss", "decay", "holdOut"] as const;
  return {
    "the start": serialize({ ...settings.start, written: undefined }),
    "the examples": digestOf(dataset),
    ...Object.fromEntries(options.map((name) => [`the option "${name}"`, settings[name] ?? null])),
  };
}

/** The budget only says where to cut the run, so stopping and resuming changes nothing. */
function* withinBudget(fitting: Fitting, constantError: number): Training<"converged" | "budget"> {
  const training = search(fitting, constantError);
  for (;;) {
    const step = training.next(undefined as never);
    if (step.done) return step.value;
    yield step.value;
    if (fitting.history.length >= (fitting.settings.budget?.epochs ?? Infinity)) return "budget";
  }
}

function reporter({ onEpoch, onProgress }: Settings): Settings["onProgress"] {
  if (!onEpoch) return onProgress;
  return async (progress: Progress<EpochRecord>) => {
    const { epoch, loss, heldOutLoss } = progress;
    await onEpoch({ epoch, loss, ...(heldOutLoss !== undefined && { heldOutLoss }) });
    await onProgress?.(progress);
  };
}

async function train(settings: Settings, heap: Heap): Promise<FitResult> {
  const { start, examples, seed, signal, checkpoint } = settings;
  const dataset = await createDataset(start, examples);
  // So many epochs of plain descent on a plain network are a textbook's exact recipe, and nothing is added to it.
  const isLiteral = settings.method === "sgd" && settings.epochs !== undefined && !hasRules(start);
  const baselines = isLiteral
    ? undefined
    : { start: mistakesOf(start, dataset), constant: constantMistakes(start, dataset) };
  const isBlank =
    !hasRules(start) && !!baselines && baselines.start.squared >= BLANK_SHARE * baselines.constant;
  const fitting = new Fitting(settings, dataset, heap, isBlank);
  return runMethod<FitResult, "converged", EpochRecord>(
    {
      call: "fit",
      identity: checkpoint && identityOf(settings, dataset),
      state: {
        save: () => ({ working: fitting.save() }),
        restore: ({ working }) => fitting.restore(working as SavedFitting),
      },
      run: () => withinBudget(fitting, (baselines?.constant ?? 0) / 2),
      result: ({ stopReason }) => resultOf(fitting, baselines, stopReason),
      best: ({ controller }) => controller,
    },
    { seed, signal, checkpoint, onProgress: reporter(settings) },
  );
}

/**
 * Trains a controller on examples by backpropagation. Of a controller from rules, it changes the
 * numbers in the text first, and the logic only where held-out examples show that this pays.
 *
 * @example
 * const start = createController({ sensors, actions, hidden: [10], seed: 1 });
 * const { controller } = await fit({ start, examples, seed: 1 });
 */
export async function fit<Sensors extends Fields, Actions extends Fields>(
  options: FitOptions<Sensors, Actions>,
): Promise<FitResult<Sensors, Actions>> {
  const settings = readOptions(options);
  const heap = new Heap();
  try {
    return (await train(settings, heap)) as FitResult<Sensors, Actions>;
  } finally {
    heap.release();
  }
}
