// Whatever changes between two builds, the cached one must have the bytes and the warnings of one without a cache.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildOutputs } from "../../../src/commands/build/outputs";
import { loadReference } from "../../../src/engines/reference";
import { opaEngine } from "../../../src/engines/opa";
import { OutputStore } from "../../../src/project/cache/output";
import { loadProject } from "../../../src/project/load";
import { conftestModules } from "../../../src/targets/conftest";
import { folderWith } from "../../support/folders";
import { program } from "../../support/programs";

const pod = (image) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "a" },
  spec: { containers: [{ name: "a", image }] },
});
const project = folderWith({
  "g.yaml": "version: 2\npresets: [own]\npolicies:\n  - id: no-latest-image\n  - { id: mine, params: { word: bad } }\n",
  "rules/mine/policy.ts": `import { allContainers, definePolicy } from "gatewright";
export default definePolicy({ id: "mine", description: "Mine.", match: "Pod", params: { word: "bad" },
  check(pod, { params, deny }) { if (allContainers(pod).some(({ image }) => image === params.word)) deny("no"); } });`,
  "rules/mine/fixtures/denied.yaml": `# expect: no\n${JSON.stringify(pod("bad"))}`,
  "rules/mine/fixtures/allowed.yaml": JSON.stringify(pod("good:1")),
});
const load = () => loadProject({ config: join(project, "g.yaml"), policies: join(project, "rules") }, "build");

async function outputsOf(loaded, cache) {
  const warnings = [];
  const outputs = await buildOutputs(loaded, project, undefined, (line) => warnings.push(line), cache);
  return { warnings, files: [...outputs].map(([path, bytes]) => [path, bytes.toString("latin1")]) };
}

/** Under Jest, `v8.deserialize` makes objects of another realm, which `isDeepStrictEqual` tells from ours. */
function inThisRealm(value) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return Array.from(value, inThisRealm);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inThisRealm(part)]));
}

/** Also gives the keys of the steps that had to run. */
async function cachedBuild(loaded) {
  const store = new OutputStore("1", "test", loaded.loaded);
  const get = store.get.bind(store);
  store.get = (key) => inThisRealm(get(key));
  const set = jest.spyOn(store, "set");
  const outputs = await outputsOf(loaded, store);
  store.save();
  return { outputs, ran: set.mock.calls.map(([key]) => key) };
}

function edit(path, before, after) {
  const file = join(project, path);
  writeFileSync(file, readFileSync(file, "utf8").replace(before, after));
}

// It may be in the cache, which these tests replace.
const opa = program("opa");

let latest;
beforeAll(async () => {
  process.env.GATEWRIGHT_CACHE = folderWith();
  latest = (await cachedBuild(load())).outputs;
});

test("a second build runs no step", async () => {
  expect(await cachedBuild(load())).toEqual({ outputs: await outputsOf(load()), ran: [] });
});

test("an edit of the user's policy leaves the library's Rego cached", async () => {
  edit("rules/mine/policy.ts", "image === params.word", "image?.startsWith(params.word)");
  const { outputs, ran } = await cachedBuild(load());
  expect(outputs).toEqual(await outputsOf(load()));
  expect(
    ran.filter(([step]) => step === "conftest").map(([, members]) => members.map(({ policy }) => policy.id)),
  ).toEqual([["mine"]]);
  latest = outputs;
});

test.each([
  ["a parameter", "g.yaml", "word: bad", "word: ba"],
  ["an enforcement", "g.yaml", "id: mine,", "id: mine, enforcement: warn,"],
  ["a scope", "g.yaml", /$/, "scope: { excludedNamespaces: [a] }\n"],
  ["an exemption", "g.yaml", /$/, "exemptions: [{ policies: [mine], container: a, reason: Testing. }]\n"],
  ["the project's name", "g.yaml", /$/, "name: shop\n"],
  ["the type guard", "g.yaml", /$/, "gatekeeper: { typeGuard: true }\n"],
  ["linking", "g.yaml", "gatekeeper: {", "vap: { link: false }\ngatekeeper: { link: false,"],
  ["the engine", "g.yaml", "typeGuard: true", "engine: cel"],
  ["a fixture", "rules/mine/fixtures/allowed.yaml", "good", "fine"],
  ["an expectation", "rules/mine/fixtures/denied.yaml", "expect: no", "expect: wrong"],
])("a build follows %s", async (_, ...change) => {
  edit(...change);
  const loaded = load();
  const { outputs } = await cachedBuild(loaded);
  expect(outputs).toEqual(await outputsOf(loaded));
  expect(outputs).not.toEqual(latest);
  latest = outputs;
});

test("a broken fixture is warned of each time", async () => {
  expect((await cachedBuild(load())).outputs.warnings).toEqual([expect.stringContaining("fixtures are broken")]);
});

test("the library's Rego and the user's run together", async () => {
  const instances = load().instances.map(({ policy }) => ({ policy, enforcement: "deny", params: {} }));
  const modules = conftestModules(instances);
  const engines = [await loadReference(instances), opaEngine(opa, modules)];
  for (const engine of engines) {
    const [{ findings }] = await engine.evaluate([pod("bad")], {});
    expect(findings.map(({ policy }) => policy).sort()).toEqual(["mine", "no-latest-image"]);
  }
});

test("keys tell apart what JSON would confuse", () => {
  const store = new OutputStore("1", "keys", []);
  const parts = [undefined, null, NaN, Infinity, 0, -0, "0", "number 0", "undefined", {}, new Set([1]), new Set([2])];
  parts.forEach((part, at) => store.set(["step", part], String(at)));
  expect(parts.map((part) => store.get(["step", part]))).toEqual(parts.map((_, at) => String(at)));
});

test("another version of gatewright finds nothing", () => {
  const store = new OutputStore("1", "versions", []);
  store.set(["step"], "result");
  store.save();
  const found = ["1", "2"].map((version) => new OutputStore(version, "versions", []).get(["step"]));
  expect(found).toEqual(["result", undefined]);
});
