// What the later phases make of a mutation. test/conformance/admission-policies.test.ts compares patches with a server's.
import { mutatingPolicies } from "../../../../src/admission/checks/server-mutating-policies";
import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { createChecker } from "../../../../src/admission/pipeline";
import { stockProfile } from "../../../../src/kubernetes/profiles";
import { loadSelection } from "../../../../src/project/load-cached";
import { manifestsOf } from "../../../support/built-in-checks";
import { deployment, namespace, object, podSpec } from "../../shop";
import { malformedObjects, WRONG_VALUES } from "../../webhooks/objects";

function bound(type, name, resource, spec, binding) {
  const rule = { apiGroups: ["*"], apiVersions: ["*"], operations: spec.operations ?? ["*"], resources: [resource] };
  const own = { apiVersion: "admissionregistration.k8s.io/v1", metadata: { name } };
  return [
    { ...own, kind: `${type}AdmissionPolicy`, spec: { matchConstraints: { resourceRules: [rule] }, ...spec } },
    { ...own, kind: `${type}AdmissionPolicyBinding`, spec: { policyName: name, ...binding } },
  ];
}
const mutating = (resource, expression, { name = "mesh", binding = {}, ...spec } = {}) => {
  const mutation = expression.includes("JSONPatch")
    ? { patchType: "JSONPatch", jsonPatch: { expression } }
    : { patchType: "ApplyConfiguration", applyConfiguration: { expression } };
  return bound("Mutating", name, resource, { mutations: [mutation], ...spec }, binding);
};
const validating = (resource, expression) =>
  bound("Validating", "rule", resource, { validations: [{ expression }] }, { validationActions: ["Deny"] });

const label = (key, value = "'a'") => `Object{metadata: Object.metadata{labels: {'${key}': ${value}}}}`;
const sidecar = (fields = "") =>
  `[JSONPatch{op: 'add', path: '/spec/containers/0', value: Object.spec.containers{name: 'proxy', image: 'proxy:1'${fields}}}]`;
const PRIVILEGED = ", securityContext: Object.spec.containers.securityContext{privileged: true}";
const NEEDS_TEAM = "object.metadata.?labels.?team.hasValue()";
const BY_USER = { matchConditions: [{ name: "a", expression: "request.userInfo.username == 'a'" }] };
const CONTAINERS = ["spec", "template", "spec", "containers"];

const web = deployment(podSpec());
const baseline = namespace({ "pod-security.kubernetes.io/enforce": "baseline" });
let checker;

beforeAll(async () => {
  checker = await createChecker(await loadSelection({ only: ["api-server"] }));
}, 60_000);

const setOf = (manifests) => ({ manifests, skipped: [], errors: [] });
const check = (input, cluster, options) =>
  checker.check({
    input: setOf(manifestsOf(input)),
    cluster: setOf(manifestsOf([namespace(), ...cluster])),
    ...options,
  });
const CLEAN = { findings: [], unchecked: [] };

test("a validating policy sees the mutated object, on a version that can serve mutating policies", async () => {
  const cluster = [...mutating("deployments", label("team")), ...validating("deployments", NEEDS_TEAM)];
  expect(await check([web], cluster, { profile: stockProfile(32) })).toMatchObject(CLEAN);
  expect(await check([web], cluster, { profile: stockProfile(31) })).toMatchObject({
    findings: [{ policy: "server-admission-policies", enforcement: "deny" }],
    unchecked: [],
  });
});

test("a finding about an added field names the policy, and one about a moved field stays in its place", async () => {
  const input = deployment(podSpec({ securityContext: { capabilities: { add: ["SYS_ADMIN"] } } }));
  const { findings } = await check([input], [baseline, ...mutating("pods", sidecar(PRIVILEGED))]);
  expect(findings).toMatchObject([
    {
      policy: "pss-privileged",
      aboutPods: true,
      path: CONTAINERS,
      help: 'MutatingAdmissionPolicy "mesh" (binding "mesh") mutated each Pod first: it added spec.containers[0].',
    },
    { path: expect.arrayContaining([...CONTAINERS, 0, "capabilities"]), help: undefined },
  ]);
});

test("Pod Security does not refuse a template whose Pods a mutation repairs", async () => {
  const input = [deployment({ ...podSpec(), hostPID: true })];
  expect((await check(input, [baseline])).findings).toHaveLength(1);
  expect(
    await check(input, [baseline, ...mutating("pods", "Object{spec: Object.spec{hostPID: false}}")]),
  ).toMatchObject(CLEAN);
});

test("a mutated Pod is validated as a Pod", async () => {
  const deadline = mutating("pods", "Object{spec: Object.spec{activeDeadlineSeconds: 5}}");
  expect(await check([web], deadline)).toMatchObject(CLEAN);
  const { findings } = await check(
    [web],
    mutating("pods", sidecar(", imagePullPolicy: 'Soon', workingDir: '/', ports: [{'containerPort': 70000}]")),
  );
  const ofPods = { stage: "validation", aboutPods: true, path: CONTAINERS, help: expect.stringContaining('"mesh"') };
  expect(findings).toMatchObject([{ ...ofPods, policy: "server-schema" }, ofPods]);
});

test("no mutation repairs an object that does not decode", async () => {
  const input = { ...web, spec: { ...web.spec, replicas: "2" } };
  const { findings } = await check([input], mutating("deployments", "Object{spec: Object.spec{replicas: 2}}"));
  expect(findings).toMatchObject([{ message: "malformed: spec.replicas must be number" }]);
});

test("a quota is charged for an added container, but not again for Pods that have it", async () => {
  const quota = (used) =>
    object("ResourceQuota", "cpu", { spec: { hard: { cpu: "3" } }, status: used && { hard: { cpu: "3" }, used } });
  const input = deployment(podSpec({ resources: { requests: { cpu: "1" } } }));
  const policy = (cpu) => mutating("pods", sidecar(`, resources: {'requests': {'cpu': '${cpu}'}}`));
  expect((await check([input], [quota(), ...policy("1")])).findings).toMatchObject([
    { policy: "server-quota", enforcement: "deny", help: expect.stringContaining('"mesh"') },
  ]);
  expect((await check([input], [input, quota({ cpu: "3" }), ...policy("500m")])).findings).toMatchObject([
    { enforcement: "warn", message: expect.stringContaining("rolling update") },
  ]);
});

test("a mutated Namespace decides about its Pods", async () => {
  const policy = mutating("namespaces", label("pod-security.kubernetes.io/enforce", "'baseline'"));
  const { findings } = await check([deployment({ ...podSpec(), hostPID: true }), namespace()], policy);
  expect(findings).toMatchObject([{ stage: "pod-security" }]);
});

test("a chart's upgrade keeps what was added at its install", async () => {
  const claim = object("PersistentVolumeClaim", "data", {
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  });
  const [manifest] = manifestsOf([claim]);
  const rendered = Object.assign(manifest, { rendering: { root: "chart", releases: ["install", "upgrade"] } });
  const cluster = [
    ...mutating("persistentvolumeclaims", "Object{spec: Object.spec{storageClassName: 'fast'}}", {
      operations: ["CREATE"],
    }),
    ...validating("persistentvolumeclaims", "object.spec.storageClassName == 'fast'"),
  ];
  expect(await check([], cluster, { input: setOf([rendered]) })).toMatchObject(CLEAN);
});

test("an error denies, unless it is ignored", async () => {
  const append = "[JSONPatch{op: 'add', path: '/spec/initContainers/-', value: {'name': 'a'}}]";
  expect((await check([web], mutating("pods", append))).findings).toMatchObject([
    {
      policy: "server-mutating-policies",
      stage: "policy",
      aboutPods: true,
      message: expect.stringContaining('cannot add "/spec/initContainers/-"'),
    },
  ]);
  expect(await check([web], mutating("pods", append, { failurePolicy: "Ignore" }))).toMatchObject(CLEAN);
});

test.each([
  ["a condition", mutating("deployments", label("team"), BY_USER), "without --as"],
  ["a value", mutating("deployments", label("team", "request.userInfo.username")), "without --as"],
  [
    "parameters",
    mutating("deployments", label("team"), {
      paramKind: { apiVersion: "v1", kind: "ConfigMap" },
      binding: { paramRef: { name: "a" } },
    }),
    "parameters were not given",
  ],
  [
    "the order",
    [...mutating("deployments", label("team")), ...mutating("deployments", label("team", "'b'"), { name: "other" })],
    "before or after",
  ],
])("a mutation that depends on %s leaves unchecked only what it may change", async (_, cluster, reason) => {
  const { findings, unchecked } = await check(
    [{ ...web, spec: { ...web.spec, replicas: -1 } }],
    [...cluster, ...validating("deployments", NEEDS_TEAM)],
  );
  expect(findings).toMatchObject([{ stage: "validation", path: ["spec", "replicas"] }]);
  expect(unchecked.map(({ message }) => message).sort()).toEqual([
    expect.stringMatching(`^MutatingAdmissionPolicy .*${reason}`),
    expect.stringMatching(/^ValidatingAdmissionPolicy .*metadata.labels.*may change/),
  ]);
});

test.each([
  ["its Pods", mutating("pods", "Object{spec: Object.spec{hostPID: false}}", BY_USER)],
  ["its ReplicaSet", mutating("replicasets", "[JSONPatch{op: 'remove', path: '/spec/template/spec/hostPID'}]")],
])("a workload's denial is unchecked if a mutation of %s may remove it", async (_, cluster) => {
  const { findings, unchecked } = await check([deployment({ ...podSpec(), hostPID: true })], [baseline, ...cluster]);
  expect(findings).toEqual([]);
  expect(unchecked).toMatchObject([
    { stage: "pod-security", message: expect.stringContaining('; but MutatingAdmissionPolicy "mesh"') },
    { policy: "server-mutating-policies" },
  ]);
});

test.each([
  ["doubles the object", "'/spec/' + string(n)", "/spec", "findings", "copies more than"],
  ["nests it ever deeper", "'/spec/template/spec/a/b/c/d/e/f/g/h'", "/spec", "unchecked", "too deeply"],
])("a patch that %s ends quickly", async (_, path, from, list, reason) => {
  const expression = `[${[...Array(60).keys()]}].map(n, JSONPatch{op: 'copy', from: '${from}', path: ${path}})`;
  expect((await check([web], mutating("deployments", expression)))[list]).toMatchObject([
    { message: expect.stringContaining(reason) },
  ]);
});

test("whether an object has annotations to add to depends on how it is applied", async () => {
  const cluster = mutating("deployments", "[JSONPatch{op: 'add', path: '/metadata/annotations/a', value: 'b'}]");
  expect(await check([web], cluster)).toMatchObject({
    findings: [],
    unchecked: [{ message: expect.stringContaining("--apply") }],
  });
  expect((await check([web], cluster, { apply: { mode: "create" } })).findings).toMatchObject([
    { enforcement: "deny" },
  ]);
});

test("it does not matter whether a mutation that changes nothing applies", async () => {
  expect(await check([web], mutating("pods", label("app", "'web'"), BY_USER))).toMatchObject(CLEAN);
});

test("without its CRD, only a custom resource's metadata can be merged", async () => {
  const gear = { ...object("Gear", "a", { spec: {} }), apiVersion: "example.com/v1" };
  const ofPolicies = async (expression) =>
    (await check([gear], [...mutating("gears", expression), ...validating("gears", NEEDS_TEAM)])).unchecked.filter(
      ({ stage }) => stage === "policy",
    );
  expect(await ofPolicies(label("team"))).toEqual([]);
  expect(await ofPolicies("Object{spec: Object.spec{size: 1}}")).toMatchObject([
    { message: expect.stringContaining("give its CRD") },
  ]);
});

test.each(WRONG_VALUES)("nothing is thrown when any field is %j", (odd) => {
  const cluster = [
    ...mutating("*", label("a")),
    ...mutating("*", sidecar(), { name: "b" }),
    ...mutating("*", "", { name: "c", mutations: [odd, { patchType: "JSONPatch", jsonPatch: odd }], variables: odd }),
  ];
  expect(() =>
    mutatingPolicies(admissionContextOf(manifestsOf(malformedObjects(odd)), manifestsOf(cluster), undefined)),
  ).not.toThrow();
});
