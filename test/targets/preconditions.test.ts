import { Cluster } from "../../src/kubernetes/cluster";
import { findGator, gatekeeperEvaluators } from "../../src/engines/gatekeeper";
import { loadReference } from "../../src/engines/reference";
import { evaluateOnAll } from "../../src/engines/parity/harness";
import { loadProject } from "../../src/project/load";
import { gatekeeperUnits } from "../../src/targets/gatekeeper";
import { admissionUnits } from "../../src/targets/vap";
import { folderWith } from "../support/folders";
import { program } from "../support/programs";
import { sampleFiles, sampleNamespace, sampleRequests } from "./precondition-samples";

const LINKED = { link: true, typeGuard: false };
let instances;

beforeAll(() => {
  ({ instances } = loadProject({ policies: folderWith(sampleFiles), only: ["own"] }, "evaluate"));
});

const named = (ids) => ids.split(" ").map((id) => instances.find(({ policy }) => policy.id === `early-${id}`));
const tierIs = (operator, values) => ({ matchExpressions: [{ key: "tier", operator, ...(values && { values }) }] });
const TEMPLATE = "object.spec.?jobTemplate.orValue(object).spec.?template.orValue(object)";

function admissionPolicyOf(ids) {
  const [{ policy }] = admissionUnits(named(ids), LINKED).units;
  const { matchConditions = [], matchConstraints } = policy.spec;
  const { resourceRules, ...selectors } = matchConstraints;
  const condition = matchConditions.find(({ name }) => name === "may-have-findings")?.expression;
  return {
    resourceRules,
    derived: { ...selectors, ...(condition && { condition: condition.replaceAll(TEMPLATE, "POD") }) },
  };
}

test.each([
  ["label", { objectSelector: tierIs("In", ["a", "b"]) }],
  ["label label-present", { objectSelector: tierIs("Exists") }],
  ["label label-absent", {}],
  ["label-invalid", { objectSelector: tierIs("Exists") }],
  ["label-or-data", { condition: expect.stringMatching(/tier.* == 'a' \|\| .*startsWith\('x'\)/) }],
  ["template-label", { condition: "POD.?metadata.?labels.?tier.orValue('') == 'a'" }],
  ["pod-label", { objectSelector: tierIs("In", ["a"]) }],
  ["workload-label", { objectSelector: tierIs("In", ["b"]) }],
  ["namespace", { namespaceSelector: { matchExpressions: [expect.objectContaining({ values: ["lab"] })] } }],
  // A match condition sees no Namespace.
  ["namespace-label", {}],
  ["user", { condition: expect.stringContaining("endsWith('nes')") }],
  ["kind", { condition: "object.?kind.orValue('') == 'ConfigMap'" }],
  // It would only repeat the policy.
  ["search", {}],
  ["search keys", { condition: expect.stringMatching(/privileged.orValue\(false\)\) \|\| .*key.contains\('\/'\)/s) }],
  ["search every", {}],
  ["fields", { condition: "POD.?spec.?hostPID.orValue(false) || POD.?spec.?hostIPC.orValue(false)" }],
  [
    "fields user",
    { condition: expect.stringMatching(/^request.kind.kind in .* \|\| request.kind.kind == 'ConfigMap' &&/) },
  ],
  ["fields fails", {}],
  ["guarded", {}],
])("the API server is spared what cannot matter to %s", (ids, expected) => {
  expect(admissionPolicyOf(ids).derived).toEqual(expected);
});

test.each([
  ["operation", { operations: ["DELETE", "UPDATE"] }],
  ["old", { operations: ["DELETE", "UPDATE"] }],
  ["pod-label", { apiGroups: [""], resources: ["pods", "pods/ephemeralcontainers", "pods/resize"] }],
])("the rules of %s leave out the kinds and operations that its code ignores", (id, rule) => {
  expect(admissionPolicyOf(id)).toEqual(expect.objectContaining({ resourceRules: [expect.objectContaining(rule)] }));
});

const matchOf = (ids, options = LINKED) => gatekeeperUnits(named(ids), options)[0].constraint.spec.match;
const kinds = expect.anything();

test.each([
  ["label", { kinds, labelSelector: tierIs("In", ["a", "b"]) }],
  ["label label-absent", { kinds }],
  ["template-label", { kinds }],
  ["pod-label", { kinds: [{ apiGroups: [""], kinds: ["Pod"] }], labelSelector: tierIs("In", ["a"]) }],
  ["namespace", { kinds, namespaces: ["lab"], name: "plain" }],
  ["kind", { kinds: [{ apiGroups: ["*"], kinds: ["ConfigMap"] }] }],
  ["guarded", { kinds: [{ apiGroups: ["*"], kinds: ["*"] }] }],
])("a linked Constraint matches only what can matter to %s", (ids, expected) => {
  expect(matchOf(ids)).toEqual(expected);
});

test("a Constraint is not narrowed if any object can be malformed, or if its parameters can be edited", () => {
  expect(matchOf("label", { link: true, typeGuard: true })).toEqual({ kinds });
  expect(matchOf("label", { link: false, typeGuard: false })).toEqual({ kinds });
});

test("narrowed Constraints give the TypeScript's findings", async () => {
  // Policies that differ in their project are not linked, so each has its own match.
  const apart = instances.map((instance) => ({ ...instance, project: instance.policy.id }));
  const { inventory } = new Cluster([sampleNamespace]);
  const reference = await loadReference(apart);
  const requests = sampleRequests.map((document) => ({ document, inventory }));
  const results = await evaluateOnAll(gatekeeperEvaluators(apart, program("opa"), findGator(), LINKED), requests);
  const lines = (findings) => findings.map(({ policy, message }) => `${policy}: ${message}`).sort();
  for (const [at, evaluations] of results.entries()) {
    const expected = lines(reference.findings(sampleRequests[at], inventory));
    for (const { evaluation } of evaluations) expect(lines(evaluation.findings)).toEqual(expected);
  }
});
