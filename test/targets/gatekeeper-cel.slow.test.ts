// Separate templates under `engine: cel`.
import { findGator, gatekeeperEvaluators } from "../../src/engines/gatekeeper";
import { install } from "../../src/engines/gatekeeper/installation";
import { referenceEvaluator } from "../../src/engines/parity/evaluators";
import { evaluateOnAll, mismatchesIn } from "../../src/engines/parity/harness";
import { loadReference } from "../../src/engines/reference";
import { loadProject } from "../../src/project/load";
import { joinedAssertionsFor } from "../../src/targets/gatekeeper/suite";
import { folderWith } from "../support/folders";
import { program } from "../support/programs";

const CEL = { link: false, typeGuard: false, engine: "cel" };

const IN_CEL = {
  images: [
    'match: "Pod", immutable: true, params: { prefix: "good/" }',
    `for (const { name, image } of allContainers(object))
      if (!image?.startsWith(params.prefix)) deny(\`\${name}: \${(image ?? "none").slice(0, -1)}\`);`,
  ],
  labels: [
    'match: "Pod"',
    `const anyObject = object.metadata.labels?.["team"];
    if (anyObject !== undefined) deny(\`team "\${anyObject}" in \${object.metadata.namespace ?? "none"} | \${anyObject}\`);
    if (object.spec.volumes?.some((volume) => volume.hostPath !== undefined)) deny("one\\ntwo");`,
  ],
  deletions: ['match: "Service", operations: ["DELETE"]', "deny(`keep ${object.metadata.name}`);"],
  patterns: ['match: "ConfigMap", params: { pattern: "a" }', 'if (!matchesPattern(params.pattern, "a")) deny("no");'],
};
const IN_REGO = {
  overlapping: ['match: ["Pod", "apps/StatefulSet"]', 'if (object.metadata.name === "never") deny("both");'],
  lookups: [
    'match: "Service", operations: ["DELETE"]',
    'if (!cluster.get("Namespace", "web")) deny(`lone ${object.metadata.name}`);',
  ],
};

const source = (id, [settings, body]) => `import { allContainers, definePolicy, matchesPattern } from "gatewright";
  export default definePolicy({ id: "${id}", description: "A sample.", ${settings},
    check(object, { params, cluster, deny }): void { ${body} } });`;

let instances;
const instanceOf = (id) => instances.find(({ policy }) => policy.id === id);
const celOf = (instance, settings = CEL) => install([instance], settings)[0].constraint.template.cel;

beforeAll(() => {
  const all = Object.entries({ ...IN_CEL, ...IN_REGO });
  const policies = folderWith(Object.fromEntries(all.map(([id, parts]) => [`${id}.ts`, source(id, parts)])));
  ({ instances } = loadProject({ policies, only: all.map(([id]) => id) }, "evaluate"));
});

test("a template in CEL fails closed, and has Gatekeeper generate no admission policy", () => {
  for (const id of Object.keys(IN_CEL))
    expect(celOf(instanceOf(id))).toMatchObject({ generateVAP: false, failurePolicy: "Fail" });
});

test("a template keeps its Rego if it needs lookups, exemptions or the type guard, or if CEL is not asked for", () => {
  const images = instanceOf("images");
  expect(celOf(instanceOf("lookups"))).toBeUndefined();
  expect(celOf(instanceOf("overlapping"))).toBeUndefined();
  expect(celOf({ ...images, exemptions: [{ rules: [{ container: "^a$" }] }] })).toBeUndefined();
  expect(celOf(images, { ...CEL, typeGuard: true })).toBeUndefined();
  expect(celOf(images, { ...CEL, engine: undefined })).toBeUndefined();
});

const pod = (spec, metadata = {}) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "a", namespace: "web", ...metadata },
  spec,
});
const review = (request) => ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request });
const [GOOD, BAD] = ["good/a", "bad/a"].map((image) => ({ name: "app", image }));
const SERVICE = { apiVersion: "v1", kind: "Service", metadata: { name: "db", namespace: "web" } };

const CASES = [
  [pod({ containers: [GOOD] }), []],
  [pod({ containers: [BAD, { name: "b", image: "😀" }] }), ["app: bad/", "b: \ufffd"]],
  [pod({ initContainers: null, containers: [null, { name: null, image: "" }] }), [": ", ": non"]],
  [pod({ volumes: [null, { hostPath: null }] }, { labels: { team: null } }), ['team "" in web | ']],
  [pod({ volumes: [{ hostPath: {} }] }, { labels: null }), ["one\ntwo"]],
  [pod(null), []],
  [pod({ containers: [BAD], template: { spec: { containers: [GOOD] } } }), ["app: bad/"]],
  [{ ...pod({ template: { spec: { containers: [BAD] } } }), apiVersion: "apps/v1", kind: "DaemonSet" }, ["app: bad/"]],
  [{ ...pod({ containers: [BAD] }), apiVersion: "example.com/v1" }, []],
  [review({ operation: "UPDATE", object: pod({ containers: [BAD] }), oldObject: pod({ containers: [BAD] }) }), []],
  [
    review({
      operation: "UPDATE",
      object: pod({ containers: [BAD], ephemeralContainers: [{ name: "debug", image: "sh" }] }),
      oldObject: pod({ containers: [BAD] }),
    }),
    ["debug: s"],
  ],
  [review({ operation: "DELETE", oldObject: SERVICE }), ["keep db", "lone db"]],
];

test("manifests that no API server has decoded get the findings of the TypeScript", async () => {
  const evaluators = [
    referenceEvaluator(await loadReference(instances)),
    ...gatekeeperEvaluators(instances, program("opa"), findGator(), CEL),
  ];
  const requests = CASES.map(([document]) => ({ document, inventory: {} }));
  const evaluations = await evaluateOnAll(evaluators, requests);
  expect(evaluations.flatMap(mismatchesIn)).toEqual([]);
  const messagesOf = ([, { evaluation }]) => evaluation.findings.map(({ message }) => message.toWellFormed()).sort();
  expect(evaluations.map(messagesOf)).toEqual(CASES.map(([, expected]) => expected));
});

test.each([
  [
    "in CEL, a field that a spread sets to undefined",
    CEL,
    'object.spec.containers.map((c) => ({ ...c, image: c.workingDir })).map((c) => c.image ?? "none").join()',
    "none",
  ],
  [
    "under the type guard, the keys of a template with no metadata",
    { link: false, typeGuard: true },
    "Object.keys(object).join()",
    "metadata,spec",
  ],
])("%s", async (_, settings, message, expected) => {
  const policies = folderWith({ "one.ts": source("one", ['match: "Pod"', `deny(${message});`]) });
  const [own] = gatekeeperEvaluators(
    loadProject({ policies, only: ["one"] }, "evaluate").instances,
    program("opa"),
    undefined,
    settings,
  );
  const document = { ...pod({ template: { spec: { containers: [GOOD] } } }), apiVersion: "batch/v1", kind: "Job" };
  expect(await own.evaluate([{ document, inventory: {} }])).toMatchObject([{ findings: [{ message: expected }] }]);
});

test("an evaluation error is never a pass", async () => {
  const broken = [{ ...instanceOf("patterns"), params: { pattern: "(" } }];
  const document = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "a", namespace: "web" } };
  const [own, gator] = gatekeeperEvaluators(broken, program("opa"), findGator(), CEL);
  const evaluate = async (evaluator) => (await evaluator.evaluate([{ document, inventory: {} }]))[0];
  expect(await evaluate(own)).toHaveProperty("error");
  if (gator) expect((await evaluate(gator)).findings).toMatchObject([{ message: expect.stringContaining("error") }]);
});

test.each([
  ["a (1) | b", true],
  ["b | a (1)", true],
  ["a (1)", false],
  ["a (1) | b | c", false],
])("a suite's assertions on the violation %s give %s", (violation, isPassed) => {
  const patterns = joinedAssertionsFor(["a (1)", "b"]).map(({ message = "" }) => new RegExp(message));
  expect(patterns.every((pattern) => pattern.test(violation))).toBe(isPassed);
});
