import { resourceQuotas } from "../../../../src/admission/checks/server-quota";
import { checkFindings } from "../../../support/built-in-checks";
import {
  WRONG_VALUES,
  claimSpec,
  container,
  deployment,
  malformedObjects,
  object,
  owned,
  pod,
  quota,
  statefulSet,
  template,
} from "../../quota/objects";

const GPU = "nvidia.com/gpu";

const containing = (text) => expect.stringContaining(text);

describe("ResourceQuota", () => {
  const check = (input, ...cluster) => checkFindings(resourceQuotas, input, { cluster });
  const denied = (input, ...cluster) =>
    check(input, ...cluster).flatMap(({ level, name }) => (level === "deny" ? [name] : []));

  it("says how many replicas would start", () => {
    expect(check([deployment("web", 5, "500m")], quota({ "requests.cpu": 2 }))).toEqual([
      {
        name: "web",
        level: "deny",
        path: "spec.replicas",
        aboutPods: true,
        message:
          'ResourceQuota "q" is exceeded: requests.cpu would be 2500m against a limit of 2; ' +
          "4 of 5 replicas would start; ask for less, or raise the quota",
      },
    ]);
  });

  it("keeps the live count where the manifest leaves it out, unless the last manifest had it", () => {
    const stored = (last) => {
      const annotations = { "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(last) };
      return { ...deployment("web", 4, 1), metadata: { name: "web", uid: "1", annotations } };
    };
    const [larger, full] = [[deployment("web", undefined, 2)], quota({ cpu: 4 }, { cpu: 4 })];
    expect(check(larger, full, stored({ spec: {} }))).toMatchObject([{ message: containing("2 of 4 replicas") }]);
    expect(check(larger, full, stored({ spec: { replicas: 4 } }))).toEqual([]);
  });

  it.each([
    ["pre-install,pre-upgrade", 1, []],
    ["post-install", 1, ["deny hook"]],
    ["post-delete", 1, []],
    ["post-delete", 2, ["warn hook"]],
    ["pre-install", 2, ["deny hook"]],
    ["pre-delete", 1, ["warn hook"]],
    ["test, post-rollback", 1, ["warn hook"]],
  ])("does not charge the release for a %s hook of %d cpu", (events, cpu, expected) => {
    const hook = { ...pod("hook", cpu), metadata: { name: "hook", annotations: { "helm.sh/hook": events } } };
    const findings = check([hook, pod("app", 1)], quota({ cpu: 1 }));
    expect(findings.map(({ level, name }) => `${level} ${name}`)).toEqual(expected);
  });

  it("sums in order wherever the quota is, and counts an object that is given twice once", () => {
    const [a, b, c] = ["a", "b", "c"].map((name) => pod(name, "100m"));
    expect(denied([a, a, b, quota({ cpu: "0.2" })])).toEqual([]);
    expect(denied([a, b, c, quota({ cpu: "0.2" })])).toEqual(["c"]);
    const generated = { ...a, metadata: { generateName: "a-" } };
    expect(denied([generated, generated], quota({ pods: 1 }))).toHaveLength(1);
    expect(denied([{ ...a, metadata: { name: "a", namespace: "other" } }], quota({ pods: 0 }))).toEqual([]);
  });

  it.each([
    ["an init container", { initContainers: [container(3)] }, "3"],
    ["a sidecar", { initContainers: [container(3, { restartPolicy: "Always" })] }, "5"],
    [
      "an init container after a sidecar",
      { initContainers: [container(1, { restartPolicy: "Always" }), container(3)] },
      "4",
    ],
    ["overhead", { overhead: { cpu: "250m" } }, "2250m"],
    ["Pod-level resources", { resources: { requests: { cpu: 7 } } }, "7"],
  ])("charges for %s", (_, more, total) => {
    expect(check([pod("p", 2, more)], quota({ cpu: 1 }))).toMatchObject([
      { message: containing(`cpu would be ${total} against`) },
    ]);
  });

  it("requires cpu and memory in each container, unless something supplies them", () => {
    const limited = quota({ "limits.memory": "1Gi" });
    expect(check([deployment("web", 1, 1)], limited)).toMatchObject([
      {
        level: "deny",
        path: "spec.template.spec.containers[0].resources",
        message: containing("has no limits.memory"),
      },
    ]);
    const defaults = object("v1", "LimitRange", "l", { limits: [{ type: "Container", default: { memory: "1Gi" } }] });
    expect(check([deployment("web", 1, 1)], limited, defaults)).toEqual([]);
    expect(check([pod("p", 1, { resources: { limits: { cpu: 2 } } })], limited)).toEqual([]);
    expect(check([deployment("web", 0, 1)], limited)).toMatchObject([{ level: "warn" }]);
  });

  it.each([
    ["services.loadbalancers", object("v1", "Service", "x", { type: "LoadBalancer" }), object("v1", "Service", "y")],
    [
      "services.nodeports",
      object("v1", "Service", "x", { type: "NodePort", ports: [{ port: 1 }] }),
      object("v1", "Service", "y", {
        type: "LoadBalancer",
        allocateLoadBalancerNodePorts: false,
        ports: [{ port: 1 }],
      }),
    ],
    ["secrets", object("v1", "Secret", "x"), object("v1", "ConfigMap", "y")],
    ["count/widgets.example.com", object("example.com/v1", "Widget", "x"), object("example.org/v1", "Widget", "y")],
    ["count/replicasets.apps", deployment("x", 1, 1), pod("y", 1)],
    [
      "gold.storageclass.storage.k8s.io/requests.storage",
      object("v1", "PersistentVolumeClaim", "x", claimSpec("1Gi", { storageClassName: "gold" })),
      object("v1", "PersistentVolumeClaim", "y", claimSpec("1Gi")),
    ],
  ])("counts %s", (key, counted, free) => {
    expect(denied([counted, free], quota({ [key]: 0 }))).toEqual(["x"]);
  });

  it.each([
    [{ scopes: ["Terminating"] }, pod("x", 1, { activeDeadlineSeconds: 5 })],
    [{ scopes: ["BestEffort"] }, pod("x", 0)],
    [
      { scopeSelector: { matchExpressions: [{ scopeName: "PriorityClass", operator: "In", values: ["high"] }] } },
      pod("x", 1, { priorityClassName: "high" }),
    ],
  ])("applies only within the scope %j", (scope, covered) => {
    expect(denied([covered, pod("y", 1)], quota({ pods: 0 }, undefined, scope))).toEqual(["x"]);
  });

  describe("replicas", () => {
    it("runs a DaemonSet on the Nodes that take it", () => {
      const node = (name, labels, taints: object[] = []) => ({
        ...object("v1", "Node", name, { taints }),
        metadata: { name, labels },
      });
      const nodes = [
        node("a", { gpu: "1" }),
        node("b", { gpu: "1" }),
        node("c", {}),
        node("d", { gpu: "1" }, [{ key: "k", effect: "NoSchedule" }]),
      ];
      const agent = object("apps/v1", "DaemonSet", "agent", { template: template(1, { nodeSelector: { gpu: "1" } }) });
      expect(check([agent], quota({ pods: 1 }), ...nodes)).toMatchObject([
        { message: containing("1 of 2 Pods would start") },
      ]);
      expect(check([agent], quota({ pods: 1 }))).toEqual([]);
    });

    it("charges a StatefulSet for the claims that it lacks", () => {
      const storage = quota({ "requests.storage": "25Gi" });
      expect(check([statefulSet(3, "10Gi")], storage)).toMatchObject([{ message: containing("2 of 3 replicas") }]);
      const claims = [0, 1].map((ordinal) =>
        object("v1", "PersistentVolumeClaim", `data-db-${ordinal}`, claimSpec("10Gi")),
      );
      expect(check([statefulSet(2, "10Gi")], storage, ...claims)).toEqual([]);
      expect(check([statefulSet(3, "10Gi")], storage, ...claims, statefulSet(2, "10Gi"))).toMatchObject([
        { message: containing("would be 30Gi") },
      ]);
    });

    it("charges a Job for what runs at once", () => {
      const job = (more) => object("batch/v1", "Job", "job", { parallelism: 5, template: template(1), ...more });
      expect(
        [{}, { completions: 2 }, { suspend: true }].map((more) => denied([job(more)], quota({ pods: 2 }))),
      ).toEqual([["job"], [], []]);
    });

    it("fits each CronJob beside the steady Pods, and only warns of their overlap", () => {
      const [a, b] = ["a", "b"].map((name) =>
        object("batch/v1", "CronJob", name, { jobTemplate: { spec: { template: template(1) } } }),
      );
      expect(denied([a, pod("p", 1)], quota({ pods: 1 }))).toEqual(["a"]);
      expect(check([a, b], quota({ pods: 1 }))).toMatchObject([{ name: "b", level: "warn" }]);
    });

    it("handles two billion replicas without counting them one by one", () => {
      expect(check([deployment("web", 2 ** 31 - 1, 1)], quota({ cpu: "1M" }))).toMatchObject([
        { message: containing("1000000 of") },
      ]);
    });
  });

  describe("what is in use", () => {
    const web = deployment("web", 2, 1);
    const replicaSet = owned(object("apps/v1", "ReplicaSet", "web-abc", web.spec), "Deployment", "web");
    const pods = ["a", "b"].map((name) => owned(pod(name, 1), "ReplicaSet", "web-abc", { "pod-template-hash": "abc" }));

    it("starts from status.used, even that of a quota that is replaced", () => {
      expect(denied([pod("p", 2)], quota({ cpu: 4 }, { cpu: 3 }))).toEqual(["p"]);
      expect(denied([pod("p", 2), quota({ cpu: "4500m" })], quota({ cpu: 9 }, { cpu: 3 }))).toEqual(["p"]);
      expect(denied([pod("p", 1)], quota({ cpu: 4 }, { cpu: 3 }), web)).toEqual([]);
    });

    it.each([[[web]], [pods], [[replicaSet]], [[web, replicaSet, ...pods]], [[web, pods[0]]]])(
      "counts a workload and its parts once (%#)",
      (known) => {
        expect(denied([pod("fits", 1), pod("over", 1)], quota({ cpu: 3 }), ...known)).toEqual(["over"]);
        expect(check([deployment("web", 4, 1)], quota({ cpu: 3 }), ...known)).toMatchObject([
          { message: containing("3 of 4 replicas") },
        ]);
      },
    );

    it("counts checked Pods once with their checked workload", () => {
      expect(denied([web, replicaSet, ...pods], quota({ cpu: 2 }))).toEqual([]);
    });

    it("does not count a Pod that has ended", () => {
      expect(denied([pod("p", 1)], quota({ cpu: 1 }), { ...pod("old", 1), status: { phase: "Succeeded" } })).toEqual(
        [],
      );
    });

    it("releases what a replaced workload used, and denies the new object that does not fit", () => {
      const full = quota({ cpu: 2 }, { cpu: 2 });
      expect(denied([pod("p", 1), deployment("web", 1, 1)], full, web)).toEqual([]);
      expect(denied([pod("p", 1), web], full, web)).toEqual(["p"]);
    });

    it("releases only the replicas that are running", () => {
      const stuck = { ...deployment("web", 5, 1), status: { replicas: 2 } };
      expect(denied([deployment("web", 5, 1)], quota({ cpu: 2 }, { cpu: 2 }), stuck)).toEqual(["web"]);
    });

    it("leaves running Pods alone under a lowered quota, until they are replaced", () => {
      expect(check([quota({ cpu: 1 }), web], web)).toMatchObject([{ name: "q", level: "warn", path: "spec.hard.cpu" }]);
      expect(
        denied([deployment("web", 2, 1, { template: template(1, { hostname: "new" }) })], quota({ cpu: 1 }), web),
      ).toEqual(["web"]);
    });
  });

  describe("a rolling update", () => {
    const rolling = (replicas, cpu, rollingUpdate = {}) =>
      deployment("web", replicas, cpu, { strategy: { rollingUpdate } });

    it.each([
      [3, {}, 3, true],
      [3, {}, 4, false],
      [4, {}, 4, false],
      [4, { maxUnavailable: 0 }, 4, true],
      [3, { maxUnavailable: 1 }, 3, false],
      [3, { maxSurge: 0 }, 3, false],
    ])("of %d replicas with %j under %d Pods stalls: %s", (replicas, strategy, pods, stalls) => {
      const expected = stalls ? [{ level: "warn", message: containing("the next rolling update will stall") }] : [];
      expect(check([rolling(replicas, 1, strategy)], quota({ pods }))).toMatchObject(expected);
    });

    it("stalls on the old Pods, though the new ones are smaller", () => {
      expect(check([rolling(2, 1)], quota({ cpu: 4 }), rolling(2, 2))).toMatchObject([
        { message: containing("this rolling update") },
      ]);
      expect(check([rolling(2, 1)], quota({ cpu: 5 }), rolling(2, 2))).toEqual([]);
    });
  });

  describe("keys that are never enforced", () => {
    it.each([
      [`limits.${GPU}`, `name it requests.${GPU}`],
      [GPU, `name it requests.${GPU}`],
      ["count/deployments", "name it count/deployments.apps"],
      ["count/job.batch", "name it count/jobs.batch"],
      ["count/nodes", "in no namespace"],
      ["gold.storageclass.storage.k8s.io/storage", "name it gold.storageclass.storage.k8s.io/requests.storage"],
    ])("warns of %s", (key, text) => {
      expect(check([quota({ [key]: 1 })])).toMatchObject([
        { level: "warn", path: `spec.hard["${key}"]`, message: containing(text) },
      ]);
    });

    it("passes keys that work, or may", () => {
      const keys = [
        `requests.${GPU}`,
        "count/pods",
        "count/ingresses.networking.k8s.io",
        "count/services.serving.example.com",
        "hugepages-2Mi",
      ];
      expect(check([quota(Object.fromEntries(keys.map((key) => [key, 1])))])).toEqual([]);
    });

    it("points at what a stored quota was meant to limit", () => {
      const trainer = pod("trainer", 1, { containers: [{ name: "app", resources: { limits: { [GPU]: 8 } } }] });
      expect(check([trainer, pod("other", 1)], quota({ [`limits.${GPU}`]: 4 }))).toMatchObject([
        { name: "trainer", level: "warn" },
      ]);
      expect(denied([trainer], quota({ [`requests.${GPU}`]: 4 }))).toEqual(["trainer"]);
    });
  });
});

it.each(WRONG_VALUES)("still denies when other objects have %j in every field", (junk) => {
  const { input, cluster } = malformedObjects(junk);
  expect(checkFindings(resourceQuotas, input, { cluster })).toContainEqual(
    expect.objectContaining({ name: "p", level: "deny" }),
  );
});
