// The test plays the workers' part, so that it decides what each run finds.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { scenarios } from "../scenarios";
import { resultMessage, trainingMessage, verdictMessage } from "./messages";
import { Workspace } from "./workspace";

const START = scenarios.lander.rules;
const TYPO = { message: "Line 1: unknown name", place: { line: 1, column: 1, length: 1 } };
let workers: { request: { name: string; input: { rules: string } }; isEnded?: boolean }[];
let storage: Map<string, string>;

beforeEach(() => {
  [workers, storage] = [[], new Map()];
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", {
    getItem: (key) => storage.get(key) ?? null,
    setItem: (key, text) => storage.set(key, text),
  });
  vi.stubGlobal(
    "Worker",
    class {
      postMessage(request) {
        workers.push(Object.assign(this, { request }));
      }
      terminate() {
        this.isEnded = true;
      }
    },
  );
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const open = (name = "lander") => new Workspace(name, () => {});

function workerOf(job) {
  vi.runAllTimers();
  return workers.findLast(({ request }) => request.name === job);
}

/** The run under way finds these rules. */
function find(text, isFinished = false) {
  const worker = workerOf("train");
  const from = worker.request.input.rules;
  const curve = [
    { episodes: 0, success: 0.4 },
    ...(text === from ? [] : [{ episodes: 300, success: 0.9 }]),
  ];
  const changes = [
    { kind: "tuned", line: 1, from: "1", to: "2", gain: isFinished ? 3 : Number.NaN },
  ];
  const value = { from, text, changes, episodes: 500, curve, isFinished };
  worker.onmessage?.({ data: { value, isLast: isFinished } });
  return value;
}

function trained(text = "burn.") {
  const workspace = open();
  workspace.train();
  find(text, true);
  return workspace;
}

describe("a reload", () => {
  test("keeps each task's rules, settings and result", () => {
    const first = open();
    first.edit("push = left.");
    first.configure({ episodes: 700, seed: 0 });
    first.train();
    expect(workerOf("train").request.input).toMatchObject({ episodes: 700, seed: 0 });
    const run = find("burn.", true);
    expect(open()).toMatchObject({ draft: "push = left.", result: run, watching: "trained" });
    expect(open().saved.get("settings")).toEqual({ episodes: 700, seed: 0 });
    expect(open("guard")).toMatchObject({ draft: scenarios.guard.rules, result: undefined });
  });

  test("keeps an empty draft", () => {
    open().edit("");
    expect(open().draft).toBe("");
  });

  test("in mid-run keeps the best so far, and the result before it", () => {
    trained().train();
    const run = find("push = left.");
    const again = open();
    expect(again.result).toEqual(run);
    expect(resultMessage(again)[0]).toMatch("Stopped early");
    again.swapResults();
    expect(open().result.text).toBe("burn.");
  });

  test.each(["{", "7", '[{"text":1}]'])(
    "passes over the damaged part %s, and keeps the rest",
    (text) => {
      trained().edit("% mine");
      storage.set("hybrid-playground/lander/results", text);
      expect(open()).toMatchObject({ draft: "% mine", result: undefined });
    },
  );

  test("is warned against while the browser cannot save", () => {
    const workspace = trained();
    const full = vi.spyOn(localStorage, "setItem").mockImplementation(() => {
      throw new Error("full");
    });
    workspace.edit("% long");
    workspace.refresh();
    expect(workspace.draft).toBe("% long");
    expect(verdictMessage(workspace)[0]).toMatch("cannot save");
    full.mockRestore();
    workspace.edit("% short");
    expect(workspace.saved.isSafe).toBe(true);
  });
});

test("an edit in one tab leaves the result of another", () => {
  const other = open();
  trained();
  other.edit("% mine");
  other.refresh();
  expect(other).toMatchObject({ draft: "% mine", result: { text: "burn." } });
});

describe("a result", () => {
  test.each([
    ["is under way", () => find("push = left."), /^Training/],
    ["is stopped before it starts", (workspace) => workspace.stop(), /^Finished/],
    [
      "is stopped with nothing found",
      (workspace) => find(START) && workspace.stop(),
      /^Stopped before/,
    ],
    ["finds nothing", () => find(START, true), /^Training found nothing to change in 500/],
    ["loses its worker", () => workerOf("train").onerror(), /could not start/],
  ])("outlasts a run that %s", (_, act, message) => {
    const workspace = trained();
    workspace.train();
    act(workspace);
    expect(workspace.result.text).toBe("burn.");
    expect(trainingMessage(workspace)[0]).toMatch(message);
  });

  test("outlasts a run of rules with an error, whose message goes with the next edit", () => {
    const [workspace, onFault] = [trained(), vi.fn()];
    workspace.train(onFault);
    workerOf("train").onmessage({ data: { problem: TYPO, isLast: true } });
    expect(onFault).toHaveBeenCalledWith(TYPO);
    expect(workspace).toMatchObject({ isTraining: false, result: { text: "burn." } });
    expect(trainingMessage(workspace)[0]).toMatch("Line 1");
    workspace.edit("% mended");
    expect(trainingMessage(workspace)[0]).not.toMatch("Line 1");
  });

  test("comes from Stop too, which ends the worker", () => {
    const workspace = open();
    workspace.train();
    find("burn.");
    workspace.train();
    workspace.stop();
    expect(workspace.result.text).toBe("burn.");
    expect(workerOf("train").isEnded).toBe(true);
  });

  test("is old once the draft is neither its start nor its end", () => {
    const workspace = trained();
    const isOldWith = (draft) => {
      workspace.edit(draft);
      return /is old/.test(resultMessage(workspace)[0]);
    };
    expect([START, "burn.", "burn :- fuel > 1."].map(isOldWith)).toEqual([false, false, true]);
  });

  test("does not take the stage from an edit made during its run", () => {
    const workspace = open();
    workspace.train();
    vi.runAllTimers();
    workspace.edit("% mine");
    find("burn.", true);
    expect(workspace).toMatchObject({ draft: "% mine", isResultOld: true, watching: "written" });
  });
});

test("an edit withdraws the verdict, and ends a check that is still running", () => {
  const workspace = open();
  const worker = workerOf("check");
  worker.onmessage({ data: { value: { warnings: [TYPO] }, isLast: false } });
  expect(verdictMessage(workspace)[0]).toMatch("Line 1");
  workspace.edit("burn.");
  expect(verdictMessage(workspace)).toEqual(["Checking…"]);
  expect(worker).toMatchObject({ isEnded: true, onmessage: null });
  expect(workerOf("check").request.input.rules).toBe("burn.");
});
