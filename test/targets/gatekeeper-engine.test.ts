import { posix } from "node:path";
import { parse } from "yaml";
import { findGator, gatekeeperEvaluators } from "../../src/engines/gatekeeper";
import { evaluate, modulesOf, OLDEST_OPA } from "../../src/engines/gatekeeper/evaluation";
import { install } from "../../src/engines/gatekeeper/installation";
import { matches } from "../../src/engines/gatekeeper/match";
import { readConstraint } from "../../src/engines/gatekeeper/resources";
import { reviewsOf } from "../../src/engines/gatekeeper/reviews";
import { evaluateOnAll } from "../../src/engines/parity/harness";
import { inventoryOf } from "../../src/kubernetes/inventory";
import { scenariosOf } from "../../src/project/sources/fixtures";
import { loadProject } from "../../src/project/load";
import { gatekeeperFiles, suiteFiles } from "../../src/targets/gatekeeper";
import { runProgram } from "../../src/toolchain";
import { folderWith } from "../support/folders";
import { deployment, namespace, replicaLimitSource } from "../support/policy-samples";
import { program } from "../support/programs";

const noShell = `import { allContainers, definePolicy } from "gatewright";
export default definePolicy({
  id: "no-shell", description: "No container is a shell.", match: "Pod", immutable: true,
  check(pod, { deny }) {
    for (const container of allContainers(pod)) if (container.image === "sh") deny(\`shell \${container.name}\`);
  },
});`;

const object = (kind, metadata, rest = {}) => ({ apiVersion: "v1", kind, metadata, ...rest });
const review = (request) => ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request });
const denied = (name) => `# expect: too many replicas\n${deployment(name, 9)}`;
let shell, limit;

async function outcomesOf(...modules) {
  const calls = modules.map((rego, at) => ({
    constraint: { template: { kind: `K${at}`, rego, libs: [] }, parameters: {} },
    review: {},
    inventory: {},
  }));
  return [...(await evaluate(program("opa"), calls)).values()];
}

beforeAll(() => {
  const policies = folderWith({
    "no-shell.ts": noShell,
    "limit/policy.ts": replicaLimitSource(),
    "limit/fixtures/allowed.yaml": `${deployment("few", 1)}---\n${deployment("some", 2)}`,
    "limit/fixtures/denied.yaml": `${denied("many")}---\n${denied("more")}`,
    "limit/fixtures/large/allowed.yaml": deployment("many", 9, "shop"),
    "limit/fixtures/large/cluster.yaml": namespace("shop", "large"),
    "limit/fixtures/large/params.yaml": "most: 1",
  });
  [shell, limit] = loadProject({ policies, only: ["no-shell", "replica-limit"] }, "evaluate").instances;
});

describe("a Constraint's match", () => {
  const shop = object("Namespace", { name: "shop", labels: { tier: "gold" } });
  const pod = object("Pod", { generateName: "web-", namespace: "shop", labels: { app: "web" } });
  const documents = { pod, shop, node: object("Node", { name: "web-1" }) };
  const tier = (name) => ({ namespaceSelector: { matchLabels: { tier: name } } });

  test.each([
    [{}, "pod shop node"],
    [{ kinds: [{ apiGroups: ["apps"], kinds: ["*"] }, { kinds: ["Node"] }] }, "node"],
    [{ scope: "Namespaced" }, "pod"],
    [{ scope: "Cluster" }, "shop node"],
    [{ namespaces: ["*ho*"] }, "pod shop node"],
    [{ namespaces: ["s*p"] }, "node"],
    [{ excludedNamespaces: ["*op"] }, "node"],
    [{ labelSelector: { matchExpressions: [{ key: "app", operator: "DoesNotExist" }] } }, "shop node"],
    [tier("gold"), "pod shop node"],
    [tier("tin"), "node"],
    [{ name: "web-*" }, "pod node"],
    [{ name: "web-" }, ""],
  ])("%j", (match, expected) => {
    const isMatched = (name) => matches(match, reviewsOf(documents[name])[0], inventoryOf([shop]));
    expect(Object.keys(documents).filter(isMatched).join(" ")).toBe(expected);
  });

  test("is true if the old object matches, and undefined if the Namespace is unknown", () => {
    const update = { object: object("Pod", { name: "web" }), oldObject: pod };
    expect(matches({ labelSelector: { matchLabels: { app: "web" } } }, update, {})).toBe(true);
    expect(matches(tier("gold"), reviewsOf(pod)[0], {})).toBeUndefined();
  });
});

test("parameters are defaulted and validated by the template's schema", () => {
  const { template } = install([limit])[0].constraint;
  const read = (spec) => readConstraint(JSON.stringify({ kind: "ReplicaLimit", spec }), [template]).parameters;
  expect(read({})).toEqual({ most: 3 });
  expect(() => read({ parameters: { most: "1" } })).toThrow("spec.parameters.most");
  expect(() => read({ parameters: { mots: 1 } })).toThrow("unknown field spec.parameters.mots");
});

test("an ephemeral container is checked, and a request is completed as the API server would", async () => {
  const spec = { containers: [{ name: "old", image: "sh" }] };
  const pod = (metadata, more) => object("Pod", { name: "web", ...metadata }, { spec: { ...spec, ...more } });
  const debug = (image) =>
    review({
      operation: "UPDATE",
      kind: { group: "", version: "v1", kind: "Pod" },
      resource: { group: "", version: "v1", resource: "pods" },
      subResource: "ephemeralcontainers",
      namespace: "shop",
      oldObject: pod({ namespace: "shop" }),
      object: pod({ namespace: "shop" }, { ephemeralContainers: [{ name: "debug", image }] }),
    });
  const documents = [debug("sh"), debug("tools"), pod({ namespace: "shop" }), pod(), review({ operation: "CREATE" })];
  const scoped = { ...shell, scope: { excludedNamespaces: ["default"] } };
  const byDocument = await evaluateOnAll(
    gatekeeperEvaluators([scoped], program("opa"), findGator()),
    documents.map((document) => ({ document, inventory: {} })),
  );
  const finding = (message) => ({ findings: [{ policy: "no-shell", enforcement: "deny", message }] });
  expect(byDocument.map(([{ evaluation }]) => evaluation)).toEqual([
    finding("shell debug"),
    { findings: [] },
    finding("shell old"),
    { findings: [] },
    { findings: [], skipped: [{ policy: "no-shell", reason: "no API server would send it" }] },
  ]);
  for (const [first, ...others] of byDocument) {
    for (const { evaluation } of others) expect(evaluation.findings).toEqual(first.evaluation.findings);
  }
});

test("a template needs nothing newer than OPA 1.3, and one that does, or has no rule, never passes", async () => {
  const [{ constraint }] = install([limit]);
  const cwd = folderWith(Object.fromEntries(modulesOf(constraint.template)));
  const checked = await runProgram(program("opa"), ["check", "--capabilities", OLDEST_OPA, "."], { cwd });
  expect(checked).toMatchObject({ status: 0 });

  const tooNew = 'package p\nviolation contains {"msg": msg} if some msg in array.flatten([])';
  expect(await outcomesOf(tooNew, "package p\nother := 1")).toEqual([
    { error: expect.stringContaining("array.flatten") },
    { error: "the template's `violation` is not a set" },
  ]);
});

describe("the bundle", () => {
  const bundleWith = (extent) => {
    const resources = gatekeeperFiles([limit], [limit.policy]);
    return new Map([...resources, ...suiteFiles(resources, scenariosOf(limit.policy), extent)]);
  };
  const suiteOf = (bundle) => parse(bundle.get("tests/suite.yaml")).tests;

  test("is applied in the order of its sync waves", () => {
    const bundle = bundleWith();
    const objects = parse(bundle.get("kustomization.yaml")).resources.map((path) => parse(bundle.get(path)));
    expect(objects.map(({ kind, metadata }) => [kind, metadata.annotations["argocd.argoproj.io/sync-wave"]])).toEqual([
      ["SyncSet", "1"],
      ["ConstraintTemplate", "2"],
      ["ReplicaLimit", "3"],
    ]);
  });

  test("has a suite with a sample of the fixtures, or with none", () => {
    expect(suiteOf(bundleWith())).toMatchObject([
      {
        constraint: "../constraints/replica-limit.yaml",
        cases: [
          { assertions: [{ violations: 0 }] },
          { assertions: [{ violations: 1 }, { message: "^too many replicas$", violations: 1 }] },
        ],
      },
    ]);
    expect([...bundleWith("none").keys()].filter((path) => path.startsWith("tests/"))).toEqual([]);
  });

  test("can have a suite with all fixtures, each with its parameters and cluster", async () => {
    const bundle = bundleWith("all");
    const read = (path) => parse(bundle.get(posix.join("tests", path)));
    const [plain, large] = suiteOf(bundle);
    expect(plain.cases.map((one) => read(one.object).metadata.name)).toEqual(["few", "some", "many", "more"]);
    expect(read(large.template).kind).toBe("ConstraintTemplate");
    expect(read(large.constraint).spec.parameters).toEqual({ most: 1 });
    expect(large.cases[0].inventory.map(read)).toEqual([parse(namespace("shop", "large"))]);

    const [gator, cwd] = [findGator(), folderWith(Object.fromEntries(bundle))];
    if (gator) expect(await runProgram(gator, ["verify", "tests"], { cwd })).toMatchObject({ status: 0 });
  });
});
