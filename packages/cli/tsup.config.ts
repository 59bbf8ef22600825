import { defineConfig } from "tsup";

export default defineConfig([
  {
    // The command, the process that does its work, and what that process's threads import.
    entry: { main: "src/main.ts", job: "src/job.ts", "thread-task": "src/tasks/thread-task.ts" },
    format: "esm",
    target: "node20",
    clean: ["!page.*"],
  },
  {
    // The script and the styles that every report holds.
    entry: { page: "src/report/page/page.ts", "page.style": "src/report/page/page.css" },
    format: "iife",
    platform: "browser",
    target: "es2022",
    minify: true,
    banner: { js: "/*! Includes uPlot, copyright (c) Leon Sorokin, under the MIT licence. */" },
  },
]);
