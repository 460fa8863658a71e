// Policies whose code rules out some requests, and requests on both sides of each of their conditions.
import { object, review } from "../scope/cases";

const when = (match, test, more = "") =>
  `match: ${JSON.stringify(match)}, ${more} check(it, { deny, request, workload, cluster }) { if (${test}) deny("found"); }`;
const ALL_OPERATIONS = 'operations: ["CREATE", "UPDATE", "DELETE"],';

export const SAMPLES = {
  label: when("ConfigMap", '["a", "b"].includes(it.metadata.labels?.tier ?? "")', ALL_OPERATIONS),
  "label-present": when("ConfigMap", "it.metadata.labels?.tier"),
  "label-absent": when("ConfigMap", 'it.metadata.labels?.tier !== "a"'),
  "label-invalid": when("ConfigMap", 'it.metadata.labels?.["a b"] === "a" && it.metadata.labels.tier === "*"'),
  "label-or-data": when("ConfigMap", 'it.metadata.labels?.tier === "a" || it.data?.key?.startsWith("x")'),
  "template-label": when("Pod", 'it.metadata.labels?.tier === "a"'),
  "pod-label": when("Pod", 'workload.kind === "Pod" && it.metadata.labels?.tier === "a"'),
  "workload-label": when("Pod", 'workload.metadata.labels?.tier === "b"'),
  namespace: when("Pod", 'it.metadata.namespace === "lab" && it.metadata.name === "plain"'),
  "namespace-label": when(
    "Pod",
    'cluster.get("Namespace", it.metadata.namespace ?? "")?.metadata.labels?.tier === "a"',
  ),
  operation: when("ConfigMap", 'request.operation !== "CREATE"', ALL_OPERATIONS),
  old: when("ConfigMap", 'request.oldObject?.metadata.labels?.tier === "a"', ALL_OPERATIONS),
  user: when("ConfigMap", 'request.userInfo?.username?.endsWith("nes")', ALL_OPERATIONS),
  kind: when("*", 'it.kind === "ConfigMap"'),
  search: when("Pod", "allContainers(it).some((container) => container.securityContext?.privileged)"),
  every: when("Pod", "allContainers(it).every((container) => container.securityContext?.privileged)"),
  keys: when(
    "Pod",
    'it.spec.containers.find((one) => Object.keys(one.resources?.limits ?? {}).some((key) => key.includes("/")))',
  ),
  fields: when("Pod", '(["hostPID", "hostIPC"] as const).some((field) => it.spec[field])'),
  fails: when("Pod", 'it.spec.volumes![0]!.name === "scratch"'),
  guarded: when("*", 'it.metadata.labels?.tier === "a" && (it as { spec?: { size?: string } }).spec?.size === "L"'),
};

export const sampleFiles = Object.fromEntries(
  Object.entries(SAMPLES).map(([id, rest]) => [
    `early-${id}.ts`,
    `import { allContainers, definePolicy } from "gatewright";
     export default definePolicy({ id: "early-${id}", description: "A sample.", ${rest} });`,
  ]),
);

const tier = (value) => ({ labels: { app: "web", ...(value !== undefined && { tier: value }) } });
const map = (value, data = {}) => object("ConfigMap", "map", "lab", { data }, tier(value));
const spec = (container = {}, more = {}) => ({ containers: [{ name: "app", image: "app:1", ...container }], ...more });
const pod = (name, value, podSpec = spec()) => object("Pod", name, "lab", { spec: podSpec }, tier(value));
const deployment = (own, ofTemplate, podSpec = spec()) => {
  const template = { metadata: tier(ofTemplate), spec: podSpec };
  const workload = { spec: { selector: { matchLabels: { app: "web" } }, template } };
  return { ...object("Deployment", "plain", "lab", workload, tier(own)), apiVersion: "apps/v1" };
};
const privileged = { name: "root", image: "app:1", securityContext: { privileged: true } };

export const sampleRequests = [
  ...[undefined, "", "a", "b"].map((value) => map(value)),
  map(undefined, { key: "xy" }),
  review({ operation: "UPDATE", oldObject: map("a"), object: map() }),
  review({ operation: "UPDATE", oldObject: map(), object: map("a") }),
  review({ operation: "DELETE", oldObject: map("a"), userInfo: { username: "ines" } }),
  pod("plain"),
  pod("labelled", "a"),
  pod("root", "b", spec(privileged, { hostIPC: true })),
  deployment("b", "a"),
  deployment("a", "b", spec({ resources: { limits: { "example.com/card": "1" } } }, { initContainers: [privileged] })),
  { ...object("Widget", "custom", "lab", { spec: { size: 3 } }), apiVersion: "example.com/v1" },
];

export const sampleNamespace = object("Namespace", "lab", undefined, {}, tier("a"));
