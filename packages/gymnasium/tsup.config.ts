import { cp } from "node:fs/promises";
import { library } from "../../tsup.base.ts";

export default {
  ...library("src/index.ts"),
  // The shim gives the CommonJS build the `import.meta.url` by which it finds the Python server.
  shims: true,
  onSuccess: () => cp("src/python", "dist/python", { recursive: true }),
};
