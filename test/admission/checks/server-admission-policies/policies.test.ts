// What is decided offline, and what is not. test/conformance/admission-policies.test.ts compares verdicts with a server.
import { admissionPolicies } from "../../../../src/admission/checks/server-admission-policies";
import { checkFindings } from "../../../support/built-in-checks";
import { checkPaths } from "../../../support/check";
import { folderWith } from "../../../support/folders";
import {
  WRONG_VALUES,
  anything,
  binding,
  configuration,
  deployment,
  malformedObjects,
  namespace,
  object,
  pod,
  policy,
  review,
  rule,
  wants,
} from "../../webhooks/objects";

const validating = (expression, { rules = [anything], spec = {}, bound = {} } = {}) => {
  const [own, ownBinding] = [policy({ resourceRules: rules }), binding()];
  return [
    { ...own, spec: { ...own.spec, validations: [{ expression }], ...spec } },
    { ...ownBinding, spec: { ...ownBinding.spec, ...bound } },
  ];
};
const findings = (input, cluster, user) => checkFindings(admissionPolicies, [input], { cluster, user });
const forPods = { rules: [rule()] };
const forDeployments = { rules: [rule({ apiGroups: ["apps"], resources: ["deployments"], operations: ["*"] })] };
const live = (one, annotations) => ({ ...one, metadata: { ...one.metadata, uid: "1", annotations } });
const service = (spec) => ({ ...object("v1", "Service"), spec: { ports: [{ port: 80 }], ...spec } });
const withParams = (paramRef, paramKind = { apiVersion: "v1", kind: "ConfigMap" }) => ({
  spec: { paramKind },
  bound: { paramRef },
});

test("a denial names the policy and its binding, and points at the field", () => {
  expect(findings(pod({ app: "a" }), validating("has(object.metadata.labels.team)"))).toMatchObject([
    {
      level: "deny",
      path: "metadata.labels.team",
      message:
        'ValidatingAdmissionPolicy "limits" (binding "bound") would deny this Pod: failed expression: has(object.metadata.labels.team)',
    },
  ]);
});

test("a policy for Pods reaches those of a workload", () => {
  expect(findings(deployment(), validating("object.spec.restartPolicy == 'Never'", forPods))).toMatchObject([
    { level: "deny", aboutPods: true, path: "spec.template.spec.restartPolicy" },
  ]);
});

test.each([
  ["the user", pod(), validating("request.userInfo.username != 'a'"), "without --as"],
  [
    "the user, in a variable",
    pod(),
    validating("variables.a || true", {
      spec: { variables: [{ name: "a", expression: "request.userInfo.username == 'a'" }] },
    }),
    "without --as",
  ],
  ["the authorizer", pod(), validating("authorizer.group('').resource('pods').check('get').allowed()"), "authorizer"],
  ["a Namespace", pod(), validating("has(namespaceObject.metadata.labels)"), 'Namespace "ml", which was not given'],
  ["the server's fields", pod(), validating("has(object.metadata.uid)"), "metadata.uid, which the server sets"],
  [
    "a controller's labels",
    deployment(),
    validating("object.metadata.labels.all(key, key != 'a')", forPods),
    "controller",
  ],
  ["a Pod's name", deployment(), validating("object.metadata.name == 'a'", forPods), "controller"],
  ["the defaults of an unknown kind", object("example.com/v1", "Widget"), validating("has(object.spec)"), "CRD"],
  ["parameters", pod(), validating("true", withParams({ name: "p" })), 'add the ConfigMap "p" with --cluster'],
  [
    "another version",
    object("autoscaling/v2", "HorizontalPodAutoscaler"),
    validating("true", { rules: [{ ...anything, apiVersions: ["v1"] }] }),
    "another version",
  ],
  [
    "a Service's address",
    service({}),
    validating("object.spec.clusterIP != 'None'"),
    "spec.clusterIP, which the server",
  ],
  ["a Service's families", service({ clusterIP: "None" }), validating("!has(object.spec.ipFamilies)"), "ipFamilies"],
  ["a node port", service({ type: "NodePort" }), validating("!has(object.spec.ports[0].nodePort)"), "nodePort"],
  [
    "a Job's selector",
    { ...deployment(), ...object("batch/v1", "Job") },
    validating("has(object.spec.selector)", { rules: [{ ...anything, resources: ["jobs"] }] }),
    "spec.selector",
  ],
  [
    "a mutation of the workload",
    deployment(),
    [...validating("false", forPods), { ...configuration(forDeployments), kind: "MutatingWebhookConfiguration" }],
    "may change the object first",
  ],
  [
    "Gatekeeper's mutation",
    pod(),
    [...validating("false"), object("mutations.gatekeeper.sh/v1", "AssignMetadata")],
    "AssignMetadata",
  ],
  [
    "Kyverno's mutation",
    pod(),
    [
      ...validating("false"),
      {
        ...object("kyverno.io/v1", "ClusterPolicy"),
        spec: { rules: [{ match: { resources: { kinds: ["Pod"] } }, mutate: {} }] },
      },
    ],
    "ClusterPolicy",
  ],
  ["a misspelt expression", pod(), validating("", { spec: { validations: [{ rule: "false" }] } }), "has an expression"],
  [
    "validations that are no list",
    pod(),
    validating("", { spec: { validations: { expression: "false" } } }),
    "not a list",
  ],
  ["a function", pod(), validating("isPrime(7)"), "isPrime()"],
  [
    "a variable that reads itself",
    pod(),
    validating("variables.a", { spec: { variables: [{ name: "a", expression: "variables.a" }] } }),
    'variables has no field "a"',
  ],
  [
    "a condition",
    pod(),
    validating("false", { spec: { matchConditions: [{ expression: "request.userInfo.username == 'a'" }] } }),
    "without --as",
  ],
  [
    "a selector",
    pod(),
    validating("false", { bound: { matchResources: { namespaceSelector: wants("on") } } }),
    "whether it applies",
  ],
  [
    "a mutation",
    pod(),
    [...validating("false"), { ...configuration({}), kind: "MutatingWebhookConfiguration" }],
    "may change the object",
  ],
])("what depends on %s is unchecked, with the reason", (_, input, cluster, reason) => {
  expect(findings(input, cluster)).toMatchObject([{ level: "unchecked", message: expect.stringContaining(reason) }]);
});

test.each([
  ["a gap that it never reads", validating("object.kind == 'Pod' || request.userInfo.username == 'a'")],
  [
    "a condition that cannot be decided",
    validating("true", { spec: { matchConditions: [{ expression: "request.userInfo.username == 'a'" }] } }),
  ],
  [
    "a selector that cannot be decided",
    validating("true", { bound: { matchResources: { namespaceSelector: wants("on") } } }),
  ],
  ["a Namespace's name", validating("namespaceObject.metadata.name == 'ml'")],
  ["a Namespace's automatic label", [namespace(), ...validating("namespaceObject.metadata.labels.size() == 1")]],
])("an object that passes is not unchecked for %s", (_, cluster) => {
  expect(findings(pod(), cluster)).toEqual([]);
});

test("an update has the stored object, and an AdmissionReview its own request", () => {
  const cluster = validating("oldObject == null || oldObject.metadata.labels.a == object.metadata.labels.a");
  expect(findings(pod({ a: "1" }), [pod({ a: "1" }), ...cluster])).toEqual([]);
  expect(findings(pod({ a: "2" }), [pod({ a: "1" }), ...cluster])).toMatchObject([{ level: "deny" }]);
  const request = review({ operation: "CREATE", userInfo: { username: "a" }, object: pod() });
  expect(findings(request, validating("request.userInfo.username != 'a'"))).toMatchObject([{ level: "deny" }]);
});

describe("the authorizer", () => {
  const rbac = (kind, rest) => ({
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind,
    metadata: { name: "read" },
    ...rest,
  });
  const role = rbac("ClusterRole", { rules: [{ apiGroups: [""], resources: ["secrets"], verbs: ["get"] }] });
  const grant = rbac("ClusterRoleBinding", {
    roleRef: { kind: "ClusterRole", name: "read" },
    subjects: [{ kind: "User", name: "ines" }],
  });
  const may = (verb) => validating(`authorizer.group('').resource('secrets').check('${verb}').allowed()`);

  test.each([
    ["allows what is granted", [role, grant, ...may("get")], []],
    ["refuses what is not", [role, grant, ...may("list")], ["deny"]],
    ["is not known without bindings", [role, ...may("list")], ["unchecked"]],
    ["is not known without a bound role", [grant, ...may("list")], ["unchecked"]],
  ])("%s", (_, cluster, levels) => {
    expect(findings(pod(), cluster, { name: "ines", groups: [] }).map(({ level }) => level)).toEqual(levels);
  });
});

test("a custom resource without a conversion webhook is converted to the policy's version", () => {
  const version = (name) => ({ name, served: true, schema: { openAPIV3Schema: { type: "object" } } });
  const definition = (conversion) => ({
    ...object("apiextensions.k8s.io/v1", "CustomResourceDefinition"),
    spec: { group: "example.com", names: { kind: "Gear" }, versions: ["v1", "v2"].map(version), conversion },
  });
  const cluster = validating("object.apiVersion != 'example.com/v1' || request.requestKind.version != 'v2'", {
    rules: [{ ...anything, apiVersions: ["v1"] }],
  });
  const levelUnder = (strategy) =>
    findings(object("example.com/v2", "Gear"), [definition({ strategy }), ...cluster])[0].level;
  expect(["None", "Webhook"].map(levelUnder)).toEqual(["deny", "unchecked"]);
});

test("an apply removes what the previous manifest had", () => {
  const old = pod({ a: "1" });
  const applied = live(old, { "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(old) });
  for (const state of [old, applied])
    expect(findings(pod(), [state, ...validating("has(object.metadata.labels)")])).toMatchObject([{ level: "deny" }]);
});

test("a policy sees what an apply keeps of the live object", () => {
  expect(findings(pod(), [live(pod({ a: "b" })), ...validating("object.metadata.labels.a == 'b'")])).toEqual([]);
  const scaled = live({ ...deployment(), spec: { ...deployment().spec, replicas: 5 } });
  const policy = validating("object.spec.replicas < 5", forDeployments);
  expect(findings(deployment(), [scaled, ...policy])).toMatchObject([{ level: "deny" }]);
});

test("a Helm hook is created again, and not updated", () => {
  const hook = { ...pod(), metadata: { ...pod().metadata, annotations: { "helm.sh/hook": "test" } } };
  expect(findings(hook, [hook, ...validating("request.operation == 'CREATE' && oldObject == null")])).toEqual([]);
});

test.each([
  [
    "nested loops",
    `${[..."abcdefgh"].map((name) => `[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].all(${name}, `).join("")}true${")".repeat(8)}`,
    "deny",
    "costs more than the server's limit",
  ],
  ["a list that doubles", `[[1]]${".map(all, all + all)".repeat(40)}.size() == 1`, "unchecked", "too large"],
])("a hostile expression ends quickly: %s", (_, expression, level, reason) => {
  expect(findings(pod(), validating(expression))).toMatchObject([{ level, message: expect.stringContaining(reason) }]);
});

test.each([
  [["api-server"], [], ["server-admission-policies"]],
  [["server-webhooks"], ["server-webhooks"], []],
])("under %j, server-webhooks reports only what is not evaluated", async (only, ofUnchecked, ofDenials) => {
  const documents = [
    object("v1", "ConfigMap"),
    ...validating("false", { rules: [rule({ resources: ["configmaps"] })] }),
  ];
  const folder = folderWith({ "a.yaml": documents.map((one) => JSON.stringify(one)).join("\n") });
  const { unchecked, denials } = await checkPaths([folder], { only });
  expect([unchecked, denials].map((all) => all.map((one) => one.policy))).toEqual([ofUnchecked, ofDenials]);
});

test("the check counts as a policy only if there is something for it to evaluate", async () => {
  const countFor = async (...documents) => {
    const folder = folderWith({ "a.yaml": documents.map((one) => JSON.stringify(one)).join("\n") });
    return (await checkPaths([folder], { only: ["server-admission-policies"] })).policies;
  };
  expect([await countFor(pod()), await countFor(pod(), ...validating("true"))]).toEqual([0, 1]);
});

test.each(WRONG_VALUES)("nothing is thrown when any field is %j", (odd) => {
  const fields = ["validations", "variables", "matchConditions", "auditAnnotations", "paramKind"];
  const cluster = fields.flatMap((field) =>
    [odd, [odd]].map((value) => validating("true", { spec: { [field]: value }, bound: { paramRef: odd } })),
  );
  for (const one of cluster)
    expect(() => checkFindings(admissionPolicies, malformedObjects(odd), { cluster: one })).not.toThrow();
});

test("a Service is not given a node port that it cannot have", () => {
  const spec = { type: "LoadBalancer", allocateLoadBalancerNodePorts: false };
  expect(findings(service(spec), validating("!has(object.spec.ports[0].nodePort)"))).toEqual([]);
});

test("an object that is applied client-side has annotations", () => {
  const cluster = validating("!('a' in object.metadata.annotations)");
  const levels = (mode) =>
    checkFindings(admissionPolicies, [pod()], { cluster, apply: { mode } }).map(({ level }) => level);
  expect([levels("client-side"), levels("server-side")]).toEqual([[], ["deny"]]);
});
