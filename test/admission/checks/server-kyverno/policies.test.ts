import { kyvernoPolicies } from "../../../../src/admission/checks/server-kyverno";
import { checkFindings } from "../../../support/built-in-checks";
import { WRONG_VALUES, deployment, namespace, object, pod, rule, wants } from "../../webhooks/objects";

const validations = [
  { expression: "has(object.metadata.labels) && 'team' in object.metadata.labels", message: "no team" },
];

const validatingPolicy = (spec = {}, kind = "ValidatingPolicy") => ({
  apiVersion: "policies.kyverno.io/v1",
  kind,
  metadata: { name: "site", namespace: "other" },
  spec: { matchConstraints: { resourceRules: [rule()] }, validations, ...spec },
});
const clusterPolicy = (fields = {}, spec = {}, metadata = {}) => ({
  apiVersion: "kyverno.io/v1",
  kind: "ClusterPolicy",
  metadata: { name: "site", ...metadata },
  spec: {
    validationFailureAction: "Enforce",
    rules: [
      { name: "team", match: any({ kinds: ["Pod"] }), validate: { cel: { expressions: validations } }, ...fields },
    ],
    ...spec,
  },
});
const any = (resources) => ({ any: [{ resources }] });
const matching = (resources) => clusterPolicy({ match: any({ kinds: ["Pod"], ...resources }) });

const outcomes = (input, ...cluster) =>
  checkFindings(kyvernoPolicies, [input], { cluster })
    .map(({ level, aboutPods }) => level + (aboutPods ? " for its Pods" : ""))
    .join();

test("a denial names the policy and its rule, and points into a workload's template", () => {
  expect(checkFindings(kyvernoPolicies, [deployment()], { cluster: [clusterPolicy()] })).toMatchObject([
    {
      path: "spec.template.metadata.labels",
      message: 'ClusterPolicy "site" (rule "team") would deny this Deployment: no team',
    },
  ]);
});

describe.each([
  ["ValidatingPolicy", validatingPolicy(), validatingPolicy({ autogen: { podControllers: { controllers: [] } } })],
  [
    "ClusterPolicy",
    clusterPolicy(),
    clusterPolicy({}, {}, { annotations: { "pod-policies.kyverno.io/autogen-controllers": "none" } }),
  ],
])("a %s for Pods", (_, policy, notExtended) => {
  const cronJob = { ...object("batch/v1", "CronJob"), spec: { jobTemplate: { spec: deployment({ team: "a" }).spec } } };

  test("is extended to their controllers", () => {
    const inputs = [pod(), pod({ team: "a" }), deployment(), deployment({ team: "a" }), cronJob];
    expect(inputs.map((input) => outcomes(input, policy))).toEqual(["deny", "", "deny", "", ""]);
  });

  test("still refuses their Pods where it is not", () => {
    expect(outcomes(deployment(), notExtended)).toBe("deny for its Pods");
  });

  test("may not apply to what Kyverno filters or excepts", () => {
    const exception = { ...object("kyverno.io/v2", "PolicyException"), spec: { exceptions: [{ policyName: "site" }] } };
    expect(outcomes(pod(), policy, exception)).toBe("unchecked");
    expect(outcomes({ ...pod(), metadata: { name: "a", namespace: "kube-system" } }, policy)).toBe("unchecked");
  });
});

test.each([
  ["Audit", validatingPolicy({ validationActions: ["Audit"] }), "dryrun"],
  ["no admission", validatingPolicy({ evaluation: { admission: { enabled: false } } }), ""],
  ["another namespace", validatingPolicy({}, "NamespacedValidatingPolicy"), ""],
  [
    "Kyverno's own functions",
    validatingPolicy({ validations: [{ expression: "image('a').tag() == ''" }] }),
    "unchecked",
  ],
  ["an error", validatingPolicy({ validations: [{ expression: "object.none == 1" }] }), "unchecked"],
  ["images", validatingPolicy({}, "ImageValidatingPolicy"), "unchecked"],
  ["a pattern", clusterPolicy({ validate: { pattern: {} } }), "unchecked"],
  ["JMESPath", clusterPolicy({ preconditions: {} }), "unchecked"],
  ["a CEL precondition", clusterPolicy({ celPreconditions: [{ expression: "false" }] }), ""],
  ["the default action", clusterPolicy({}, { validationFailureAction: undefined }), "dryrun"],
  [
    "the rule's own action",
    clusterPolicy({ validate: { failureAction: "Audit", cel: { expressions: validations } } }, { emitWarning: true }),
    "warn",
  ],
  ["a kind with its version", matching({ kinds: ["v1/Pod"] }), "deny"],
  ["every kind", matching({ kinds: ["*"] }), "deny"],
  ["every subresource", matching({ kinds: ["Pod/*"] }), "deny"],
  ["a subresource", matching({ kinds: ["Pod/exec"] }), ""],
  ["another group", matching({ kinds: ["example.com/*/Pod"] }), ""],
  ["a glob of namespaces", matching({ namespaces: ["m?"] }), "deny"],
  ["other names", matching({ names: ["b*"] }), ""],
  ["another operation", matching({ operations: ["UPDATE"] }), ""],
  ["other labels", matching({ selector: wants("on") }), ""],
  ["a Namespace that was not given", matching({ namespaceSelector: wants("on") }), "unchecked"],
  ["an exclusion", clusterPolicy({ exclude: any({ namespaces: ["ml"] }) }), ""],
  ["an exclusion by role", clusterPolicy({ exclude: { clusterRoles: ["cluster-admin"] } }), "unchecked"],
  [
    "all of two filters",
    clusterPolicy({ match: { all: [{ resources: { kinds: ["Pod"] } }, { resources: { names: ["b"] } }] } }),
    "",
  ],
  ["the older form of match", clusterPolicy({ match: { resources: { kinds: ["Pod"] } } }), "deny"],
])("with %s", (_, policy, outcome) => {
  expect(outcomes(pod(), policy)).toBe(outcome);
});

test("a Namespace that was given decides its selector", () => {
  const policy = matching({ namespaceSelector: wants("on") });
  expect([{ on: "true" }, {}].map((labels) => outcomes(pod(), policy, namespace(labels)))).toEqual(["deny", ""]);
});

test("a namespaceSelector never matches a Namespace", () => {
  expect(outcomes(namespace({ on: "true" }), matching({ kinds: ["Namespace"], namespaceSelector: wants("on") }))).toBe(
    "",
  );
});

test("a mutation that may mend the object prevents a denial", () => {
  const mutation = clusterPolicy({ validate: undefined, mutate: {} }, {}, { name: "add-team" });
  expect(outcomes(pod(), clusterPolicy(), mutation)).toBe("unchecked,unchecked");
});

test.each(WRONG_VALUES)("nothing is thrown when any field is %j", (odd) => {
  const resources = { kinds: odd, names: [odd], selector: odd, annotations: odd, namespaces: [odd] };
  const cluster = [
    clusterPolicy({ match: any(resources), exclude: odd, validate: { cel: { expressions: [odd] } } }),
    clusterPolicy({}, { rules: [odd] }, { name: "b" }),
    validatingPolicy({ validations: [odd], autogen: odd }),
    { ...validatingPolicy(), metadata: { name: "b" }, spec: odd },
  ];
  expect(() => checkFindings(kyvernoPolicies, [pod(odd), deployment()], { cluster })).not.toThrow();
});

test("a later rule may not run if only one is applied", () => {
  const [own] = clusterPolicy().spec.rules;
  const rules = [{ ...own, name: "first", validate: { cel: { expressions: [{ expression: "true" }] } } }, own];
  expect(outcomes(pod(), clusterPolicy({}, { rules, applyRules: "One" }))).toBe("unchecked");
});
