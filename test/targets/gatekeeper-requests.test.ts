// The requests that a template must let through, in every form.
import { evaluate } from "../../src/engines/gatekeeper/evaluation";
import { install } from "../../src/engines/gatekeeper/installation";
import { fromApiServer, reviewsOf } from "../../src/engines/gatekeeper/reviews";
import { groupAndKind, WORKLOAD_KINDS } from "../../src/kubernetes/kinds";
import { replicaPathsOf } from "../../src/kubernetes/pods";
import { reviewOf } from "../../src/kubernetes/review";
import { UNSTORED_KINDS, VITAL_KINDS, VITAL_USERS } from "../../src/kubernetes/vital-requests";
import { loadProject } from "../../src/project/load";
import { skipsAsVital } from "../../src/targets/gatekeeper/vital";
import { folderWith } from "../support/folders";
import { program } from "../support/programs";

const SOURCES = {
  everything: ['"*"', 'deny("no");'],
  scales: ['"*"', 'if (object.kind === "Scale") deny("no");'],
  pods: ['"Pod"', 'deny("no");'],
  teams: ['"Pod"', 'deny(workload.metadata.labels?.["team"] ?? "no");'],
  both: [
    '["Pod", "apps/Deployment"]',
    'deny("spec" in object && "containers" in (object.spec ?? {}) ? "no" : "whole");',
  ],
};

const typed = (key, rest = {}) => {
  const { group, kind } = groupAndKind(key);
  return { apiVersion: group ? `${group}/v1` : "v1", kind, metadata: { name: "a" }, ...rest };
};
const request = (object, more = {}) => ({
  apiVersion: "admission.k8s.io/v1",
  kind: "AdmissionReview",
  request: { operation: "CREATE", userInfo: { username: "ines" }, object, ...more },
});
const by = (username, key) => request(typed(key), { userInfo: { username } });
const through = (subResource, key) => request(typed(key), { subResource });
const update = (oldObject, object) => request(object, { operation: "UPDATE", oldObject });

const put = (holder, [key, ...rest], value) => ({
  ...holder,
  [key]: rest[0] ? put(holder?.[key], rest, value) : value,
});
const workload = (kind, { replicas = 2, image = "a", sidecar = "a", labels } = {}) => {
  const containers = [
    { name: "app", image },
    { name: "sidecar", image: sidecar },
  ];
  const object = put(typed(kind, { metadata: { name: "a", labels } }), WORKLOAD_KINDS[kind].template, {
    spec: { containers },
  });
  return replicaPathsOf(kind).reduce((result, path) => put(result, path, replicas), object);
};
const change = (kind, before, after) => update(workload(kind, before), workload(kind, after));

const naming = (...kinds) => ({ scope: { kinds } });
const SIDECAR = { exemptions: [{ rules: [{ container: "^sidecar$" }] }] };
const [NONE, DENIED] = [[], ["no"]];
const DEPLOYMENT = "apps/Deployment";
const CONSTRAINT = "constraints.gatekeeper.sh/Everything";

const VITAL = [
  ["a ConfigMap", "everything", request(typed("ConfigMap")), DENIED],
  ...UNSTORED_KINDS.map((kind) => [kind, "everything", request(typed(kind)), NONE]),
  ...VITAL_KINDS.map((kind) => [`a node's ${kind}`, "everything", by("system:node:a", kind), NONE]),
  ...VITAL_USERS.map((user) => [user, "everything", by(user, "ConfigMap"), NONE]),
  ["a vital user's kind that the scope names", "everything", by(VITAL_USERS[0], "Secret"), NONE, naming("Secret")],
  ["Gatekeeper's Secret", "everything", by("system:serviceaccount:gatekeeper-system:gatekeeper-admin", "Secret"), NONE],
  ["a user's Lease", "everything", by("ines", "coordination.k8s.io/Lease"), DENIED],
  ["a controller's Pod", "everything", by("system:serviceaccount:kube-system:job-controller", "Pod"), DENIED],
  ["a Constraint", "everything", request(typed(CONSTRAINT)), NONE],
  ["a kind of a similar group", "everything", request(typed("notgatekeeper.sh/Thing")), DENIED],
  ["a Service's status", "everything", through("status", "Service"), NONE],
  ["an unknown subresource", "everything", through("other", "Pod"), NONE],
  ["ephemeral containers", "everything", through("ephemeralcontainers", "Pod"), DENIED],
  ["a resize", "everything", through("resize", "Pod"), DENIED],
  ["a Scale", "everything", through("scale", "autoscaling/Scale"), NONE],
  ["a Scale that the code names", "scales", through("scale", "autoscaling/Scale"), DENIED],
  [
    "a Scale that the scope names",
    "everything",
    through("scale", "autoscaling/Scale"),
    DENIED,
    naming("autoscaling/Scale"),
  ],
  ["a Binding that the scope names", "everything", through("binding", "Binding"), DENIED, naming("Binding")],
  ["a Constraint that the scope names", "everything", request(typed(CONSTRAINT)), DENIED, naming(CONSTRAINT)],
  ["a Node that the scope names", "everything", by("system:node:a", "Node"), DENIED, naming("Node")],
  ["the status of a kind that the scope names", "everything", through("status", "Service"), NONE, naming("Service")],
];

const UPDATES = [
  ...Object.keys(WORKLOAD_KINDS).flatMap((kind) => [
    [`a smaller ${kind}`, "pods", change(kind, {}, { replicas: 0 }), NONE],
    [`a larger ${kind}`, "pods", change(kind, {}, { replicas: 3 }), kind === "apps/DaemonSet" ? NONE : DENIED],
    [`a new template of a ${kind}`, "pods", change(kind, {}, { replicas: 0, image: "b" }), DENIED],
  ]),
  ["a bare Pod", "pods", update(typed("Pod"), typed("Pod")), DENIED],
  ["an update with no old object", "pods", update(null, workload(DEPLOYMENT)), DENIED],
  ["replicas that are no number", "pods", change(DEPLOYMENT, { replicas: "2" }, {}), DENIED],
  ["a label that is not read", "teams", change(DEPLOYMENT, { labels: { a: "a" } }, { labels: { a: "b" } }), NONE],
  ["a label that is read", "teams", change(DEPLOYMENT, { labels: {} }, { labels: { team: "no" } }), DENIED],
  ["the first label", "teams", change(DEPLOYMENT, {}, { labels: { a: "b" } }), DENIED],
  ["a program for the workload itself", "both", change(DEPLOYMENT, {}, {}), ["whole"]],
  ["an exempt container that stays", "pods", change(DEPLOYMENT, {}, {}), NONE, SIDECAR],
  ["an exempt container that changes", "pods", change(DEPLOYMENT, {}, { sidecar: "b" }), DENIED, SIDECAR],
];

const CASES = [...VITAL, ...UPDATES];
let instances;
const instanceOf = (id, settings) => ({ ...instances.find(({ policy }) => policy.id === id), ...settings });

beforeAll(() => {
  const files = Object.entries(SOURCES).map(([id, [match, body]]) => [
    `${id}.ts`,
    `import { definePolicy } from "gatewright";
     export default definePolicy({
       id: "${id}", description: "A sample.", match: ${match}, check(object, { deny, workload }) { ${body} },
     });`,
  ]);
  ({ instances } = loadProject(
    { policies: folderWith(Object.fromEntries(files)), only: Object.keys(SOURCES) },
    "evaluate",
  ));
});

describe.each([
  ["a separate", { link: false, typeGuard: true }],
  ["a CEL", { link: false, typeGuard: false, engine: "cel" }],
  ["a linked", { link: true, typeGuard: false }],
])("%s template", (_, form) => {
  const messages = new Map();

  beforeAll(async () => {
    const installed = new Map();
    const calls = CASES.map(([, id, document, , settings]) => {
      const key = JSON.stringify([id, settings]);
      if (!installed.has(key)) installed.set(key, install([instanceOf(id, settings)], form)[0]);
      return { ...installed.get(key), review: fromApiServer(reviewsOf(document)[0]), inventory: {} };
    });
    const outcomes = await evaluate(program("opa"), calls);
    calls.forEach((call, at) => {
      const outcome = outcomes.get(call);
      messages.set(CASES[at][0], outcome.messages?.map((text) => text.slice(call.members[0].prefix.length)) ?? outcome);
    });
  });

  test.each(CASES)("evaluates %s", (title, _id, _document, expected) => {
    expect(messages.get(title)).toEqual(expected);
  });
});

test("the engines know which requests are skipped", () => {
  const skipped = VITAL.filter(([, id, document, , settings]) =>
    skipsAsVital(instanceOf(id, settings), reviewOf(document)),
  );
  expect(skipped).toEqual(VITAL.filter(([, , , expected]) => expected === NONE));
});
