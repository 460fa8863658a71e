// Filtered loops over `cluster.list`, which Rego runs on the objects where they are stored.
import { regoComplaints } from "../../scripts/lint-rego/linters";
import { folderWith } from "../support/folders";
import { agreed, runPolicies } from "../support/language";

const HELPERS = `
const hasPort = (spec: PodSpec, port: number) =>
  [...(spec.initContainers ?? []), ...spec.containers].some((one) => opens(one, port));
const opens = ({ ports = [] }: PodSpec["containers"][number], port: number) => ports.some((each) => each.containerPort === port);
const isWeb = (pod: Kinds["Pod"]) => pod.metadata.labels?.app === "web" && hasPort(pod.spec, 80);
const isUrgent = ({ metadata, spec }: Kinds["Pod"]) => spec.priority === 0 || metadata.labels?.tier === "front";
const names = (objects: { metadata: { name?: string } }[]) => objects.map(({ metadata }) => metadata.name).join();`;

const CASES = [
  ["keep their order, with each object once", "deny(names(pods.filter(({ spec }) => hasPort(spec, 80))));", ["y,z,x"]],
  ["call a predicate through another", "deny(names(pods.filter(isWeb)));", ["z,x"]],
  ["negate a predicate", "deny(names(pods.filter((pod) => !isWeb(pod))));", ["w,y"]],
  ["deny for each object", "for (const pod of pods) if (isWeb(pod)) deny(pod.metadata.name ?? '');", ["x", "z"]],
  ["search", "deny(`${pods.some(isWeb)} ${pods.every(isWeb)} ${pods.find(isWeb)?.metadata.name}`);", ["true false z"]],
  ["use the index", "deny(pods.flatMap((pod, at) => (isWeb(pod) ? [at] : [])).join());", ["2,3"]],
  ["read a field with a fallback", "deny(names(pods.filter(({ spec }) => (spec.priority ?? 5) > 3)));", ["w,z,x"]],
  [
    "read a null in a map as its zero value",
    "deny(names(pods.filter(({ metadata }) => metadata.labels?.tier?.length === 0))); deny(`has ${names(pods.filter(({ metadata }) => metadata.labels?.tier !== undefined))}`);",
    ["has y,z", "y"],
  ],
  [
    "nest",
    "deny(pods.filter(isWeb).flatMap((a) => pods.filter((b) => b.metadata.namespace === a.metadata.namespace).map((b) => `${a.metadata.name}${b.metadata.name}`)).join());",
    ["zw,zy,zz,xx"],
  ],
  [
    "see each version of a kind",
    "deny(names(cluster.list('autoscaling/HorizontalPodAutoscaler', 'a').filter(({ metadata }) => metadata.name !== 'j')));",
    ["h,i,k"],
  ],
  ["negate alternatives", "deny(names(pods.filter((pod) => !isUrgent(pod))));", ["w,x"]],
];

const container = (...ports) => ({ name: "c", ports: ports.map((containerPort) => ({ containerPort })) });
const pod = (namespace, name, labels, spec) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { namespace, name, labels },
  spec,
});
const autoscaler = (version, name) => ({
  apiVersion: `autoscaling/${version}`,
  kind: "HorizontalPodAutoscaler",
  metadata: { namespace: "a", name },
});

const CLUSTER = [
  pod("b", "x", { app: "web" }, { initContainers: [container(80)], containers: [null] }),
  pod("a", "z", { app: "web", tier: "front" }, { containers: [container(80, 80), container(80)], priority: 4 }),
  pod("a", "y", { tier: null }, { containers: [container(80)], priority: 0 }),
  pod("a", "w", undefined, { containers: [container(81)], priority: null }),
  ...[autoscaler("v2", "h"), autoscaler("v1", "i"), autoscaler("v2", "j"), autoscaler("v2", "k")],
];

let results;
beforeAll(async () => {
  const files = CASES.map(([, body], index) => [
    `case-${index}.ts`,
    `import { definePolicy, type Kinds, type PodSpec } from "gatewright"; ${HELPERS}
export default definePolicy({ id: "case-${index}", description: "", match: "Namespace",
check(_, { deny, cluster }) { const pods = cluster.list("Pod"); ${body} } });`,
  ]);
  const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: "n" } };
  results = await runPolicies(Object.fromEntries(files), [namespace], CLUSTER);
});

test.each(CASES.map(([title, , expected], index) => [title, index, expected]))("filters %s", (_, index, expected) => {
  expect(agreed(results.of(`case-${index}`))).toEqual([expected]);
});

test.each([0, 1, 3, 6, 10])("case %i passes no whole Pod to a function before it is filtered", (index) => {
  const rego = [...results.modules].find(
    ([path]) => path.includes(`case_${index}`) || path.includes(`case-${index}`),
  )[1];
  const [, filter] = /some (?:\w+, )?pod in (?:cluster\.)?by_name[^;\n]*([^]*?)(?:}\n|message)/.exec(rego);
  expect(filter).toMatch(/\bpod\b/);
  expect(filter).not.toMatch(/(?<!object\.get)\((?:pod|one)[,)]/);
});

test("the linters accept the Rego", async () => {
  expect(await regoComplaints(folderWith(Object.fromEntries(results.modules)))).toEqual([]);
});
