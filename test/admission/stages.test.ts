import { join } from "node:path";
import { customApiVersions } from "../../src/commands/check/custom-api-versions";
import { references } from "../../src/admission/checks/server-references";
import { applySetsOf } from "../../src/admission/context/apply-sets";
import { admissionContextOf } from "../../src/admission/context/submissions";
import { checkPaths } from "../support/check";
import { manifestsOf } from "../support/deploy";
import { folderWith } from "../support/folders";

const policies = join(__dirname, "../field-reports/fixtures/policies");
const object = (kind, name, rest = {}) => ({ apiVersion: "v1", kind, metadata: { name, namespace: "shop" }, ...rest });
const namespace = (labels = {}) => ({ apiVersion: "v1", kind: "Namespace", metadata: { name: "shop", labels } });
const podSpec = (container = {}) => ({ containers: [{ name: "web", image: "web:1", ...container }] });
const deployment = (spec) => ({
  ...object("Deployment", "web"),
  apiVersion: "apps/v1",
  spec: {
    replicas: 2,
    selector: { matchLabels: { app: "web" } },
    template: { metadata: { labels: { app: "web" } }, spec },
  },
});

function check(input, cluster, { rules = [], ...options } = {}) {
  const list = (items) => JSON.stringify({ kind: "List", items }, null, 1);
  const folder = folderWith({ "input.json": list(input), "cluster.json": list(cluster) });
  const only = ["api-server", ...rules];
  return checkPaths([join(folder, "input.json")], {
    policies,
    only,
    cluster: [join(folder, "cluster.json")],
    ...options,
  });
}

test("no refusal hides another, and they come in the server's order", async () => {
  const input = [deployment(podSpec({ securityContext: { privileged: true }, ports: [{ containerPort: 70000 }] }))];
  const cluster = [
    namespace({ "pod-security.kubernetes.io/enforce": "baseline" }),
    object("ResourceQuota", "few", { spec: { hard: { pods: "1" } } }),
  ];
  const { denials } = await check(input, cluster, { as: "ines", rules: ["ceiling"] });
  expect(denials.map(({ stage, aboutPods = false }) => [stage, aboutPods])).toEqual([
    ["authorization", false],
    ["validation", false],
    ["pod-security", true],
    ["policy", false],
    ["policy", false],
    ["quota", true],
  ]);
});

test("a namespace's warn label gives warnings, for what its enforce label lets through", async () => {
  const labels = { "pod-security.kubernetes.io/enforce": "baseline", "pod-security.kubernetes.io/warn": "restricted" };
  const { denials, warnings } = await check([deployment({ ...podSpec(), hostPID: true })], [namespace(labels)]);
  expect(denials.map(({ policy }) => policy)).toEqual(["pss-host-namespaces"]);
  expect(warnings.map(({ policy }) => policy).sort()).toEqual([
    "pss-drop-capabilities",
    "pss-privilege-escalation",
    "pss-run-as-non-root",
    "pss-seccomp-required",
  ]);
});

test("a workload is judged as it is stored, and again as the Pods that it creates", async () => {
  const input = [deployment(podSpec({ resources: { limits: { cpu: 0.5 } } }))];
  expect((await check(input, [namespace()], { rules: ["shows"] })).findings).toMatchObject([
    { message: "web requests , args undefined", aboutPods: false },
    { message: "web requests cpu=500m, args undefined", aboutPods: true },
  ]);
  expect((await check(input, [namespace()], { rules: ["shows"], defaults: false })).findings).toHaveLength(1);
});

test("a LimitRange's default limit can make a valid template's Pods invalid", async () => {
  const range = object("LimitRange", "small", { spec: { limits: [{ type: "Container", default: { cpu: "500m" } }] } });
  const spec = podSpec({ resources: { requests: { cpu: "700m" } } });
  const { denials } = await check([deployment(spec), object("Pod", "bare", { spec })], [namespace(), range]);
  expect(denials).toMatchObject([
    { name: "web", policy: "server-limit-range", aboutPods: true },
    { name: "bare", policy: "server-limit-range" },
  ]);
});

test("a wrong type is one finding, however many stages read the field", async () => {
  const { findings } = await check([deployment(podSpec({ resources: [] }))], [namespace()], { rules: ["ceiling"] });
  expect(findings).toMatchObject([
    { policy: "server-schema", message: "malformed: spec.template.spec.containers[0].resources must be object" },
  ]);
});

test("a missing field is one finding", async () => {
  const input = deployment(podSpec({ livenessProbe: { httpGet: { path: "/" } } }));
  delete input.spec.selector;
  expect((await check([input], [namespace()])).findings.map(({ message }) => message)).toEqual([
    "spec.selector is required; add it",
    "spec.template.spec.containers[0].livenessProbe.httpGet.port is required; add it",
  ]);
});

test("a chart is told of the versions that the cluster's CRDs serve", async () => {
  const versions = [
    { name: "v1", served: true },
    { name: "v0", served: false },
  ];
  const definition = {
    ...object("CustomResourceDefinition", "gears.example.com"),
    apiVersion: "apiextensions.k8s.io/v1",
    spec: { group: "example.com", names: { kind: "Gear" }, versions },
  };
  expect(await customApiVersions(manifestsOf([definition]), undefined)).toEqual([
    "example.com/v1",
    "example.com/v1/Gear",
  ]);
});

describe("an object that is referred to", () => {
  const pod = object("Pod", "web", { spec: { ...podSpec(), serviceAccountName: "runner" } });
  const remarks = (cluster, listed = []) =>
    references(admissionContextOf(manifestsOf([pod]), manifestsOf(cluster), undefined, new Set(listed))).map(
      ({ level, path }) => `${level} ${path.at(-1)}`,
    );

  test("is missing only where the cluster's objects of its kind are all known", () => {
    expect(remarks([])).toEqual(["unchecked namespace"]);
    expect(remarks([namespace()])).toEqual([]);
    expect(remarks([], ["Namespace", "ServiceAccount"])).toEqual(["deny namespace", "deny serviceAccountName"]);
    expect(remarks([namespace(), object("ServiceAccount", "runner")], ["Namespace", "ServiceAccount"])).toEqual([]);
  });

  test("is of no use while it is being deleted", () => {
    expect(remarks([{ ...namespace(), status: { phase: "Terminating" } }])).toEqual(["deny namespace"]);
  });
});

describe("overlays", () => {
  const built = (root, name, value = root) => ({
    ...manifestsOf([object("ConfigMap", name, { data: { value } })])[0],
    rendering: root && { root },
  });
  const rollouts = (...input) =>
    applySetsOf(input).map(({ manifests, guessed }) => [manifests.map(({ rendering }) => rendering?.root), guessed]);

  test("that make the same object differently are applied apart, each with all that does not clash", () => {
    expect(rollouts(built("dev", "a"), built("prod", "a"), built("infra", "b"), built(undefined, "c"))).toEqual([
      [["dev", "infra", undefined], []],
      [["prod", "infra", undefined], []],
    ]);
  });

  test("that share an identical object are applied together", () => {
    expect(rollouts(built("app", "a", "same"), built("platform", "a", "same"))).toEqual([[["app", "platform"], []]]);
  });

  test("are paired by name, and any other pairing is called a guess", () => {
    const input = [built("apps/dev", "a"), built("apps/prod", "a"), built("infra/prod", "b"), built("infra/test", "b")];
    expect(rollouts(...input)).toEqual([
      [["apps/prod", "infra/prod"], []],
      [
        ["apps/dev", "infra/test"],
        ["apps/dev", "infra/test"],
      ],
    ]);
  });
});

describe("a checked Namespace without the cluster's Pod Security label", () => {
  const input = [namespace(), object("Pod", "web", { spec: { ...podSpec(), hostPID: true } })];
  const labelled = namespace({ "pod-security.kubernetes.io/enforce": "baseline" });
  const live = (annotations = {}) => ({ ...labelled, metadata: { ...labelled.metadata, uid: "1", annotations } });
  const found = async (manifests, cluster) =>
    (await check(manifests, cluster)).findings.map(({ policy, enforcement }) => `${enforcement} ${policy}`);

  test("keeps it, as an apply does, where someone else set it on a live object", async () => {
    expect(await found(input, [live()])).toEqual(["deny pss-host-namespaces"]);
  });

  test("otherwise replaces it, with a warning", async () => {
    const ours = { "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(labelled) };
    expect(await found(input, [live(ours)])).toEqual(["warn server-lost-level"]);
    expect(await found(input, [labelled])).toEqual(["warn server-lost-level"]);
    expect(await found([labelled, ...input], [])).toEqual(["warn server-lost-level"]);
  });
});
