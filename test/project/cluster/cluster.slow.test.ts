// `--context`, `snapshot` and `--live`, against a real API server.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkPaths } from "../../../src/commands/check";
import { runSnapshot } from "../../../src/commands/snapshot/command";
import { Baseline } from "../../../src/report/baseline";
import { FORMATS } from "../../../src/report/formats";
import { startApiServer } from "../../../src/toolchain/test-server";
import { useContextsOf } from "../../support/contexts";
import { folderWith } from "../../support/folders";
import { admissionPolicy, clusterObject, definition, object, ownedBy, pod, podSpec, workload } from "./objects";

const PASSWORD = "correct-horse-battery";
const lastApplied = (manifest) => ({
  ...manifest,
  metadata: {
    ...manifest.metadata,
    annotations: {
      "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(manifest),
      "tool/copy": PASSWORD,
    },
  },
});
const sealed = object("v1", "Secret", "sealed", { immutable: true, stringData: { password: PASSWORD } });
const widgetSchema = {
  type: "object",
  description: "prose",
  properties: {
    spec: {
      type: "object",
      properties: {
        description: { type: "string" },
        size: { type: "integer", "x-kubernetes-validations": [{ rule: "self >= oldSelf" }] },
      },
    },
  },
};
const scaler = (apiVersion, more) =>
  object(apiVersion, "HorizontalPodAutoscaler", "web", {
    spec: { scaleTargetRef: { kind: "Deployment", name: "web", apiVersion: "apps/v1" }, maxReplicas: 3, ...more },
  });
const RBAC = "rbac.authorization.k8s.io/v1";
const ofDatabase = ownedBy("example.com/v1", "Database", "db");
const job = (name, metadata) =>
  object("batch/v1", "Job", name, { spec: { template: { spec: { ...podSpec(), restartPolicy: "Never" } } } }, metadata);

const STATE = [
  clusterObject("v1", "Namespace", "shop"),
  definition("example.com", "Widget", "Namespaced", widgetSchema, ["v1", "v1beta1"]),
  definition("example.com", "Wrapper", "Namespaced"),
  definition("kyverno.io", "ClusterPolicy", "Cluster"),
  definition("templates.gatekeeper.sh", "ConstraintTemplate", "Cluster"),
  definition("constraints.gatekeeper.sh", "NoGears", "Cluster"),
  object("example.com/v1", "Widget", "gear", { spec: { size: 5 } }),
  lastApplied(object("example.com/v1", "Wrapper", "wrapper", { spec: { manifest: sealed } })),
  lastApplied(sealed),
  object("v1", "Secret", "parameter", { stringData: { password: PASSWORD } }),
  object("v1", "ConfigMap", "limits", { data: { replicas: "3" } }, { namespace: "default" }),
  object("v1", "ResourceQuota", "quota", { spec: { hard: { pods: "20" } } }),
  scaler("autoscaling/v1", { targetCPUUtilizationPercentage: 50 }),
  workload("Deployment", "web"),
  workload("ReplicaSet", "web-1", ownedBy("apps/v1", "Deployment", "web")),
  ...["web-1-a", "web-1-b"].map((name) => pod(name, ownedBy("apps/v1", "ReplicaSet", "web-1"))),
  workload("ReplicaSet", "canary-old", { replicas: 0, ...ownedBy("argoproj.io/v1alpha1", "Rollout", "canary") }),
  workload("ReplicaSet", "canary-new", ownedBy("argoproj.io/v1alpha1", "Rollout", "canary")),
  ...["db-0", "db-1"].map((name) => pod(name, ofDatabase, podSpec({ env: [{ name: "ME", value: name }] }))),
  pod("db-backup", ofDatabase, podSpec({ image: "backup:1" })),
  pod("bare"),
  pod("pinned", {}, { ...podSpec(), nodeName: "node-1" }),
  pod("done"),
  job("migrate"),
  object("v1", "Service", "open", { spec: { type: "NodePort", ports: [{ port: 80, nodePort: 30080 }] } }),
  object(RBAC, "Role", "reader", {
    rules: [{ apiGroups: ["", "apps"], resources: ["namespaces", "deployments"], verbs: ["get", "list"] }],
  }),
  object(RBAC, "RoleBinding", "reader", {
    roleRef: { kind: "Role", name: "reader" },
    subjects: [{ kind: "User", name: "tenant" }],
  }),
  clusterObject("kyverno.io/v1", "ClusterPolicy", "no-widgets", {
    spec: {
      validationFailureAction: "Enforce",
      rules: [
        {
          name: "all",
          match: { any: [{ resources: { kinds: ["Widget"] } }] },
          validate: { cel: { expressions: [{ expression: "object.spec.size > 4" }] } },
        },
      ],
    },
  }),
  clusterObject("templates.gatekeeper.sh/v1", "ConstraintTemplate", "nogears", {
    spec: {
      crd: { spec: { names: { kind: "NoGears" } } },
      targets: [
        {
          code: [{ engine: "K8sNativeValidation", source: { validations: [{ expression: "object.spec.size > 4" }] } }],
        },
      ],
    },
  }),
  clusterObject("constraints.gatekeeper.sh/v1", "NoGears", "all", {
    spec: { match: { kinds: [{ apiGroups: ["example.com"], kinds: ["Widget"] }] } },
  }),
  ...admissionPolicy("replicas", ["apps", "deployments"], "object.spec.replicas <= int(params.data.replicas)", {
    paramKind: "ConfigMap",
    paramRef: { name: "limits", namespace: "default" },
  }),
  ...admissionPolicy("secret", ["", "serviceaccounts"], "params.data.password == ''", {
    paramKind: "Secret",
    paramRef: { name: "parameter", namespace: "shop" },
  }),
  ...admissionPolicy(
    "target",
    ["autoscaling", "horizontalpodautoscalers"],
    "oldObject.spec.targetCPUUtilizationPercentage != 50",
    { operations: ["UPDATE"] },
  ),
];

const json = (objects) => objects.map((one) => JSON.stringify(one)).join("\n---\n");
const folder = folderWith({
  "deploy.yaml": json([
    workload("Deployment", "web", { app: "other", replicas: 4 }),
    object("example.com/v1beta1", "Widget", "gear", { spec: { size: 4, description: "kept" } }),
    object("example.com/v1", "Gadget", "unserved"),
    scaler("autoscaling/v1", {}),
    object("v1", "Service", "second", { spec: { type: "NodePort", ports: [{ port: 80, nodePort: 30080 }] } }),
    workload("StatefulSet", "many", { replicas: 30 }),
    object("v1", "ConfigMap", "lost", {}, { namespace: "absent" }),
  ]),
  "secrets.yaml": json([{ ...sealed, stringData: { password: "new" } }, object("v1", "ServiceAccount", "robot")]),
  "new-policy.yaml": json(
    admissionPolicy("no-node", ["", "pods"], "!has(object.spec.nodeName)", { operations: ["CREATE"] }),
  ),
  "other.json": "{}",
});
const at = (name) => join(folder, name);
const check = async (names, options) =>
  (await checkPaths(names.map(at), { engine: "ts", format: "json", defaults: true, only: ["api-server"], ...options }))
    .report;
const take = async (name, options) => {
  await runSnapshot({ context: server.context, only: ["api-server"], out: at(name), ...options });
  return readFileSync(at(name), "utf8");
};
const said = (findings) => findings.map(({ kind, name, policy, message }) => `${kind} ${name} ${policy}: ${message}`);
const outcome = ({ findings, unchecked, skipped }) => ({
  findings: said(findings),
  unchecked: said(unchecked),
  skipped: skipped.length,
});

let server;

beforeAll(async () => {
  jest.spyOn(process.stderr, "write").mockReturnValue(true);
  server = await startApiServer();
  for (const one of STATE) await server.create(one);
  const pods = "/api/v1/namespaces/shop/pods";
  const patch = (path, body) => server.request("PATCH", path, { body, contentType: "application/merge-patch+json" });
  const responses = [
    await server.request("POST", `${pods}/bare/binding`, {
      body: object("v1", "Binding", "bare", { target: { name: "node-1" } }),
    }),
    await patch(`${pods}/done/status`, { status: { phase: "Succeeded" } }),
    await patch("/api/v1/namespaces/shop/resourcequotas/quota/status", {
      status: { hard: { pods: "20" }, used: { pods: "20" } },
    }),
  ];
  expect(responses.map(({ status }) => status)).toEqual([201, 200, 200]);
  useContextsOf(server, ["tenant"]);
  await take("snapshot.json");
});

afterAll(() => server?.stop());

test("a snapshot gives what its cluster gives, by the cluster's own policies too", async () => {
  const live = outcome(await check(["deploy.yaml"], { context: server.context }));
  for (const expected of [
    /Deployment web server-admission-policies: .*breaks replicas/,
    /Deployment web server-immutable/,
    /Widget gear server-custom-schema: .*oldSelf/,
    /Widget gear server-gatekeeper/,
    /Widget gear server-kyverno/,
    /Gadget unserved .*does not serve/,
    /HorizontalPodAutoscaler web .*breaks target/,
    /Service second .*is taken/,
    /StatefulSet many server-quota/,
    /ConfigMap lost .*no namespace/,
  ])
    expect(live.findings).toContainEqual(expect.stringMatching(expected));
  expect(outcome(await check(["deploy.yaml"], { cluster: [at("snapshot.json")] }))).toEqual(live);
});

test("a snapshot is stable, and has the server and the field managers, but no value of a Secret", async () => {
  const text = readFileSync(at("snapshot.json"), "utf8");
  expect(await take("snapshot.json")).toBe(text);
  for (const form of [PASSWORD, btoa(PASSWORD), '"prose"', '"web-1-a"']) expect(text.includes(form)).toBe(false);
  const { server: described, objects } = JSON.parse(text);
  expect(described.version).toMatch(/^v1\.34\./);
  expect(described.served["apps/v1"]).toEqual([
    "ControllerRevision",
    "DaemonSet",
    "Deployment",
    "ReplicaSet",
    "StatefulSet",
  ]);
  expect(described.schemas["io.k8s.api.core.v1.Pod"].properties).toHaveProperty("spec");
  expect(objects.find(({ kind }) => kind === "Deployment").metadata.managedFields).toHaveLength(1);
  await expect(take("other.json")).rejects.toThrow(/exists and is not a snapshot/);
});

test("what depends on a Secret's value is decided by the cluster, and unchecked by its snapshot", async () => {
  const both = [
    expect.stringMatching(/^Secret sealed server-immutable/),
    expect.stringMatching(/^ServiceAccount robot server-admission-policies/),
  ];
  expect(outcome(await check(["secrets.yaml"], { context: server.context }))).toMatchObject({
    findings: both,
    unchecked: [],
  });
  expect(outcome(await check(["secrets.yaml"], { cluster: [at("snapshot.json")] }))).toMatchObject({
    findings: [],
    unchecked: both,
  });
});

test("a snapshot names what it lacks, and takes none of that to be absent", async () => {
  await take("tenant.json", { context: "tenant", namespace: ["shop"], minimal: true });
  const { findings, skipped } = await check(["deploy.yaml"], { cluster: [at("tenant.json")] });
  expect(said(findings)).toEqual([]);
  const reasons = skipped.filter(({ mayHideFindings }) => mayHideFindings).map(({ reason }) => reason);
  for (const expected of [
    /"validatingadmissionpolicies"/,
    /"clusterpolicys"/,
    /"nogearss"/,
    /leaves out apps\/Deployment/,
  ])
    expect(reasons).toContainEqual(expect.stringMatching(expected));
});

test("--live checks each workload once, and reports in every format", async () => {
  const only = ["api-server", "pss-privileged", "no-node-port-services"];
  const report = await check([], { context: server.context, live: true, only, cluster: [at("new-policy.yaml")] });
  expect(report.findings.map(({ kind, name, policy }) => `${kind} ${name} ${policy}`).sort()).toEqual([
    "Deployment web pss-privileged",
    "Job migrate pss-privileged",
    "Pod bare pss-privileged",
    "Pod db-0 pss-privileged",
    "Pod db-backup pss-privileged",
    "Pod pinned pss-privileged",
    "Pod pinned server-admission-policies",
    "ReplicaSet canary-new pss-privileged",
    "Service open no-node-port-services",
  ]);
  for (const [name, load] of Object.entries(FORMATS)) {
    const text = [...(await load())(report, { colour: false })].join("");
    expect([name, text]).toEqual([name, expect.stringContaining("db-backup")]);
    expect(text).not.toMatch(/:1:1|1 \||line=|"line": 1|startLine|file=/);
  }

  const coverage = { paths: [], includesPolicy: () => true };
  Baseline.readOrStart(at("baseline.json")).update(report, coverage);
  const baseline = Baseline.read(at("baseline.json"));
  expect(baseline.apply(report, coverage).findings).toEqual([]);
  const staleUnder = (more) =>
    baseline.apply({ ...report, findings: [] }, { ...coverage, ...more }).baseline.stale.length;
  expect([staleUnder({}), staleUnder({ includesRunning: () => true })]).toEqual([0, 9]);
});

test("--live says why it cannot read what is running", async () => {
  await expect(check([], { live: true })).rejects.toThrow("--live needs --context");
  await expect(check([], { live: true, context: "tenant" })).rejects.toThrow(/no workload.*--namespace/);
  await expect(check([], { live: true, context: server.context, namespace: "shpo" })).rejects.toThrow(
    'no namespace "shpo"',
  );
});

test("a snapshot of a newer server supplies the schemas", async () => {
  const snapshot = JSON.parse(readFileSync(at("snapshot.json"), "utf8"));
  snapshot.server.version = "v1.40.1";
  snapshot.server.schemas["io.k8s.api.core.v1.ConfigMap"].properties.colour = { type: "string" };
  writeFileSync(at("newer.json"), JSON.stringify(snapshot));
  writeFileSync(
    at("new.yaml"),
    json(["colour", "flavour"].map((name) => object("v1", "ConfigMap", name, { [name]: "red" }))),
  );
  expect(outcome(await check(["new.yaml"], { cluster: [at("newer.json")] }))).toMatchObject({
    findings: [expect.stringMatching(/^ConfigMap flavour server-schema/)],
    unchecked: [],
  });
});
