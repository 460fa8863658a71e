import { join } from "node:path";
import { Cluster } from "../../src/admission/cluster";
import { findGator } from "../../src/engines/gatekeeper";
import { findLineup } from "../../src/engines/parity";
import { abstentionsIn, askJudges, mismatchesIn } from "../../src/engines/parity/harness";
import { loadProject } from "../../src/project/load";
import { formatText } from "../../src/report";
import { checkPaths } from "../support/check";
import { folderWith } from "../support/folders";

const tagged = `import { allContainers, definePolicy } from "gatewright";
export default definePolicy({
  id: "tagged", description: "Names each container.", match: "Pod", params: { tag: "plain" },
  check(pod, { params, deny }) {
    for (const container of allContainers(pod)) deny(\`\${params.tag} \${container.name}\`, container);
  },
});`;
const anything = `import { definePolicy } from "gatewright";
export default definePolicy({ id: "anything", description: "Refuses all.", match: "*", valid: () => false, message: "any" });`;

const configuration = `version: 1
scope:
  excludedNamespaces: [kube-*]
policies:
  - id: tagged
  - id: tagged
    name: gold
    enforcement: warn
    params: { tag: gold }
    scope:
      namespaceSelector: { matchLabels: { tier: gold } }
      labelSelector: { matchExpressions: [{ key: canary, operator: DoesNotExist }] }
  - id: anything
    scope: { kinds: [Namespace, Node, ConfigMap], namespaces: ["*-prod", default] }
exemptions:
  - { policies: [tagged], container: istio-*, reason: the mesh }
  - { policies: [tagged], image: "registry.example/tools/*", namespace: shop, reason: our tools }
  - { policies: [tagged], object: { kind: Deployment, name: legacy }, reason: soon gone, expires: 2999-01-01 }
  - { policies: [anything], user: admin@example.com, reason: break glass }
  - { policies: [tagged], container: main, reason: was needed once, expires: 2020-01-31 }
  - { policies: [gold], container: nowhere, reason: never needed }
`;

const object = (kind, name, namespace, rest = {}, metadata = {}) => ({
  apiVersion: { Deployment: "apps/v1", CronJob: "batch/v1" }[kind] ?? "v1",
  kind,
  metadata: { name, namespace, ...metadata },
  ...rest,
});
const spec = (...names) => ({ containers: names.map((name) => ({ name, image: `registry.example/${name}/x:1` })) });
const pod = (name, namespace, names = ["main"], metadata = {}) =>
  object("Pod", name, namespace, { spec: spec(...names) }, metadata);
const template = (names, labels = {}) => ({ template: { metadata: { labels }, spec: spec(...names) } });
const ownedBy = (name) => ({ ownerReferences: [{ kind: "ReplicaSet", name }] });
const review = (request) => ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request });
const byUser = (username) =>
  review({ operation: "CREATE", userInfo: { username }, object: object("ConfigMap", "settings", "eu-prod") });

const namespaces = [
  object("Namespace", "bank", undefined, {}, { labels: { tier: "gold" } }),
  ...["shop", "lab", "default", "eu-prod", "kube-system"].map((name) => object("Namespace", name)),
];

const cases = [
  [pod("plain", "shop"), ["plain main"]],
  [pod("excluded", "kube-system"), []],
  [pod("selected", "bank"), ["gold main", "plain main"]],
  [pod("canary", "bank", ["main"], { labels: { canary: "" } }), ["plain main"]],
  [object("Deployment", "canaries", "bank", { spec: template(["main"], { canary: "yes" }) }), ["plain main"]],
  [
    object("Deployment", "labelled", "bank", { spec: template(["main"]) }, { labels: { canary: "yes" } }),
    ["gold main", "plain main"],
  ],
  [pod("meshed", "shop", ["istio-proxy", "main", "tools"]), ["plain main"]],
  [pod("tools-elsewhere", "lab", ["tools"]), ["plain tools"]],
  [
    object("CronJob", "nightly", "lab", { spec: { jobTemplate: { spec: template(["istio-init", "main"]) } } }),
    ["plain main"],
  ],
  [object("Deployment", "legacy", "lab", { spec: template(["main"]) }), []],
  [pod("legacy-5bb9c5b44-66rfx", "lab", ["main"], ownedBy("legacy-5bb9c5b44")), []],
  [pod("legacy-two-5bb9c5b44-66rfx", "lab", ["main"], ownedBy("legacy-two-5bb9c5b44")), ["plain main"]],
  [pod("legacy", "lab"), ["plain main"]],
  [object("ConfigMap", "in-scope", "eu-prod"), ["any"]],
  [object("ConfigMap", "out-of-scope", "lab"), []],
  [object("Secret", "other-kind", "eu-prod"), []],
  [object("Namespace", "us-prod"), ["any"]],
  [object("Namespace", "us-test"), []],
  [object("Node", "no-namespace"), ["any"]],
  [byUser("admin@example.com"), []],
  [byUser("admin@exampleXcom"), ["any"]],
];

/** In a cluster, every request has a namespace that exists. */
const offlineCases = [
  [pod("unknown-namespace", "elsewhere"), ["gold main", "plain main"]],
  [object("ConfigMap", "in-default"), ["any"]],
];

const list = (items) => JSON.stringify({ kind: "List", items }, null, 1);
const folder = folderWith({
  "rules/tagged.ts": tagged,
  "rules/anything.ts": anything,
  "gatewright.yaml": configuration,
  "cluster.json": list(namespaces),
  "all.json": list([...cases, ...offlineCases].map(([document]) => document)),
  "meshed.json": list([pod("meshed", "shop", ["istio-proxy", "main"])]),
  "sent.json": list([object("ConfigMap", "sent", "eu-prod")]),
});
const project = { config: join(folder, "gatewright.yaml"), policies: join(folder, "rules") };
const check = (file, options) =>
  checkPaths([join(folder, file)], { ...project, cluster: [join(folder, "cluster.json")], ...options });

test("one configuration gives the same findings on every engine, Gatekeeper's templates among them", async () => {
  const { instances } = loadProject(project, "judge");
  const lineup = await findLineup(console.error);
  const judges = [...(await lineup.mainJudges(instances)), ...lineup.gatekeeperJudges(instances)];
  const { inventory } = new Cluster(namespaces);
  const all = [...cases, ...offlineCases];
  const answers = await askJudges(
    judges,
    all.map(([document]) => ({ document, inventory })),
  );
  expect(answers.flatMap(mismatchesIn)).toEqual([]);
  expect(answers.map(([{ answer }]) => answer.verdicts.map(({ message }) => message).sort())).toEqual(
    all.map(([, expected]) => expected),
  );

  const leftOutBy = (name) =>
    all
      .filter((_, at) => abstentionsIn(answers[at].find(({ engine }) => engine === name).answer).length > 0)
      .map(([{ metadata }]) => metadata.name);
  expect(leftOutBy("gatekeeper")).toEqual(["unknown-namespace"]);
  if (findGator()) expect(leftOutBy("gator")).toEqual(["unknown-namespace"]);
});

test("and in check", async () => {
  const { findings } = await check("all.json", { defaults: false });
  expect(findings.map(({ message }) => message)).toEqual(
    [...cases, ...offlineCases].flatMap(([, expected]) => expected),
  );
});

test("a finding points at the right container, though an exempt one before it was taken out", async () => {
  expect((await check("meshed.json")).findings).toMatchObject([{ path: ["spec", "containers", 1] }]);
});

test("the report shows what is exempt and why, and the exemptions that are expired or unused", async () => {
  const result = await check("meshed.json");
  expect(result.exempt).toMatchObject([{ message: "plain istio-proxy", exemptions: [{ reason: "the mesh" }] }]);
  expect(result.idleExemptions.map(({ why, exemption }) => `${why}: ${exemption.reason}`).sort()).toEqual([
    "expired: was needed once",
    ...["break glass", "never needed", "our tools", "soon gone"].map((reason) => `unused: ${reason}`),
  ]);
  const text = formatText(result, { colour: false });
  expect(text).toMatch(/^exempt\[tagged\]: plain istio-proxy\n.*\n {2}because: the mesh \(.*gatewright\.yaml:16:5\)$/m);
  expect(text).toMatch(/^expired: .*gatewright\.yaml:20:5: this exemption expired after 2020-01-31/m);
});

test("--as is the user whom an exemption names", async () => {
  const policyDenials = async (as) =>
    (await check("sent.json", { as })).denials.filter(({ stage }) => stage === "policy");
  expect(await policyDenials("admin@example.com")).toEqual([]);
  expect(await policyDenials("ines")).toMatchObject([{ message: "any", path: [] }]);
});
