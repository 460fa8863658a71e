import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../src/support/package-root";
import { runProgram } from "../../src/toolchain";
import { contentsOf, folderWith } from "../support/folders";

const BIN = join(packageRoot, "dist", "cli.js");
const cwd = folderWith({
  "gatewright.yaml": "version: 1\npresets: [api-server]\n",
  "rules/mine.ts": `import { definePolicy } from "gatewright";
export default definePolicy({ id: "mine", description: "Mine.", match: "Namespace", message: "no", valid: () => true });`,
  "map.yaml": "{ apiVersion: v1, kind: ConfigMap, metadata: { name: Not_A_Name } }\n",
});
const cache = folderWith();
const check = (env = { GATEWRIGHT_CACHE: cache }, ...args) =>
  runProgram(process.execPath, [BIN, "check", "map.yaml", ...args], { cwd, env });
const DENIED = { status: 1, stdout: expect.stringContaining("deny[valid-name]"), stderr: "" };

test("a first run uses the shipped library, and so caches nothing", async () => {
  expect(await check()).toEqual(DENIED);
  expect(contentsOf(cache)).toEqual({});
});

test("concurrent runs that fill an empty cache agree", async () => {
  const run = () => check({ GATEWRIGHT_CACHE: cache }, "--policies", "rules", "--only", "api-server,own");
  expect(await Promise.all([run(), run()])).toEqual([DENIED, DENIED]);
  expect(Object.keys(contentsOf(cache)).sort()).toEqual([
    expect.stringMatching(/^policies-ir\/[0-9a-f]{64}$/),
    expect.stringMatching(/^policies\/[0-9a-f]{64}$/),
  ]);
});

test("a home folder that cannot be made stops nothing", async () => {
  const home = join(cwd, "map.yaml", "home");
  expect(await check({ GATEWRIGHT_CACHE: "", XDG_CACHE_HOME: "", LOCALAPPDATA: home, HOME: home })).toEqual(DENIED);
});

const MAIN = readFileSync(join(packageRoot, "dist", "main.js"), "utf8");

test.each([
  ["no main.js", {}],
  ["half a main.js", { "main.js": MAIN.slice(0, MAIN.length / 2) }],
  ["no dependencies", { "main.js": MAIN }],
])("an installation with %s exits with 2", async (_, files) => {
  const bin = join(folderWith(files), "cli.js");
  cpSync(BIN, bin);
  expect(await runProgram(process.execPath, [bin, "check", "map.yaml"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("reinstall"),
  });
});
