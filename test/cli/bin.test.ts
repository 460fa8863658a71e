import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../src/support/package-root";
import { runProgram } from "../../src/toolchain";
import { contentsOf, folderWith } from "../support/folders";

const BIN = join(packageRoot, "dist", "cli.js");
const cwd = folderWith({
  "gatewright.yaml": "version: 1\npresets: [api-server]\n",
  "map.yaml": "{ apiVersion: v1, kind: ConfigMap, metadata: { name: Not_A_Name } }\n",
});
const cache = folderWith();
const check = (env = { GATEWRIGHT_CACHE: cache }) =>
  runProgram(process.execPath, [BIN, "check", "map.yaml"], { cwd, env });
const DENIED = { status: 1, stdout: expect.stringContaining("deny[valid-name]"), stderr: "" };

test("runs that fill an empty cache at once agree, and none compiles the library", async () => {
  expect(await Promise.all([check(), check()])).toEqual([DENIED, DENIED]);
  const shelves = Object.keys(contentsOf(cache)).map((path) => path.replace(/\/[0-9a-f]{64}$/, ""));
  expect(new Set(shelves)).toEqual(new Set(["code", "valid"]));
});

test("damaged entries, which would crash V8, are made again", async () => {
  const damaged = Object.entries(contentsOf(cache)).map(([path, text]) => {
    const half = Math.ceil(text.length / 2);
    return [path, text.slice(0, half).padEnd(text.length, "\xff")];
  });
  for (const [path, text] of damaged) writeFileSync(join(cache, path), text, "latin1");
  expect(await check()).toEqual(DENIED);
  const now = contentsOf(cache);
  expect(damaged.filter(([path, text]) => now[path] === text).map(([path]) => path)).toEqual([]);
});

test("a home folder that cannot be made stops nothing", async () => {
  const home = join(cwd, "map.yaml", "home");
  expect(await check({ GATEWRIGHT_CACHE: "", XDG_CACHE_HOME: "", LOCALAPPDATA: home, HOME: home })).toEqual(DENIED);
});

test("an edit to the program that keeps its length is run, and a broken one exits with 2", async () => {
  const dist = folderWith();
  cpSync(BIN, join(dist, "cli.js"));
  const run = (main) => {
    writeFileSync(join(dist, "main.js"), main);
    return runProgram(process.execPath, [join(dist, "cli.js")], { env: { GATEWRIGHT_CACHE: cache } });
  };
  expect(await run("process.exitCode = 0;")).toMatchObject({ status: 0 });
  expect(await run("process.exitCode = 1;")).toMatchObject({ status: 1 });
  expect(await run('require("./vendor/lost.js");')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("reinstall"),
  });
});
