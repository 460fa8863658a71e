import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse, parseAllDocuments } from "yaml";
import { Cluster } from "../../src/kubernetes/cluster";
import { requireProgram, runProgram } from "../../src/toolchain";
import { startApiServer } from "../../src/toolchain/test-server";
import { waitFor } from "../../src/toolchain/test-server/wait";
import { LENIENT_SERVER, compareOnServer } from "../../src/engines/apiserver";
import { compareOffline } from "../../src/engines/apiserver/offline";
import { stockProfile } from "../../src/kubernetes/profiles";
import { PROFILE } from "../support/cel-profile";
import { Installation } from "../../src/engines/apiserver/installation";
import { putNamespace, serveCustomKinds } from "../../src/engines/apiserver/prerequisites";
import { reviewOf } from "../../src/kubernetes/review";
import { reportsFindings } from "../../src/engines/apiserver/messages";
import { loadProject } from "../../src/project/load";
import { admissionOf, admissionUnits, findingsInMessage, vapOutput } from "../../src/targets/vap";
import { packageRoot } from "../../src/support/package-root";
import * as scope from "../scope/cases";
import { folderWith } from "../support/folders";
import { sampleFiles, sampleNamespace, sampleRequests } from "./precondition-samples";

const { object, pod, review } = scope;

const policy = (id, rest) => `import { allContainers, definePolicy } from "gatewright";
export default definePolicy({ id: "${id}", description: "A sample.", ${rest} });`;
const own = {
  fixed: `match: "Pod", immutable: true, check(pod, { deny, workload }) {
    deny(\`\${workload.kind} of \${workload.replicas}\`);
    for (const { name } of allContainers(pod)) deny(name);
  }`,
  plain: `match: "Pod", immutable: true, check({ spec }, { deny }) { if (!spec.hostPID) deny("no hostPID"); }`,
  owned: `match: "Pod", check({ metadata }, { deny, workload }) {
    deny(\`\${metadata.namespace}/\${metadata.name} of \${workload.metadata.annotations?.owner}\`);
  }`,
  both: `match: ["Pod", "apps/ReplicaSet"], check(any, { deny }) { deny(any.metadata.labels?.app ?? "none"); }`,
  nested: `match: "Pod", immutable: true, check(pod, { deny }) {
    for (const { env } of allContainers(pod)) for (const { name } of env ?? []) deny("first " + name);
    for (const { ports } of allContainers(pod)) for (const { name } of ports ?? []) deny("second " + name);
  }`,
  guarded: `match: "ConfigMap", operations: ["UPDATE", "DELETE"], check(map, { deny, request }) {
    deny(\`\${request.operation} of \${map.metadata.name} by \${request.userInfo?.username}\`);
  }`,
  echo: `match: "ConfigMap", check(map, { deny }) { for (const text of Object.values(map.data ?? {})) deny(text); }`,
  scaled: `match: "autoscaling/Scale", check(scale, { deny }) { deny(\`\${scale.spec?.replicas} replicas\`); }`,
  sized: `match: "*", check(any, { deny }) { deny(\`size \${(any as { spec?: { size?: string } }).spec?.size}\`); }`,
};
const frozen = (match, name) => `match: "${match}", check({ metadata }, { cluster, deny }) {
  if (cluster.get("Namespace", ${name})?.metadata.labels?.frozen) deny("frozen");
}`;
/** Each case is a kind, the name of the Namespace to look up, and whether CEL can read that Namespace. */
const LOOKUPS = [
  ["Service", "metadata.namespace ?? metadata.name ?? ''", true],
  ["*", "metadata.namespace ?? 'default'", true],
  ["*", "metadata.namespace ?? metadata.name ?? ''", false],
  ["Namespace", "metadata.namespace ?? metadata.name ?? ''", false],
  ["Node", "metadata.namespace ?? 'kube-system'", false],
];
for (const [at, [match, name]] of LOOKUPS.entries()) own[`lookup-${at}`] = frozen(match, name);
own.tabled = `match: "*", check({ kind }, { deny }) {
  const reasons: Record<string, string> = { Scale: "no" };
  if (reasons[kind ?? ""]) deny("no");
}`;
own.sizes = `match: "*", check({ kind }, { deny }) { if (kind === "Scale") deny("no"); }`;
const entries = [
  ...Object.keys(own).map((id) => `{ id: ${id} }`),
  ...Object.keys(sampleFiles).map((file) => `{ id: ${basename(file, ".ts")} }`),
  "{ id: no-privileged }",
  "{ id: pss-privileged }",
  "{ id: sized, name: widgets, scope: { kinds: [example.com/Widget] } }",
  ...["warn", "dryrun"].map((enforcement) => `{ id: echo, name: ${enforcement}, enforcement: ${enforcement} }`),
];
const folder = folderWith({
  ...Object.fromEntries(Object.entries(own).map(([id, rest]) => [`rules/${id}.ts`, policy(id, rest)])),
  ...Object.fromEntries(Object.entries(sampleFiles).map(([file, text]) => [`rules/${file}`, text])),
  "rules/no-privileged.ts": /```ts\n(.*?)```/s.exec(readFileSync(join(packageRoot, "README.md"), "utf8"))[1],
  "rules/tagged.ts": scope.tagged,
  "rules/anything.ts": scope.anything,
  "gatewright.yaml": scope.configuration.replace(
    "exemptions:",
    `${entries.map((entry) => `  - ${entry}\n`).join("")}exemptions:
  - { policies: [sized], object: { kind: Deployment, name: legacy }, reason: old }`,
  ),
});

const update = (oldObject, changed, more = {}) => review({ operation: "UPDATE", oldObject, object: changed, ...more });
const map = (texts, metadata = {}) =>
  object("ConfigMap", "map", "lab", { data: Object.fromEntries(texts.map((text, at) => [`k${at}`, text])) }, metadata);
const debugged = (...names) => {
  const { spec, ...rest } = pod("running", "lab");
  return { ...rest, spec: { ...spec, ephemeralContainers: names.map((name) => ({ name, image: "debug:1" })) } };
};
const custom = (kind, spec) => ({ ...object(kind, "custom", "lab", { spec }), apiVersion: "example.com/v1" });
const scale = (replicas) => ({
  ...object("Scale", "web", "lab", { spec: { replicas } }),
  apiVersion: "autoscaling/v1",
});
const deployment = scope.cases.find(([{ kind }]) => kind === "Deployment")[0];
const held = { finalizers: ["example.com/hold"] };
const many = (count, text) => Array.from({ length: count }, (_, at) => `${text} ${at}`);

const template = (name, more = {}) => ({
  metadata: { labels: { app: "web" } },
  spec: { containers: [{ name, image: "app:1" }], ...more },
});
const selector = { matchLabels: { app: "web" } };
const workload = (apiVersion, kind, spec, metadata) => ({
  ...object(kind, "web", "lab", { spec }, metadata),
  apiVersion,
});
const replicaSet = (replicas, metadata = {}, name = "old") =>
  workload("apps/v1", "ReplicaSet", { replicas, selector, template: template(name) }, metadata);
const cronJob = (counts, schedule = "@daily") =>
  workload("batch/v1", "CronJob", {
    schedule,
    jobTemplate: { spec: { ...counts, template: template("old", { restartPolicy: "Never" }) } },
  });
const daemonSet = (name, metadata) =>
  workload("apps/v1", "DaemonSet", { selector, template: template(name) }, metadata);
const desired = (count, more = {}) => ({
  annotations: { "deployment.kubernetes.io/desired-replicas": `${count}`, ...more },
});
const workloadUpdates = [
  ["fixed", update(replicaSet(3), replicaSet(0)), 0],
  ["fixed", update(replicaSet(3, desired(3)), replicaSet(2, desired(5))), 0],
  ["fixed", update(replicaSet(3), replicaSet(4)), 2],
  ["fixed", update(replicaSet(3), replicaSet(0, {}, "new")), 2],
  ["fixed", update(daemonSet("old"), daemonSet("old", desired(1))), 0],
  ["fixed", update(daemonSet("old"), daemonSet("new")), 2],
  ["fixed", update(cronJob({}), cronJob({}, "@hourly")), 0],
  ["fixed", update(cronJob({ parallelism: 2, completions: 2 }), cronJob({ parallelism: 9, completions: 2 })), 0],
  ["fixed", update(cronJob({ parallelism: 9, completions: 2 }), cronJob({ parallelism: 9 })), 2],
  ["owned", update(replicaSet(3, desired(3)), replicaSet(2, desired(5))), 0],
  ["owned", update(replicaSet(3, desired(3)), replicaSet(2, desired(3, { owner: "ines" }))), 1],
  ["owned", update(replicaSet(3), replicaSet(2, desired(3))), 1],
  ["both", update(replicaSet(3), replicaSet(0)), 1],
  ["both", update(replicaSet(3), replicaSet(4)), 2],
];

/** Each case is an instance, a document, and the number of findings that the TypeScript gives. */
const requestCases = [
  ["fixed", update(pod("running", "lab"), pod("running", "lab", ["main"], { labels: { a: "b" } })), 0],
  ["fixed", update(debugged("first"), debugged("first", "second"), { subResource: "ephemeralcontainers" }), 1],
  ["fixed", update(deployment, deployment), 0],
  ...workloadUpdates,
  ["plain", update(debugged("first"), debugged("first", "second"), { subResource: "ephemeralcontainers" }), 0],
  ["plain", update(pod("running", "lab"), pod("running", "lab", ["main"], { labels: { a: "b" } })), 0],
  ["plain", pod("new", "lab"), 1],
  ["echo", update(map(["a"], held), map(["a"], { labels: { a: "b" } })), 1],
  ["echo", update(map(["a"], held), map(["a"], { finalizers: ["example.com/other"] })), 1],
  ["echo", update(map(["a"], held), map([], held)), 0],
  ["echo", update(map(["a"], { ...held, labels: { a: "b" } }), map(["a"])), 1],
  ["echo", map(many(100, "").map(() => "the same ".repeat(12))), 1],
  ["guarded", review({ operation: "DELETE", oldObject: map([]), userInfo: { username: "ines" } }), 1],
  ["guarded", update(map([], held), map([])), 1],
  ["guarded", map([]), 0],
  ["echo", update(map(["a"], held), map(["a"])), 0],
  ["echo", update(map(["a"], held), map(["b"])), 1],
  ["echo", review({ operation: "DELETE", oldObject: map(["a"]) }), 0],
  ["echo", map(["a\tb\u0085c", "two\nlines", "x | y", "x | y"]), 3],
  ["echo", map(many(400, "long ".repeat(60))), 400],
  ["echo", map(many(300, "")), 300],
  ["echo", map(["😀".repeat(3000)]), 1],
  ["echo", map([`é${"e".repeat(6000)}`]), 1],
  ["scaled", update(scale(1), scale(9), { subResource: "scale" }), 1],
  ["widgets", custom("Widget", { size: "L" }), 1],
  ["widgets", custom("Widget", { size: 3 }), 1],
  ["widgets", custom("Widget", null), 1],
  ["widgets", custom("Gadget", { size: "L" }), 0],
  ["sized", custom("Gadget", []), 1],
  ["sized", object("Node", "node"), 1],
];

let server, instances;
const named = (wanted) => instances.find(({ name, policy }) => (name ?? policy.id) === wanted);

const LINKED = { link: true, profile: PROFILE };
const unscoped = (name) => ({ ...named(name), scope: undefined });

async function whileInstalled({ units }, work) {
  const installation = new Installation(server);
  for (const { policy, binding } of units) for (const one of [policy, binding]) await server.create(one);
  await installation.waitUntilActive();
  try {
    return await work();
  } finally {
    await installation.clear();
  }
}

beforeAll(async () => {
  const starting = startApiServer({ ...LENIENT_SERVER, version: PROFILE.version });
  await new Promise((resolve) => setTimeout(resolve, 100));
  ({ instances } = loadProject(
    { config: join(folder, "gatewright.yaml"), policies: join(folder, "rules") },
    "evaluate",
  ));
  server = await starting;
  await putNamespace(server, "lab", {});
});

afterAll(() => server?.stop());

const invalid = pod("Not_A_Name", "lab");
const expectedCount = requestCases.reduce(
  (sum, [, , count]) => sum + count,
  scope.cases.flatMap(([, found]) => found).length,
);

function requestBatches(...more) {
  const { inventory } = new Cluster(scope.namespaces);
  const testBatch = (names, documents) => ({
    instances: names.map(named),
    inventory,
    manifests: documents.map((document) => ({ document })),
  });
  return [
    testBatch(["tagged", "gold", "anything"], [...scope.cases.map(([document]) => document), ...more]),
    ...[...new Set(requestCases.map(([name]) => name))].map((name) =>
      testBatch(
        [name],
        requestCases.flatMap(([other, document]) => (other === name ? [document] : [])),
      ),
    ),
  ];
}

test.each([34, 30])("our model of Kubernetes 1.%i gives the same findings as the real server below", async (minor) => {
  const result = await compareOffline(requestBatches(), { link: false, profile: stockProfile(minor) });
  expect([...result.refused, ...result.obstacles, ...result.mismatches, ...result.leftOut]).toEqual([]);
  expect([result.findings.length, result.truncatedMessages]).toEqual([expectedCount, 3]);
});

test("a real server gives the TypeScript's findings for scopes, exemptions, operations and long messages", async () => {
  const result = await compareOnServer(server, requestBatches(invalid), { link: false, profile: PROFILE });
  expect([...result.refused, ...result.obstacles, ...result.mismatches]).toEqual([]);
  expect([...result.leftOut]).toEqual([[{ document: invalid }, expect.stringContaining("status 422")]]);
  expect([...result.refusals.values()]).toEqual([expect.stringContaining(" is invalid: ")]);
  expect(result.findings).toHaveLength(expectedCount);
  expect(result.truncatedMessages).toBe(3);
});

test.each(["deny", "warn"])(
  "linked to %s, policies of different kinds and operations keep their findings",
  async (enforcement) => {
    const names = ["fixed", "plain", "owned", "both", "guarded", "echo", "scaled", "widgets"];
    const linked = names.map((name) => ({ ...named(name), enforcement }));
    const manifests = requestCases.map(([, document]) => ({ document }));
    const result = await compareOnServer(server, [{ instances: linked, inventory: {}, manifests }], LINKED);
    expect([...result.refused, ...result.obstacles, ...result.mismatches, ...result.leftOut]).toEqual([]);
    expect(new Set(result.findings.map(({ instance }) => instance))).toEqual(new Set(linked));
  },
);

test("no request with a finding is excluded by what is derived from a policy's code", async () => {
  const samples = instances.flatMap(({ policy }) => (policy.id.startsWith("early-") ? unscoped(policy.id) : []));
  // Policies that differ in their project are not linked, so most have their own conditions.
  const projectOf = (id) => (/^early-(fields|user|search|keys)$/.test(id) ? "together" : id);
  const apart = samples.map((instance) => ({ ...instance, project: projectOf(instance.policy.id) }));
  const manifests = sampleRequests.map((document) => ({ document }));
  const { inventory } = new Cluster([sampleNamespace]);
  const result = await compareOnServer(server, [{ instances: apart, inventory, manifests }], LINKED);
  expect([...result.refused, ...result.obstacles, ...result.mismatches, ...result.leftOut]).toEqual([]);
  const silent = apart.filter((one) => !result.findings.some(({ instance }) => instance === one));
  expect(silent.map(({ policy }) => policy.id)).toEqual(["early-label-invalid"]);
});

test("a linked denial has every instance's findings, and each warning has one instance's", async () => {
  const echoes = ["deny", "warn"].flatMap((enforcement) =>
    ["one", "two"].map((name) => ({ ...unscoped("echo"), name: `${enforcement}-${name}`, enforcement })),
  );
  const output = vapOutput(echoes, LINKED);
  const { message, warnings } = await whileInstalled(output, () => server.dryRun(map(["x | y"])));
  const [, denial] = message.split("with binding 'gatewright-deny' denied request: ");
  expect(findingsInMessage(output.units[0], denial)).toEqual(
    echoes.slice(0, 2).map((instance) => ({ instance, message: "x | y" })),
  );
  expect(warnings.map((warning) => warning.split("'gatewright-warn': ")[1])).toEqual([
    "warn-one: x | y",
    "warn-two: x | y",
  ]);
});

test("a policy for any kind skips Gatekeeper's objects and unstored kinds, unless its scope names them", async () => {
  const constraint = { ...object("K8sSample", "sample", "lab"), apiVersion: "constraints.gatekeeper.sh/v1" };
  await serveCustomKinds(server, [reviewOf(constraint)], []);
  await server.create(pod("evicted", "lab"));
  const post = (path, body) =>
    server.request("POST", `/api/v1/namespaces/lab/${path}`, { body, query: { dryRun: "All" } });
  const binding = object("Binding", "evicted", "lab", { target: { name: "node" } });
  const eviction = { ...object("Eviction", "evicted", "lab"), apiVersion: "policy/v1" };
  const refused = async () => {
    const responses = [
      await server.dryRun(constraint),
      await post("bindings", binding),
      await post("pods/evicted/binding", binding),
      await post("pods/evicted/eviction", eviction),
    ];
    return responses.map(({ status }) => status);
  };
  const kinds = ["constraints.gatekeeper.sh/K8sSample", "Binding", "policy/Eviction"];
  expect(await whileInstalled(vapOutput([named("sized")], LINKED), refused)).toEqual([201, 201, 201, 201]);
  const narrowed = vapOutput([{ ...named("sized"), scope: { kinds } }], LINKED);
  expect(await whileInstalled(narrowed, refused)).toEqual([403, 403, 403, 403]);
});

test.each([
  ["no scope", undefined],
  ["a scope of kinds", { kinds: ["ConfigMap", "ServiceAccount"] }],
])("a policy for any kind with %s skips the vital users", async (_, scope) => {
  const users = ["kube-system:root-ca-cert-publisher", "gatekeeper-system:gatekeeper-admin", "lab:gatekeeper-admin"];
  const write = (user) => server.dryRun(map([]), { as: `system:serviceaccount:${user}` });
  const output = vapOutput([{ ...named("sized"), scope }], LINKED);
  expect(await whileInstalled(output, () => Promise.all(users.map(write)))).toMatchObject([
    { accepted: true },
    { accepted: true },
    { status: 403, message: expect.stringContaining("sized: size") },
  ]);
});

test("the guide's command replaces separate policies by linked ones", async () => {
  const guide = readFileSync(join(packageRoot, "docs", "guide", "cel.md"), "utf8");
  const [, flags] = /^kubectl apply -k generated\/vap (--prune.*?)\n```/ms.exec(guide);
  const kubectl = await requireProgram("kubectl", console.error);
  for (const link of [false, true]) {
    const built = folderWith(Object.fromEntries(vapOutput(["echo", "plain"].map(unscoped), { link }).files));
    const args = ["--kubeconfig", server.kubeconfig, "apply", "-k", built, ...flags.split(/[\s\\]+/)];
    expect(await runProgram(kubectl, args)).toMatchObject({ status: 0 });
  }
  for (const plural of ["validatingadmissionpolicies", "validatingadmissionpolicybindings"]) {
    const { body } = await server.request("GET", `/apis/admissionregistration.k8s.io/v1/${plural}`);
    expect(body.items.map(({ metadata }) => metadata.name)).toEqual(["gatewright-deny"]);
  }
  await new Installation(server).clear();
});

test("the files deny, warn or only audit, and a policy for any kind blocks neither vital writes nor its own removal", async () => {
  const { files } = vapOutput(["warn", "dryrun", "echo", "sized"].map(named));
  for (const name of parse(files.get("kustomization.yaml")).resources) {
    for (const document of parseAllDocuments(files.get(name))) await server.create(document.toJS());
  }
  const lease = { ...object("Lease", "leader", "lab"), apiVersion: "coordination.k8s.io/v1" };
  await waitFor("the last policy", async () => !(await server.dryRun(lease)).accepted);
  expect(await server.dryRun(lease, { as: "system:kube-scheduler" })).toMatchObject({ accepted: true });
  const account = object("ServiceAccount", "default", "lab");
  const controller = "system:serviceaccount:kube-system:service-account-controller";
  expect(await server.dryRun(account, { as: controller })).toMatchObject({ accepted: true });
  expect(await server.dryRun(account, { as: `${controller}-2` })).toMatchObject({ status: 403 });
  expect(await server.dryRun(pod("static", "lab"), { as: "system:node:a" })).toMatchObject({ status: 403 });

  // Only the policy for any kind skips this user's requests.
  expect(await server.dryRun(map(["no", "never"]), { as: "system:apiserver" })).toMatchObject({
    status: 403,
    message: expect.stringMatching(/'gatewright-echo' denied request: (no \| never|never \| no)$/),
    warnings: [expect.stringMatching(/'gatewright-warn': (no \| never|never \| no)$/)],
  });
  const path = "/apis/admissionregistration.k8s.io/v1/validatingadmissionpolicybindings/gatewright-sized";
  expect((await server.request("DELETE", path)).status).toBe(200);
});

test.each([
  ["sizes", true],
  ["tabled", true],
  ["sized", false],
])("a policy for any kind sees a Scale only if its code, and not an exemption, names it: %s", (name, isSeen) => {
  const { resourceRules } = admissionOf(named(name)).policy.spec.matchConstraints;
  expect(resourceRules.flatMap(({ resources }) => resources).includes("*/scale")).toBe(isSeen);
});

test.each(LOOKUPS.map((row, at) => [...row, at]))(
  "for %s, the Namespace %s is readable in CEL: %s",
  (_, __, isReadable, at) => {
    expect(admissionOf(named(`lookup-${at}`)).obstacle).toEqual(
      isReadable ? undefined : expect.stringContaining("a Namespace other than the object's"),
    );
  },
);

test("no expression of an immutable policy holds all of its denials, which would be slow to compile", () => {
  const { variables } = admissionOf(named("nested")).policy.spec;
  expect(variables.filter(({ expression }) => expression.includes("first "))).toHaveLength(2);
  expect(variables.filter(({ expression }) => expression.includes("first ") && expression.includes("second "))).toEqual(
    [],
  );
});

test.each(["no-privileged", "pss-privileged"])("%s takes under 60 lines of at most 120 characters", (id) => {
  const lines = vapOutput([{ ...unscoped(id), exemptions: [] }])
    .files.get(`${id}.yaml`)
    .trimEnd()
    .split("\n");
  expect(lines.filter((line) => line.length > 120)).toEqual([]);
  expect(lines.length).toBeLessThan(60);
});

test("a rule of the server's own validation is given workloads, but no Pods", () => {
  const { resourceRules } = admissionOf({ ...named("fixed"), isApiServerRule: true }).policy.spec.matchConstraints;
  const resources = resourceRules.flatMap((rule) => rule.resources);
  expect(resources).toContain("deployments");
  expect(resources.filter((name) => name.startsWith("pods"))).toEqual([]);
});

test("policies for any kind, and those that ignore failures, are linked apart from the others", () => {
  const mixed = [
    unscoped("fixed"),
    unscoped("sized"),
    unscoped("echo"),
    { ...unscoped("plain"), isApiServerRule: true },
  ];
  const { units, obstacles } = admissionUnits([...mixed, named("lookup-2")], LINKED);
  expect(units.map(({ name, policy, instances }) => [name, policy.spec.failurePolicy, instances.length])).toEqual([
    ["gatewright-deny", "Fail", 2],
    ["gatewright-deny-any-kind", "Fail", 1],
    ["gatewright-deny-field-rules", "Ignore", 1],
  ]);
  expect([...obstacles.keys()]).toEqual([named("lookup-2").policy]);
});

test("a large group is split, and a new member moves no other between existing policies", () => {
  const homesOf = (count) => {
    const copies = Array.from({ length: count }, (_, at) => ({ ...unscoped("plain"), name: `copy-${at}` }));
    const { units } = admissionUnits(copies, LINKED);
    return new Map(units.flatMap((unit) => unit.instances.map(({ name }) => [name, unit.name])));
  };
  const [before, after] = [homesOf(40), homesOf(45)];
  expect(new Set(after.values())).toEqual(new Set(["gatewright-deny-0", "gatewright-deny-1"]));
  expect([...after].filter(([name]) => before.has(name)).sort()).toEqual([...before].sort());
});

test("an immutable policy that reads no ephemeral container is not given a Pod's updates", () => {
  const { resourceRules } = admissionOf(named("plain")).policy.spec.matchConstraints;
  expect(resourceRules.filter(({ resources }) => resources.some((name) => name.startsWith("pods")))).toEqual([
    { apiGroups: [""], apiVersions: ["*"], operations: ["CREATE"], resources: ["pods"] },
  ]);
});

test("long expressions are folded, and read back the same", () => {
  const text = vapOutput([named("fixed")]).files.get("fixed.yaml");
  expect(text).toContain("messageExpression: >-\n");
  expect(parseAllDocuments(text).map((document) => document.toJS())).toEqual(
    Object.values(admissionOf(named("fixed"))),
  );
});

test.each([
  [undefined, ["a"]],
  ["a", []],
  ["a", ["a", "b"]],
  ["a | c [and more]", ["a", "b"]],
  ["expression 'x' resulted in error: no such key", ["a"]],
])("the message %j is a mismatch with %j", (message, findings) => {
  expect(reportsFindings(message, findings)).toBe(false);
});
