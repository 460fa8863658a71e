import { createChecker } from "../../src/admission/pipeline";
import { inNamespace } from "../../src/admission/context/submissions";
import { wasmEngine } from "../../src/engines/wasm";
import { compileWasm } from "../../src/engines/wasm/compile";
import { parseManifests } from "../../src/manifests";
import { loadProject } from "../../src/project/load";
import { conftestModules } from "../../src/targets/conftest";
import { folderWith } from "../support/folders";
import { deployment, namespace, replicaLimitSource } from "../support/policy-samples";
import { program } from "../support/programs";

const setOf = (...documents) => parseManifests({ name: "app.yaml", text: documents.join("---\n") });
let advice, limit;

beforeAll(() => {
  const policies = folderWith({ "a.ts": replicaLimitSource("advice", "warn"), "b.ts": replicaLimitSource("limit") });
  [advice, limit] = loadProject({ policies, only: ["advice", "limit"] }, "evaluate").instances;
});

async function findings({ instances = [limit], engine = undefined, ...request }) {
  const stages = new Map(instances.map(({ policy }) => [policy.id, "policy"]));
  const checker = await createChecker({ instances, stages, checks: [], expired: [], inForce: [] }, engine);
  return (await checker.check({ cluster: setOf(), ...request })).findings;
}

test("a finding points at the part that the policy named", async () => {
  expect(await findings({ input: setOf(deployment("web", 4, "shop"), deployment("few", 1)) })).toMatchObject([
    {
      ...{ policy: "limit", enforcement: "deny", message: "too many replicas", stage: "policy" },
      ...{ file: "app.yaml", line: 6, column: 3, kind: "Deployment", namespace: "shop", name: "web" },
    },
  ]);
});

test("--namespace leaves out a custom kind that a policy knows to be cluster-scoped", async () => {
  const tier = "{ apiVersion: a.example/v1, kind: Tier, metadata: { name: gold } }\n";
  const customKinds = new Map([["a.example/Tier", { namespaced: false, version: "v1" }]]);
  const engine = {
    name: "spy",
    evaluate: jest.fn((documents) => Promise.resolve(documents.map(() => ({ findings: [] })))),
  };
  const instances = [{ ...limit, policy: { ...limit.policy, customKinds } }];
  await findings({ instances, engine, input: setOf(tier), namespace: "shop" });
  const [[, inventory]] = engine.evaluate.mock.calls;
  expect(inventory).toEqual({ cluster: { "a.example/v1": { Tier: { gold: expect.anything() } } }, namespace: {} });
});

test("checked objects are cluster state, and replace those of --cluster", async () => {
  const [web, cluster] = [deployment("web", 4, "shop"), setOf(namespace("shop", "large"))];
  expect(await findings({ input: setOf(web), cluster })).toEqual([]);
  expect(await findings({ input: setOf(web, namespace("shop", "large")) })).toEqual([]);
  expect(await findings({ input: setOf(web, namespace("shop", "small")), cluster })).toHaveLength(1);
});

test("--namespace is given only to namespaced objects that name none", async () => {
  const input = setOf(deployment("bare", 4), deployment("placed", 4, "lab"), namespace("shop", "large"));
  expect(await findings({ input, namespace: "shop" })).toMatchObject([{ name: "placed", namespace: "lab" }]);
  expect(inNamespace(input.manifests, "shop", [])[2]).toBe(input.manifests[2]);
});

test("a malformed field is shown once for each object, by the strictest policy that reads it", async () => {
  const input = setOf(deployment("one", "many"), deployment("two", "many"), deployment("three", 4));
  const malformed = { policy: "limit", enforcement: "deny", message: expect.stringMatching(/^malformed: .*replicas/) };
  expect(await findings({ input, instances: [advice, limit] })).toMatchObject([
    { ...malformed, name: "one" },
    { ...malformed, name: "two" },
    { policy: "advice", name: "three" },
    { policy: "limit", name: "three" },
  ]);
});

test("another engine supplies the findings, and the TypeScript supplies their positions where it agrees", async () => {
  const engine = wasmEngine(await compileWasm(program("opa"), conftestModules([{ ...limit, params: { most: 1 } }])));
  expect(await findings({ input: setOf(deployment("both", 4), deployment("wasm-only", 2)), engine })).toMatchObject([
    { name: "both", line: 6 },
    { name: "wasm-only", line: 11 },
  ]);
});

test("an engine's failure stops the check", async () => {
  const request = { input: setOf(deployment("web", 1)), engine: wasmEngine(Buffer.from("not Wasm")) };
  await expect(findings(request)).rejects.toThrow("app.yaml:1: the engine failed");
});
