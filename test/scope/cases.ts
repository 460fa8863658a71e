// One configuration with scopes and exemptions, and the findings that it gives for each document.
export const tagged = `import { allContainers, definePolicy } from "gatewright";
export default definePolicy({
  id: "tagged", description: "Names each container.", match: "Pod", params: { tag: "plain" },
  check(pod, { params, deny }) {
    for (const container of allContainers(pod)) deny(\`\${params.tag} \${container.name}\`, container);
  },
});`;
export const anything = `import { definePolicy } from "gatewright";
export default definePolicy({ id: "anything", description: "Refuses all.", match: "*", valid: () => false, message: "any" });`;

export const configuration = `version: 1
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

export const object = (kind, name, namespace, rest = {}, metadata = {}) => ({
  apiVersion: { Deployment: "apps/v1", CronJob: "batch/v1" }[kind] ?? "v1",
  kind,
  metadata: { name, namespace, ...metadata },
  ...rest,
});
const spec = (...names) => ({ containers: names.map((name) => ({ name, image: `registry.example/${name}/x:1` })) });
export const pod = (name, namespace, names = ["main"], metadata = {}) =>
  object("Pod", name, namespace, { spec: spec(...names) }, metadata);
const template = (names, labels = {}) => ({
  selector: { matchLabels: { app: "x" } },
  template: { metadata: { labels: { app: "x", ...labels } }, spec: spec(...names) },
});
const nightly = (names) => ({
  schedule: "@daily",
  jobTemplate: { spec: { template: { spec: { ...spec(...names), restartPolicy: "Never" } } } },
});
const ownedBy = (name) => ({ ownerReferences: [{ apiVersion: "apps/v1", kind: "ReplicaSet", name, uid: "1" }] });
export const review = (request) => ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request });
const byUser = (username) =>
  review({ operation: "CREATE", userInfo: { username }, object: object("ConfigMap", "settings", "eu-prod") });

export const namespaces = [
  object("Namespace", "bank", undefined, {}, { labels: { tier: "gold" } }),
  ...["shop", "lab", "default", "eu-prod", "kube-system"].map((name) => object("Namespace", name)),
];

export const cases = [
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
  [object("CronJob", "nightly", "lab", { spec: nightly(["istio-init", "main"]) }), ["plain main"]],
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

/** These cases cannot run on a real server, where every request's namespace exists. */
export const offlineCases = [
  [pod("unknown-namespace", "elsewhere"), ["gold main", "plain main"]],
  [object("ConfigMap", "in-default"), ["any"]],
];
