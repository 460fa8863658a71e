import { conftestEngine } from "../../src/engines/conftest";
import { opaEngine } from "../../src/engines/opa";
import { requireEngines, formatParity, mismatchCount, parityOnFixtures } from "../../src/commands/parity";
import { canonical, mismatchesIn } from "../../src/engines/parity/harness";
import { evaluatorOf } from "../../src/engines/parity/evaluators";
import { compareOnManifests } from "../../src/engines/parity/comparisons";
import { loadReference } from "../../src/engines/reference";
import { wasmEngine } from "../../src/engines/wasm";
import { compileWasm } from "../../src/engines/wasm/compile";
import { parseManifests } from "../../src/manifests";
import { loadProject } from "../../src/project/load";
import { conftestModules } from "../../src/targets/conftest";
import { folderWith } from "../support/folders";
import { deployment, namespace, replicaLimitSource } from "../support/policy-samples";
import { program } from "../support/programs";

const EXPECT = "# expect: too many replicas\n";
let instances;

beforeAll(() => {
  const policies = folderWith({
    "a/policy.ts": replicaLimitSource(),
    "a/fixtures/allowed.yaml": `${deployment("fine", 3)}---\n${deployment("wrongly-allowed", 4)}`,
    "a/fixtures/denied.yaml": EXPECT + deployment("many", 4),
    "a/fixtures/strict/denied.yaml": EXPECT + deployment("few", 2),
    "a/fixtures/strict/params.yaml": "most: 1",
    "a/fixtures/large/allowed.yaml": deployment("many", 4, "shop"),
    "a/fixtures/large/cluster.yaml": namespace("shop", "large"),
    "untested.ts": replicaLimitSource("untested"),
  });
  ({ instances } = loadProject({ policies, only: ["replica-limit", "untested"] }, "evaluate"));
});

test("a deliberately altered Rego rule is caught on each engine that runs Rego", async () => {
  const one = instances.slice(0, 1);
  const original = conftestModules(one);
  const altered = new Map([...original].map(([path, text]) => [path, text.replaceAll('"large"', '"huge"')]));
  expect(altered).not.toEqual(original);

  const text = `${deployment("few", 1, "shop")}---\n${deployment("many", 4, "shop")}`;
  const { manifests } = parseManifests({ name: "web.yaml", text });
  const [{ document: shop }] = parseManifests({ name: "shop.yaml", text: namespace("shop", "large") }).manifests;
  const engines = [
    await loadReference(one),
    wasmEngine(await compileWasm(program("opa"), altered)),
    opaEngine(program("opa"), altered),
    conftestEngine(program("conftest"), altered),
  ];
  const comparisons = await compareOnManifests(engines.map(evaluatorOf), manifests, {
    cluster: { v1: { Namespace: { shop } } },
  });

  const report = formatParity({ comparisons, policies: 1, missingEngines: [], withoutFixtures: [], skipped: [] });
  expect(report).toBe(`mismatch[replica-limit]: Deployment many at web.yaml:11
  typescript  no finding
  wasm        deny: too many replicas
  opa         deny: too many replicas
  conftest    deny: too many replicas

Engines:     typescript, wasm, opa, conftest
Did not run: apiserver (it evaluates manifests and fixtures, with --apiserver)
Documents:   2
Findings:    0, from 0 of 1 policies
Mismatches:  1
`);
});

test("fixtures run with their own parameters and cluster, and fail even where all engines agree", async () => {
  const result = await parityOnFixtures(await requireEngines(console.error), instances);
  expect(result.comparisons).toHaveLength(5);
  expect(mismatchCount(result)).toBe(1);
  const report = formatParity(result);
  expect(report).toMatch(
    /Deployment wrongly-allowed at .*allowed\.yaml:11\n {2}expected +no finding\n {2}typescript +deny/,
  );
  expect(report).toContain("No fixtures: untested\n");
});

test("a run with no fixtures at all is refused", async () => {
  await expect(parityOnFixtures(await requireEngines(console.error), instances.slice(1))).rejects.toThrow(
    "no selected",
  );
});

describe("evaluations", () => {
  const finding = (policy, message, enforcement = "deny") => ({ policy, enforcement, message });
  const compare = (...all) =>
    mismatchesIn(all.map((evaluation) => ({ engine: "e", evaluation: canonical(evaluation) })));
  const [a, b] = [finding("a", "1"), finding("b", "2")];

  test("are compared as sets of findings", () => {
    expect(compare({ findings: [a, b, a] }, { findings: [b, a] })).toEqual([]);
  });

  test.each([[finding("b", "other")], [finding("b", "2", "warn")]])("differ by %j for that policy alone", (other) => {
    expect(compare({ findings: [a, b] }, { findings: [a, other] })).toMatchObject([{ policy: "b" }]);
  });

  test("that are all the same error do not agree", () => {
    expect(compare({ error: "failed" }, { error: "failed" })).toHaveLength(1);
  });
});
