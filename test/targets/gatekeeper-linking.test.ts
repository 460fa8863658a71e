import { parse } from "yaml";
import { findGator, gatekeeperEvaluators } from "../../src/engines/gatekeeper";
import { evaluateOnAll } from "../../src/engines/parity/harness";
import { loadProject } from "../../src/project/load";
import { scenariosOf } from "../../src/project/sources/fixtures";
import { gatekeeperFiles, gatekeeperUnits, suiteFiles } from "../../src/targets/gatekeeper";
import { runProgram } from "../../src/toolchain";
import { folderWith } from "../support/folders";
import { deployment, replicaLimitSource } from "../support/policy-samples";
import { program } from "../support/programs";

const LINKED = { link: true, typeGuard: false, library: true };

const SOURCES = {
  shell: [
    "immutable: true",
    'for (const one of allContainers(pod)) if (one.image === "sh") deny(`shell ${one.name}`);',
  ],
  named: ["immutable: true", "for (const one of allContainers(pod)) deny(one.name);"],
  fragile: ["", 'deny("before"); deny(pod.spec.volumes![0]!.name);'],
  nodes: ["params: { looks: false }", 'if (params.looks && cluster.list("Node").length === 0) deny("no node");'],
};

const container = (name, image = "sh") => ({ name, image });
const pod = (spec) => ({ apiVersion: "v1", kind: "Pod", metadata: { name: "a", namespace: "shop" }, spec });
let shell, named, fragile, nodes, limit;

beforeAll(() => {
  const files = Object.entries(SOURCES).map(([id, [settings, body]]) => [
    `${id}.ts`,
    `import { allContainers, definePolicy } from "gatewright";
     export default definePolicy({
       id: "${id}", description: "A sample.", match: "Pod", check(pod, { cluster, deny, params }) { ${body} }, ${settings}
     });`,
  ]);
  const policies = folderWith({
    ...Object.fromEntries(files),
    "limit/policy.ts": replicaLimitSource(),
    "limit/fixtures/allowed.yaml": deployment("few", 1),
    "limit/fixtures/denied.yaml": `# expect: too many replicas\n${deployment("many", 9)}`,
  });
  const only = [...Object.keys(SOURCES), "replica-limit"];
  const { instances } = loadProject({ policies, only }, "evaluate");
  [shell, named, fragile, nodes, limit] = only.map((id) => instances.find(({ policy }) => policy.id === id));
});

async function expectFindings(instances, document, expected, settings = LINKED) {
  const evaluators = gatekeeperEvaluators(instances, program("opa"), findGator(), settings);
  const [evaluations] = await evaluateOnAll(evaluators, [{ document, inventory: {} }]);
  for (const { evaluation } of evaluations)
    expect(evaluation.findings?.map(({ policy, message }) => `${policy}: ${message}`) ?? evaluation).toEqual(expected);
}

test("a policy's failure replaces only its own findings", () =>
  expectFindings([shell, fragile], pod({ containers: [container("a")] }), [
    expect.stringMatching(/^fragile: policy failed at /),
    "shell: shell a",
  ]));

test("a wrong type replaces only the findings of the policies that read it", () =>
  expectFindings(
    [shell, named],
    pod({ containers: [container("a", 1)] }),
    ["named: a", "shell: malformed: spec.containers[0].image must be string"],
    { link: true, typeGuard: true },
  ));

test.each([
  ["a container", { container: "^a$" }, ["named: a", "named: b", "shell: shell b"]],
  ["the whole object", { name: "^a$" }, ["named: a", "named: b"]],
])("an exemption of %s holds for its own policy alone", (_, rule, expected) => {
  const exempt = { ...shell, exemptions: [{ rules: [rule] }] };
  return expectFindings([exempt, named], pod({ containers: [container("a"), container("b")] }), expected);
});

test("each immutable policy reports what an ephemeral container adds to its own findings", () => {
  const before = { containers: [container("a")] };
  const object = pod({ ...before, ephemeralContainers: [container("debug", "tools")] });
  const request = { operation: "UPDATE", oldObject: pod(before), object };
  const document = { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request };
  return expectFindings([shell, named], document, ["named: debug"]);
});

test("each enforcement has one template, and every policy has one of its own in library/", () => {
  const files = gatekeeperFiles([shell, limit, { ...named, enforcement: "warn" }], [shell.policy], LINKED);
  const { resources } = parse(files.get("kustomization.yaml"));
  expect(resources).toEqual([
    "sync.yaml",
    "templates/gatewright-deny.yaml",
    "templates/gatewright-warn.yaml",
    "constraints/gatewright-deny.yaml",
    "constraints/gatewright-warn.yaml",
  ]);
  const labelsOf = (path) => parse(files.get(path)).metadata.labels;
  for (const path of resources) expect(labelsOf(path)).toEqual({ "app.kubernetes.io/managed-by": "gatewright" });
  expect(parse(files.get("library/kustomization.yaml")).resources).toEqual(["shell.yaml"]);
  expect(labelsOf("library/shell.yaml")).toBeUndefined();
});

test("a kind is synced only if the parameters leave its lookup in", () => {
  const syncOf = (looks) => gatekeeperFiles([{ ...nodes, params: { looks } }], [], LINKED).get("sync.yaml");
  expect(syncOf(false)).toBeUndefined();
  expect(parse(syncOf(true)).spec.gvks).toEqual([{ group: "", version: "v1", kind: "Node" }]);
});

test("a template that is too large is split, and removing a policy moves no other", () => {
  const many = Array.from({ length: 12 }, (_, at) => ({ ...shell, name: `shell-${at}` }));
  const sizeOf = ({ template }) => JSON.stringify(template).length;
  const maxBytes = sizeOf(gatekeeperUnits(many.slice(0, 9), LINKED)[0]);
  const homesOf = (instances) =>
    gatekeeperUnits(instances, LINKED, maxBytes).flatMap((unit) => {
      expect(sizeOf(unit)).toBeLessThanOrEqual(maxBytes);
      return unit.instances.map(({ name }) => `${name} in ${unit.kind}`);
    });
  const homes = homesOf(many);
  expect(homes).toEqual(many.map(() => expect.stringMatching(/ in GatewrightDenyPart[01]+$/)));
  expect(homesOf(many.slice(1))).toEqual(homes.filter((home) => !home.startsWith("shell-0 ")));
});

test.each([
  ["the installed template", {}, "../templates/gatewright-deny.yaml"],
  ["a template of its own for other parameters", { most: 20 }, "replica-limit/template.yaml"],
])("the suite runs %s", async (_, params, template) => {
  const instances = [{ ...limit, params }, fragile];
  const resources = gatekeeperFiles(instances, [], LINKED);
  const suite = suiteFiles(resources, scenariosOf(limit.policy), "all", instances, LINKED);
  const [{ cases, ...test }] = parse(suite.get("tests/suite.yaml")).tests;
  expect(test).toMatchObject({ template });
  expect(cases[1].assertions).toEqual([
    { message: "^replica-limit: ", violations: 1 },
    { message: "^replica-limit: too many replicas$", violations: 1 },
  ]);

  const [gator, cwd] = [findGator(), folderWith(Object.fromEntries([...resources, ...suite]))];
  if (gator) expect(await runProgram(gator, ["verify", "tests"], { cwd })).toMatchObject({ status: 0 });
});
