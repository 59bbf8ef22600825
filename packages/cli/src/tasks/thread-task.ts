// What a worker thread imports. See `moduleOf`.
import { getEnvironmentData } from "node:worker_threads";
import { loadTask, SPEC_KEY, type TaskSpec } from "./task-spec";

export default await loadTask(getEnvironmentData(SPEC_KEY) as TaskSpec);
