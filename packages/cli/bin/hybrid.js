#!/usr/bin/env node
// Not a built file, so that a package manager can link the command before the first build.
import { main } from "../dist/main.js";

await main(process.argv.slice(2));
