import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withImports } from "../../src/commands/watch/imports";
import { loadReference } from "../../src/engines/reference";
import { printProgram } from "../../src/model/ir/printer";
import { loadSelection } from "../../src/project/load-cached";
import { ownSources } from "../../src/project/sources";
import { compileOwn } from "../../src/project/sources/compile-policies";
import { folderWith } from "../support/folders";

const word = (text) => `export const WORD = "${text}";`;
const paths = (folder) => JSON.stringify({ compilerOptions: { paths: { "@lib/*": [`../${folder}/*`] } } });
const project = folderWith({
  "rules/mine.ts": `import { definePolicy } from "gatewright";
import list from "../data/list.json" with { type: "json" };
import table, { size } from "../data/table.json";
import * as whole from "../data/table.json";
import { again } from "../data/again";
import * as aliased from "@lib/word";
import * as packaged from "shipped";
import * as linked from "linked";
export default definePolicy({ id: "mine", description: "", match: "Namespace", check(_, { deny }) {
  const json = [list.join("+"), table["a-b"].c, size, whole.size, again.size];
  deny([...json, aliased.WORD, packaged.WORD, linked.WORD].join(" "));
} });`,
  "data/list.json": '\ufeff["a", "b"]',
  "data/table.json": '{ "size": -1.5, "a-b": { "c": true } }',
  "data/again.ts": 'export { default as again } from "./table.json";',
  "tsconfig.json": '{ "extends": "./config/base.json", /* A comment. */ "compilerOptions": { "strict": false } }',
  "config/base.json": paths("lib"),
  "lib/word.ts": word("aliased"),
  "other/word.ts": word("moved"),
  "node_modules/shipped/package.json": '{ "main": "index.js", "types": "src/index.ts" }',
  "node_modules/shipped/index.js": word("stale"),
  "node_modules/shipped/src/index.ts": word("packaged"),
  "workspace/package.json": '{ "exports": "./main.ts" }',
  "workspace/main.ts": word("linked"),
});
const at = (path) => join(project, path);

/** The message of the TypeScript, which the compiled policy must have too. */
async function message() {
  const { instances } = await loadSelection({ policies: at("rules"), only: ["own"] });
  const [finding] = (await loadReference(instances)).findings({ apiVersion: "v1", kind: "Namespace" }, {});
  expect(printProgram(compileOwn(ownSources(at("rules"))).policies[0].programs[0])).toBe(`deny "${finding.message}"`);
  return finding.message;
}

beforeAll(() => {
  process.env.GATEWRIGHT_CACHE = folderWith();
  symlinkSync(at("workspace"), at("node_modules/linked"), "junction");
});

test("JSON, aliases and packages compile and run", async () => {
  expect(await message()).toBe("a+b true -1.5 -1.5 -1.5 aliased packaged linked");
});

test("--watch follows them, and the settings that resolve them", () => {
  expect([...withImports([at("rules/mine.ts")])]).toEqual(
    expect.arrayContaining(["data/list.json", "lib/word.ts", "config/base.json", "workspace/main.ts"].map(at)),
  );
});

test.each([
  ["data/list.json", '["edited"]', /^edited /],
  ["config/base.json", paths("other"), / moved /],
  ["rules/tsconfig.json", paths("lib"), / aliased /],
  ["node_modules/shipped/src/index.ts", word("upgraded"), / upgraded /],
])("the cache follows %s", async (path, text, expected) => {
  writeFileSync(at(path), text);
  expect(await message()).toMatch(expected);
});

test.each([
  ["data/list.json", '["a", // Why.\n"b"]', /data\/list.json:1: this file is not JSON/],
  ["rules/tsconfig.json", '{ "extends": "./gone.json" }', /cannot resolve "@lib\/word", because of .*gone.json/],
])("a broken %s is named", async (path, text, expected) => {
  writeFileSync(at(path), text);
  await expect(message()).rejects.toThrow(expected);
});
