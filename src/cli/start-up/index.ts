#!/usr/bin/env node
// The bin. It runs main.js with a `require` that loads less, and compiles less, than Node's.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Script } from "node:vm";
import { cachedScript, learnNothingAbout, useCodeCache } from "../../toolchain/code-cache";
import { onFirstUse } from "./on-first-use";

/** Dependencies that are one large file. Ours, beside this one, are too. */
const SINGLE_FILES = ["typescript", "re2js"];

/** Most runs need none of these, though much of the code imports them. */
const SELDOM_USED = /^(\.\/vendor\/(ajv|diff|yaml)\.js|re2js|tar|node:(child_process|https?|net|zlib|fs\/promises))$/;

const OPENING = Buffer.from("(function (exports, require, module, __filename, __dirname) {");
const CLOSING = Buffer.from("\n})");

const MAIN = join(__dirname, "main.js");
const [command = ""] = process.argv.slice(2);

const modules = new Map<string, { exports: unknown; readonly script: Script }>();

function load(file: string): unknown {
  const known = modules.get(file);
  if (known) return known.exports;
  const purpose = file === MAIN ? [command] : [];
  const script = cachedScript(Buffer.concat([OPENING, readFileSync(file), CLOSING]), { filename: file }, purpose);
  const module = { exports: {}, script };
  modules.set(file, module);
  const run = script.runInThisContext() as (...parameters: unknown[]) => void;
  run(module.exports, requireFrom(file), module, file, dirname(file));
  return module.exports;
}

function requireFrom(file: string): (name: string) => unknown {
  const ordinary = createRequire(file);
  function now(name: string): unknown {
    if (name.startsWith("./vendor/")) return load(join(__dirname, name));
    const main = modules.get(MAIN);
    if (main && name === "typescript" && command === "check") learnNothingAbout(main.script);
    return SINGLE_FILES.includes(name) ? load(ordinary.resolve(name)) : ordinary(name);
  }
  const require = (name: string): unknown => (SELDOM_USED.test(name) ? onFirstUse(() => now(name)) : now(name));
  return Object.assign(require, { resolve: ordinary.resolve });
}

// Node's own status for a crash, such as that of a broken installation, would say "denied".
process.exitCode = 2;
useCodeCache();
try {
  load(MAIN);
} catch (error) {
  console.error(`error: gatewright cannot start; reinstall it\n${String(error)}`);
}
