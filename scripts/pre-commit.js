#!/usr/bin/env node
// The command line for .pre-commit-hooks.yaml. It builds pre-commit's clone of this repository when it is first run.
// pre-commit's `node` language would run `npm install -g GIT_URL`, which npm 11 cannot do for a package that needs a build.
const { spawnSync } = require("node:child_process");
const { existsSync } = require("node:fs");
const { join } = require("node:path");

const dist = join(__dirname, "..", "dist");

// Packaging writes this file last, and the clone stays at one commit.
if (!existsSync(join(dist, "library.bin"))) {
  const { status } = spawnSync(process.execPath, [join(__dirname, "run.js"), "package"], { stdio: "inherit" });
  if (status !== 0) process.exit(2);
}
require(join(dist, "cli.js"));
