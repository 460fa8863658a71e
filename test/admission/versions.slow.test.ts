import { join } from "node:path";
import { createChecker } from "../../src/admission/pipeline";
import { stockProfile } from "../../src/kubernetes/profiles";
import { joinSets } from "../../src/manifests";
import { loadSelection } from "../../src/project/load-cached";
import { memoized } from "../../src/support/memo";
import { chartFile, repositoryWith } from "../commands/check/support";
import { manifestsOf } from "../support/built-in-checks";
import { contentsOf } from "../support/folders";

const object = (apiVersion, kind, rest = {}) => ({ apiVersion, kind, metadata: { name: "a" }, ...rest });
const pod = (container = {}, spec = {}) =>
  object("v1", "Pod", { spec: { containers: [{ name: "c", image: "i:1", ...container }], ...spec } });
const namespace = (level, version = "latest") => ({
  ...object("v1", "Namespace"),
  metadata: {
    name: "default",
    labels: { "pod-security.kubernetes.io/enforce": level, "pod-security.kubernetes.io/enforce-version": version },
  },
});

const checkerFor = memoized(async (kubeVersion) =>
  createChecker(await loadSelection({ only: ["api-server"], kubeVersion })),
);

async function reportOn(minor, input, { cluster = [], ...reported } = {}) {
  const profile = { ...stockProfile(minor), ...reported };
  const setOf = (objects) => joinSets([{ manifests: manifestsOf(objects) }]);
  const checker = await checkerFor(profile.version);
  const { findings, unchecked } = await checker.check({
    input: setOf([input]),
    cluster: setOf([namespace("privileged"), ...cluster]),
    profile,
  });
  return [...findings, ...unchecked].map(({ enforcement = "unchecked", message }) => `${enforcement}: ${message}`);
}

const WORKLOAD_REF = pod({}, { workloadRef: { name: "a" } });
const HOST_PROBE = pod({ livenessProbe: { tcpSocket: { host: "example.com", port: 80 } } });
const BASELINE = { cluster: [namespace("baseline")] };
const claim = (storage, rest) =>
  object("v1", "PersistentVolumeClaim", {
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage } } },
    ...rest,
  });
const GROWING = { cluster: [claim("3Gi", { status: { capacity: { storage: "1Gi" } } })] };
const job = (cpu) => {
  const { spec } = pod({ resources: { limits: { cpu } } }, { restartPolicy: "Never" });
  return object("batch/v1", "Job", { spec: { suspend: true, template: { spec } } });
};

test.each([
  [
    31,
    object("resource.k8s.io/v1", "DeviceClass", { spec: {} }),
    /^deny: Kubernetes 1.31 has no kind .* served from 1.34$/,
  ],
  [31, pod({ lifecycle: { preStop: { sleep: { seconds: 0 } } } }), /^deny: .* too short before Kubernetes 1.33/],
  [33, pod({ lifecycle: { preStop: { sleep: { seconds: 0 } } } }), undefined],
  [31, pod({}, { resources: {} }), /^deny: unknown field spec.resources; it is new in Kubernetes 1.32/],
  [32, pod({}, { hostUsers: false, hostPID: true }), /^warn: spec.hostUsers has no effect in Kubernetes 1.32.* 1.33$/],
  [32, pod({}, { hostUsers: true }), undefined],
  [
    31,
    object("flowcontrol.apiserver.k8s.io/v1beta3", "FlowSchema", {
      spec: { priorityLevelConfiguration: { name: "a" } },
    }),
    undefined,
  ],
  [30, object("flowcontrol.apiserver.k8s.io/v1beta2", "FlowSchema"), /^deny: .* use apiVersion: \S+\/v1$/],
  [
    31,
    object("flowcontrol.apiserver.k8s.io/v1beta3", "PriorityLevelConfiguration", { spec: { type: "Free" } }),
    /^deny: spec.type cannot be "Free"/,
  ],
  [31, claim("2Gi"), /^deny: .* a volume cannot shrink/, GROWING],
  [32, claim("2Gi"), undefined, GROWING],
  [33, HOST_PROBE, undefined, { cluster: [namespace("baseline", "v1.34")] }],
  [34, HOST_PROBE, /^deny: .*Pod Security level baseline/, BASELINE],
  [32, pod({ securityContext: { procMount: "Unmasked" } }), /^warn: .*procMount has no effect/, BASELINE],
  [34, WORKLOAD_REF, /^deny: unknown field spec.workloadRef/],
  [35, WORKLOAD_REF, /^unchecked: the field spec.workloadRef is not in Kubernetes 1.34, .* may be in 1.35/],
  [35, pod({}, { tolerations: [{ key: "a", operator: "Gt", value: "1" }] }), /^unchecked: the value "Gt"/],
  [35, pod({ imagePullPolicy: "always" }), /^deny: .* it is spelt "Always"/],
  [35, pod({ name: "C" }, { hostUsers: false }), /^deny: container name "C"/],
  [35, pod({ securityContext: { procMount: "Unmasked" } }, { hostUsers: false }), undefined, BASELINE],
  [36, object("admissionregistration.k8s.io/v1", "MutatingAdmissionPolicy"), /^unchecked: the kind "Mutating/],
  [36, object("policy/v1beta1", "PodDisruptionBudget"), /^deny: .* was removed in Kubernetes 1.25/],
  [35, object("storage.k8s.io/v1alpha1", "VolumeAttributesClass"), /^deny: .* was removed in Kubernetes 1.35/],
  [35, object("resource.k8s.io/v1alpha2", "ResourceClass"), /^deny: Kubernetes 1.35 has no kind/],
  [36, job("2"), /^unchecked: .* 1.36 may allow it$/, { cluster: [job("1")] }],
])("%#: Kubernetes 1.%i", async (minor, input, expected, options = {}) => {
  expect(await reportOn(minor, input, options)).toEqual(expected ? [expect.stringMatching(expected)] : []);
});

test.each([30, 34])("1.%i does not validate a volume that a claim template replaces", async (minor) => {
  const volumes = ["data", "data", "logs"].map((name) => ({ name, nfs: { server: "a", path: "relative" } }));
  const labels = { app: "a" };
  const spec = {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: pod({}, { volumes }).spec },
    volumeClaimTemplates: [{ ...claim("1Gi"), metadata: { name: "data" } }],
  };
  const report = await reportOn(minor, object("apps/v1", "StatefulSet", { spec }));
  expect(report).toEqual([
    expect.stringMatching(/^warn: .*volumes\[1\] has the same name .* server-side apply/),
    expect.stringMatching(/^deny: volume "logs": nfs.path/),
  ]);
});

test.each(["fileKeyRef", "vaultRef"])("a newer server may take %s as a variable's source", async (source) => {
  const report = await reportOn(35, pod({ env: [{ name: "A", valueFrom: { [source]: { key: "a" } } }] }));
  expect(report).toEqual([expect.stringMatching(/^unchecked: /), expect.stringMatching(/^unchecked: /)]);
});

describe("a cluster's own OpenAPI", () => {
  const reference = (name) => ({ allOf: [{ $ref: `#/components/schemas/io.k8s.api.core.v1.${name}` }] });
  const schemas = {
    "io.k8s.api.core.v1.Pod": {
      type: "object",
      "x-kubernetes-group-version-kind": [{ group: "", version: "v1", kind: "Pod" }],
      properties: { apiVersion: {}, kind: {}, metadata: {}, spec: reference("PodSpec") },
    },
    "io.k8s.api.core.v1.PodSpec": {
      type: "object",
      properties: { containers: { type: "array", items: {} }, workloadRef: reference("WorkloadReference") },
    },
    "io.k8s.api.core.v1.WorkloadReference": {
      type: "object",
      required: ["name"],
      properties: { name: { type: "string" } },
    },
    "com.example.core.v1.PodSpec": { type: "object" },
  };
  const reported = { schemas, served: { v1: ["Pod"], "scheduling.k8s.io/v1alpha1": ["Workload"] } };

  test.each([
    [WORKLOAD_REF, undefined],
    [pod({}, { workloadRef: { name: 1 } }), /^deny: malformed: spec.workloadRef.name must be string/],
    [pod({}, { workloadRef: {} }), /^unchecked: the cluster's OpenAPI marks spec.workloadRef.name as required/],
    [pod({}, { workloadRefs: {} }), /^deny: unknown field spec.workloadRefs; did you mean "workloadRef"/],
    [object("scheduling.k8s.io/v1alpha1", "Workload"), /^unchecked: .* its schema is not known/],
    [object("scheduling.k8s.io/v1alpha2", "Workload"), /^deny: .* use apiVersion: scheduling.k8s.io\/v1alpha1/],
    [object("v1", "ConfigMap"), /^deny: the cluster does not serve the kind "ConfigMap"/],
  ])("decides case %# on a newer version", async (input, expected) => {
    expect(await reportOn(35, input, reported)).toEqual(expected ? [expect.stringMatching(expected)] : []);
  });
});

test("a chart sees the chosen version and its APIs", async () => {
  const name = '{{ .Capabilities.KubeVersion.Minor }}-{{ .Capabilities.APIVersions.Has "resource.k8s.io/v1" }}';
  const { run, json } = repositoryWith({
    "chart/Chart.yaml": chartFile("chart", 'kubeVersion: "<1.32.0-0 || >=1.35.0-0"'),
    "chart/templates/a.yaml": `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: "A${name}" }\n`,
    "old.yaml": "version: 1\nkubernetesVersion: 1.30\npresets: [api-server]\n",
  });
  const [unnamed, ...named] = await Promise.all([
    run("check chart"),
    json("check chart --config old.yaml"),
    json("check chart --config old.yaml --kube-version v1.35.2-eks-2d5f260"),
  ]);
  expect(unnamed).toMatchObject({ status: 2 });
  expect(unnamed.stdout + unnamed.stderr).toContain("name your cluster's version with --kube-version");
  expect(named.map(({ findings }) => findings.map((one) => one.name))).toEqual([["A30-false"], ["A35-true"]]);
});

test("a policy reads the version on every engine, and its Rego holds only that version's rules", async () => {
  const document = JSON.stringify(object("v1", "ConfigMap"));
  const { folder, run } = repositoryWith({
    "policies-src/aged/policy.ts": `import { definePolicy } from "gatewright";
export default definePolicy({
  id: "aged",
  description: "Names the version.",
  match: "ConfigMap",
  check(_, { server, deny }): void {
    if (server.minor < 32) deny(\`old at \${server.minor}\`);
    else deny("recent");
  },
});`,
    "policies-src/aged/fixtures/denied.yaml": [
      `# kubernetes: <1.32\n# expect: old at 31\n${document}`,
      `# kubernetes: >=1.32\n# expect: recent\n${document}`,
    ].join("\n---\n"),
  });
  const tested = await run("test --kube-version 1.31 --update --format json");
  expect(JSON.parse(tested.stdout)).toMatchObject({ passed: true, policies: [{ fixtures: 1, unreached: [] }] });
  expect(tested.stderr).toBe("");
  expect(await run("build --only aged --no-wasm --kube-version 1.31")).toMatchObject({ status: 0 });
  const rego = Object.values(contentsOf(join(folder, "generated", "conftest"))).join("");
  expect(rego).toContain('"old at 31"');
  expect(rego).not.toContain("recent");
});
