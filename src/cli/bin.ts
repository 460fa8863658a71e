#!/usr/bin/env node
// The executable, dist/cli.js. It is bundled apart from dist/main.js so that it can report a failure to load that file.
import { createRequire } from "node:module";
import { tuneStartUp } from "./start-up";

// Node exits with 1 after an uncaught error, and 1 would tell the caller that a manifest was denied.
process.exitCode = 2;
try {
  tuneStartUp(process.argv[2]);
  createRequire(__filename)("./main.js");
} catch (error) {
  console.error(`error: gatewright cannot start; reinstall it\n${String(error)}`);
}
