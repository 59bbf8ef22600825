import { example } from "../../tsup.base.ts";

export default example(
  "src/main.ts",
  "src/race.ts",
  "src/growth.ts",
  "src/refresh.ts",
  "src/evaluations.ts",
);
