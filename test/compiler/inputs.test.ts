// The inputs that a policy receives, and which requests reach it, on every engine.
import { agreed, runPolicies, sample, samplePolicy } from "../support/language";

function policy(id, match, body, settings = "") {
  return [
    `${id}.ts`,
    `import { allContainers, definePolicy, units, type Kinds } from "gatewright"; import "./sample";
export default definePolicy({ id: "${id}", description: "", match: ${JSON.stringify(match)}, ${settings}
check(object, { deny, cluster, params, request, workload }) { ${body} } });`,
  ];
}

const pod = (spec, metadata = { name: "p" }) => ({ apiVersion: "v1", kind: "Pod", metadata, spec });
const workload = (apiVersion, kind, spec) => ({ apiVersion, kind, metadata: { name: "w", namespace: "team" }, spec });
const review = (request) => ({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request });

/** Defines a test for each [title, policy id, document, messages]. */
function table(policies, cases, cluster = []) {
  let results;
  beforeAll(async () => {
    results = await runPolicies(
      Object.fromEntries(policies),
      cases.map(([, , document]) => document),
      cluster,
    );
  });
  test.each(cases.map(([title, id, , expected], index) => [title, id, index, expected]))(
    "%s",
    (_, id, index, expected) => {
      expect(agreed(results.of(id))[index]).toEqual(expected);
    },
  );
}

describe("wrong types", () => {
  const template = (spec) => workload("apps/v1", "Deployment", { template: { spec } });
  table(
    [
      policy(
        "privileged",
        "Pod",
        "for (const c of allContainers(object)) if (c.securityContext?.privileged) deny(c.name); if (object.metadata.labels?.['a/b'] === 'x') deny(`${object.metadata.name}`);",
      ),
      policy(
        "ports",
        "Service",
        "for (const { port, targetPort, protocol } of object.spec?.ports ?? []) deny(`${port} ${targetPort} ${protocol}`);",
      ),
      policy("cast", "*", "const { spec } = object as Kinds['apps/Deployment']; if (spec?.paused) deny('paused');"),
      policy(
        "casts",
        "*",
        "if ((object as any).type === 'x' || Object.entries(object).length > 9) deny('odd'); if (object.kind === 'Service') deny(`${(object as Kinds['Service']).spec?.selector?.app}`); else deny(`${(object as Kinds['apps/Deployment']).spec?.selector?.matchLabels?.app}`);",
      ),
      [
        "unions.ts",
        `import { definePolicy, type KubernetesObject } from "gatewright";
        type Source = { type: "disk"; size: number } | { type: "url"; size?: string; url: string };
        declare module "gatewright" { interface Kinds { "test.example/Union": KubernetesObject & { spec: { sources: Source[]; one?: { name: string } } } } }
        export default definePolicy({ id: "unions", description: "", match: "test.example/Union", check({ spec }, { deny }) {
          for (const source of spec.sources) if (source.type === "disk" && source.size > 10) deny("big");
          if (spec.one && "size" in spec.one) deny(Object.values(spec.one).join());
        } });`,
      ],
      policy("replicas", "Pod", "deny(`${workload.replicas}`);"),
      ["custom.ts", samplePolicy("custom", "for (const item of items) deny(item.name + Object.keys(labels));")],
    ],
    [
      [
        "replace the other findings",
        "privileged",
        pod({
          containers: [
            { name: "a", securityContext: { privileged: true } },
            { securityContext: { privileged: "false" } },
          ],
        }),
        ["malformed: spec.containers[1].securityContext.privileged must be boolean"],
      ],
      [
        "are named by their path in a workload",
        "privileged",
        template({ initContainers: { name: "a" }, containers: ["b"] }),
        [
          "malformed: spec.template.spec.containers[0] must be object",
          "malformed: spec.template.spec.initContainers must be array",
        ],
      ],
      [
        "are found on the way to a template",
        "privileged",
        workload("batch/v1", "CronJob", { jobTemplate: [] }),
        ["malformed: spec.jobTemplate must be object"],
      ],
      [
        "in a workload's name are named there",
        "privileged",
        { ...template({}), metadata: { name: 1 } },
        ["malformed: metadata.name must be string"],
      ],
      [
        "are found under the keys that are read",
        "privileged",
        pod({}, { labels: { "a/b": true, other: 1 } }),
        ['malformed: metadata.labels["a/b"] must be string'],
      ],
      [
        "do not matter where nothing reads them",
        "privileged",
        pod({ hostNetwork: "yes", containers: [{ image: 1 }] }),
        [],
      ],
      [
        "include a fraction for an integer",
        "ports",
        workload("v1", "Service", { ports: [{ port: 1.5, targetPort: true }, { port: "80" }] }),
        [
          "malformed: spec.ports[0].port must be integer",
          "malformed: spec.ports[0].targetPort must be string or number",
          "malformed: spec.ports[1].port must be number",
        ],
      ],
      [
        "do not include an unknown enum value",
        "ports",
        workload("v1", "Service", { ports: [{ port: 1, targetPort: "web", protocol: "QUIC" }] }),
        ["1 web QUIC"],
      ],
      [
        "are found behind a cast",
        "cast",
        workload("apps/v1", "Deployment", { paused: "true" }),
        ["malformed: spec.paused must be boolean"],
      ],
      [
        "are found behind a cast that follows an untyped read",
        "casts",
        workload("apps/v1", "Deployment", { selector: [] }),
        ["malformed: spec.selector must be object"],
      ],
      [
        "do not include another branch's cast",
        "casts",
        workload("apps/v1", "Deployment", { selector: { matchLabels: { app: "a" } } }),
        ["a"],
      ],
      [
        "are found in a union's member",
        "unions",
        workload("test.example/v1", "Union", {
          sources: [{ type: "disk", size: "lots" }, { type: "disk" }, { type: "url", size: "1" }, { type: "other" }],
        }),
        ["malformed: spec.sources[0].size must be number", "malformed: spec.sources[1].size must be number"],
      ],
      [
        "do not include a key that the type leaves out",
        "unions",
        workload("test.example/v1", "Union", { sources: [], one: { name: "x", size: 3 } }),
        ["x,3"],
      ],
      [
        "are found in the replicas",
        "replicas",
        workload("apps/v1", "Deployment", { replicas: "2" }),
        ["malformed: spec.replicas must be number"],
      ],
      [
        "include a custom kind's missing field",
        "custom",
        sample({ items: [{}, null] }),
        ["malformed: spec.items[0].name must be string", "malformed: spec.items[1] must be object"],
      ],
      [
        "include a custom kind's missing spec",
        "custom",
        { ...sample({}), spec: null },
        ["malformed: spec must be object"],
      ],
      [
        "do not include a null in a custom kind's map",
        "custom",
        sample({ items: [{ name: "a" }], labels: { x: null, y: "" } }),
        ["ay"],
      ],
    ],
  );
});

describe("zero values in a built-in kind", () => {
  table(
    [
      policy(
        "zeros",
        "Pod",
        "const { labels = {} } = object.metadata; deny(JSON.stringify([Object.entries(labels), object.spec.containers.length])); for (const c of object.spec.containers) deny(JSON.stringify([c.name, c.image, c.args, c.ports?.[0]?.containerPort, units(c.resources?.limits?.cpu)]));",
      ),
      policy(
        "fallback",
        "apps/Deployment",
        "const { template } = object.spec ?? {}; deny(`${typeof template} ${template?.spec?.containers.length}`);",
      ),
    ],
    [
      ["fill a missing spec", "zeros", { apiVersion: "v1", kind: "Pod" }, ["[[],0]"]],
      [
        "fill required fields, null items and null values",
        "zeros",
        pod(
          { containers: [null, { image: null, args: [null, "a"], ports: [{}], resources: { limits: { cpu: null } } }] },
          { labels: { b: null, a: "1" } },
        ),
        ['["",null,["","a"],0,0]', '["",null,null,null,null]', '[[["a","1"],["b",""]],2]'],
      ],
      [
        "are filled in an object that is present",
        "fallback",
        workload("apps/v1", "Deployment", {}),
        ["object undefined"],
      ],
      [
        "are not filled in the policy's own fallback",
        "fallback",
        workload("apps/v1", "Deployment", null),
        ["undefined undefined"],
      ],
    ],
  );
});

describe("Pod policies", () => {
  const template = { metadata: { name: "ignored", labels: { app: "a" } }, spec: { containers: [{ name: "c" }] } };
  const seen = (kind, replicas) => [`team/w a c ${kind} w ${replicas}`];
  table(
    [
      policy(
        "view",
        "Pod",
        "const { namespace, name, labels } = object.metadata; deny(`${namespace}/${name} ${labels?.app} ${object.spec.containers[0]?.name} ${workload.kind} ${workload.metadata.name} ${workload.replicas}`);",
      ),
      policy("both", ["Pod", "apps/Deployment"], "deny('kind' in object ? object.kind : 'its Pod');"),
    ],
    [
      ...["Deployment", "StatefulSet", "ReplicaSet"].map((kind) => [
        `reach a ${kind}`,
        "view",
        workload("apps/v1", kind, { template, replicas: 0 }),
        seen(kind, 0),
      ]),
      ["reach a DaemonSet", "view", workload("apps/v1", "DaemonSet", { template }), seen("DaemonSet", 1)],
      [
        "reach a ReplicationController",
        "view",
        workload("v1", "ReplicationController", { template }),
        seen("ReplicationController", 1),
      ],
      [
        "reach a Job",
        "view",
        workload("batch/v1", "Job", { template, parallelism: 5, completions: 3 }),
        seen("Job", 3),
      ],
      [
        "reach a CronJob",
        "view",
        workload("batch/v1", "CronJob", { jobTemplate: { spec: { template, parallelism: 2 } } }),
        seen("CronJob", 2),
      ],
      [
        "do not reach a custom kind of the same name",
        "view",
        workload("example.com/v1", "Deployment", { template }),
        [],
      ],
      [
        "run beside a match of the workload itself",
        "both",
        workload("apps/v1", "Deployment", { template }),
        ["Deployment", "its Pod"],
      ],
    ],
  );
});

describe("requests", () => {
  const running = (metadata, ephemeralContainers) =>
    pod({ containers: [{ name: "old" }], ephemeralContainers }, { name: "p", ...metadata });
  const update = (object, oldObject) => review({ operation: "UPDATE", object, oldObject });
  const [held, released] = [
    running({ finalizers: ["a", "b"], resourceVersion: "1" }),
    running({ finalizers: ["b"], resourceVersion: "2" }),
  ];
  const deployment = workload("apps/v1", "Deployment", { template: { spec: { containers: [{ name: "old" }] } } });
  const names = "for (const { name } of allContainers(object)) deny(name);";
  table(
    [
      policy(
        "plain",
        "Pod",
        "deny(`${request.operation} ${request.subResource} ${request.userInfo?.username} ${request.oldObject?.metadata.name} ${object.metadata.namespace}`);",
      ),
      policy(
        "deletes",
        "Pod",
        "deny(`${request.operation} ${object.metadata.name}`);",
        'operations: ["UPDATE", "DELETE"],',
      ),
      policy("fixed", "Pod", names, "immutable: true,"),
      policy(
        "any",
        "Pod",
        "if (allContainers(object).some(({ name }) => name.startsWith('old'))) deny('one is old');",
        "immutable: true,",
      ),
      policy("fails", "Pod", "deny(object.spec.containers[0].image!.trim());", "immutable: true,"),
    ],
    [
      ["a manifest is a CREATE", "plain", running(), ["CREATE undefined undefined undefined undefined"]],
      [
        "the empty fields of an audit review are absent",
        "plain",
        review({ operation: "", subResource: "", userInfo: {}, oldObject: null, object: running() }),
        ["CREATE undefined undefined undefined undefined"],
      ],
      [
        "a review gives its details",
        "plain",
        review({
          operation: "UPDATE",
          subResource: "status",
          namespace: "n",
          userInfo: { username: "u" },
          object: running(),
          oldObject: running({ name: "o" }),
        }),
        ["UPDATE status u o n"],
      ],
      [
        "a review may lack the old object",
        "plain",
        update(running()),
        ["UPDATE undefined undefined undefined undefined"],
      ],
      [
        "the old object is guarded too",
        "plain",
        update(running(), running({ name: 1 })),
        ["malformed: oldObject.metadata.name must be string"],
      ],
      ["a DELETE is not checked", "plain", review({ operation: "DELETE", object: null, oldObject: running() }), []],
      [
        "a DELETE is checked by a policy that opts in",
        "deletes",
        review({ operation: "DELETE", object: null, oldObject: running() }),
        ["DELETE p"],
      ],
      ["removing a finalizer is not checked", "plain", update(released, held), []],
      ["removing a finalizer is checked by a policy that opts in", "deletes", update(released, held), ["UPDATE p"]],
      ["adding a finalizer is checked", "plain", update(held, released), ["UPDATE undefined undefined p undefined"]],
      [
        "removing a finalizer along with another change is checked",
        "plain",
        update(running({ labels: { a: "b" } }), held),
        ["UPDATE undefined undefined p undefined"],
      ],
      ["an immutable policy checks a new Pod", "fixed", running(), ["old"]],
      ["an immutable policy skips a Pod's update", "fixed", update(running({ labels: {} }), running()), []],
      [
        "an immutable policy checks added ephemeral containers only",
        "fixed",
        update(running({}, [{ name: "earlier" }, { name: "added" }]), running({}, [{ name: "earlier" }])),
        ["added"],
      ],
      [
        "an added container that repeats an existing finding is reported",
        "any",
        update(running({}, [{ name: "older" }]), running()),
        ["one is old"],
      ],
      ["an added container is not blamed for the others", "any", update(running({}, [{ name: "new" }]), running()), []],
      [
        "a failure is never suppressed",
        "fails",
        update(running({}, [{ name: "new" }]), running()),
        ["policy failed at policies/fails.ts:3"],
      ],
      [
        "an immutable policy checks a workload's new template",
        "fixed",
        update(deployment, workload("apps/v1", "Deployment", { template: { spec: { containers: [] } } })),
        ["old"],
      ],
    ],
  );
});

describe("the cluster", () => {
  const known = (apiVersion, kind, namespace, name, rest = {}) => ({
    apiVersion,
    kind,
    metadata: { name, namespace },
    ...rest,
  });
  const asking = (name, namespace) => known("v1", "ConfigMap", namespace, name);
  table(
    [
      policy(
        "get",
        "ConfigMap",
        "deny(`${cluster.get('ConfigMap', object.metadata.name!, object.metadata.namespace)?.data?.key}`);",
      ),
      policy(
        "list",
        "ConfigMap",
        "deny(cluster.list('Pod', object.metadata.namespace).map(({ metadata }) => metadata.name).join());",
      ),
      policy(
        "scoped",
        "ConfigMap",
        "deny(`${cluster.get('Namespace', 'b', 'ignored')?.metadata.name} ${cluster.list('test.example/Sample', 'default').length} ${cluster.get('autoscaling/HorizontalPodAutoscaler', 'h', undefined)?.apiVersion}`);",
      ),
    ],
    [
      ["finds by namespace and name, and the later object wins", "get", asking("c", "a"), ["later"]],
      ["treats a missing namespace as default", "get", asking("c"), ["default"]],
      ["finds nothing under an inherited name", "get", asking("constructor", "a"), ["undefined"]],
      [
        "type-checks the object that it finds",
        "get",
        asking("bad", "a"),
        ["malformed: data.key must be string (in the cluster's ConfigMap a/bad)"],
      ],
      ["lists real Pods by namespace, then name", "list", asking("c"), ["y,z,x"]],
      ["lists one namespace", "list", asking("c", "b"), ["x"]],
      ["knows each kind's scope, and any of its versions", "scoped", asking("c"), ["b 1 autoscaling/v1"]],
    ],
    [
      known("v1", "ConfigMap", "a", "c", { data: { key: "earlier" } }),
      known("v1", "ConfigMap", "a", "c", { data: { key: "later" } }),
      known("v1", "ConfigMap", undefined, "c", { data: { key: "default" } }),
      known("v1", "ConfigMap", "a", "bad", { data: { key: 4 } }),
      ...[
        ["b", "x"],
        ["a", "z"],
        ["a", "y"],
      ].map(([namespace, name]) => known("v1", "Pod", namespace, name)),
      known("apps/v1", "Deployment", "a", "d"),
      known("v1", "Namespace", undefined, "b"),
      known("autoscaling/v1", "HorizontalPodAutoscaler", undefined, "h"),
      sample({}),
    ],
  );
});

describe("parameters", () => {
  const defaults =
    "params: { limits: { z: 1, a: 2 } as Record<string, number>, owner: null as string | null, names: [] as string[] },";
  table(
    [
      policy(
        "params",
        "Pod",
        "deny(`${Object.keys(params.limits)} ${params.owner === null} ${params.names.some(Boolean)}`);",
        defaults,
      ),
    ],
    [["keep their order, and a declared null", "params", pod({}), ["z,a true false"]]],
  );
});

describe("input that holds several objects", () => {
  const list = (kind, ...items) => ({ apiVersion: "v1", kind, items });
  const named = (name) => pod({}, { name });

  test.each([
    ["a List", list("List", named("a"), null, named("b")), ["a", "b"]],
    [
      "Lists inside a List",
      list("List", list("List", list("List", named("a"))), { ...named("b"), spec: list("List", named("c")) }),
      ["a", "b"],
    ],
    [
      "a typed List",
      list("PodList", { metadata: { name: "a" } }, { kind: null, apiVersion: "", metadata: { name: "b" } }),
      ["a", "b"],
    ],
    [
      "conftest's --combine",
      [{ contents: named("a") }, { contents: null }, { contents: list("List", named("b")) }],
      ["a", "b"],
    ],
  ])("%s is expanded into its items by the Rego", async (_, document, names) => {
    const { of } = await runPolicies(Object.fromEntries([policy("names", "Pod", "deny(`${object.metadata.name}`);")]), [
      document,
    ]);
    expect(of("names")).toMatchObject({ wasm: [names], opa: [names] });
  });
});
