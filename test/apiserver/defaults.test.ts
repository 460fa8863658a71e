import fc from "fast-check";
import { builtInSchemas } from "../../src/admission/checks/server-schema";
import { admissionContextOf } from "../../src/admission/context/submissions";
import { manifestsOf, checkFindings } from "../support/built-in-checks";

const object = (apiVersion, kind, rest = {}, name = "a") => ({ apiVersion, kind, metadata: { name }, ...rest });
const podSpec = (container = {}, spec = {}) => ({ containers: [{ name: "c", image: "i:1", ...container }], ...spec });
const pod = (container, spec) => object("v1", "Pod", { spec: podSpec(container, spec) });
const template = (container, spec) => ({ metadata: { labels: { app: "a" } }, spec: podSpec(container, spec) });
const workload = (kind, spec) => object("apps/v1", kind, { spec: { template: template(), ...spec } });

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** Every test also shows that the input is not mutated. */
function submit(input, cluster = []) {
  const [manifests, state] = [manifestsOf(typeof input === "string" ? input : [input]), manifestsOf(cluster)];
  for (const { document } of [...manifests, ...state]) frozen(document);
  return admissionContextOf(manifests, state, undefined).submissions[0];
}
const stored = (input, cluster) => submit(input, cluster).stored;
const containerOf = (container, spec, cluster) => stored(pod(container, spec), cluster).spec.containers[0];

describe("decoding", () => {
  test("a Deployment, in full", () => {
    expect(stored(workload("Deployment"))).toEqual({
      apiVersion: "apps/v1",
      kind: "Deployment",
      metadata: { name: "a", namespace: "default" },
      spec: {
        replicas: 1,
        revisionHistoryLimit: 10,
        progressDeadlineSeconds: 600,
        strategy: { type: "RollingUpdate", rollingUpdate: { maxSurge: "25%", maxUnavailable: "25%" } },
        template: {
          metadata: { labels: { app: "a" } },
          spec: {
            containers: [
              {
                name: "c",
                image: "i:1",
                imagePullPolicy: "IfNotPresent",
                resources: {},
                terminationMessagePath: "/dev/termination-log",
                terminationMessagePolicy: "File",
              },
            ],
            dnsPolicy: "ClusterFirst",
            restartPolicy: "Always",
            schedulerName: "default-scheduler",
            securityContext: {},
            terminationGracePeriodSeconds: 30,
          },
        },
      },
      status: {},
    });
  });

  test("a zero is dropped only where the server cannot tell it from absence", () => {
    const container = containerOf({
      stdin: false,
      args: [],
      command: [null],
      workingDir: null,
      env: [{ name: "A", value: "" }],
      securityContext: { privileged: false, runAsUser: 0 },
      ports: [{ containerPort: 80, protocol: "" }],
    });
    expect(["stdin", "args", "workingDir"].filter((key) => key in container)).toEqual([]);
    expect(container.env).toEqual([{ name: "A" }]);
    expect(container).toMatchObject({
      command: [""],
      securityContext: { privileged: false, runAsUser: 0 },
      ports: [{ protocol: "TCP" }],
    });
    expect(stored(workload("Deployment", { replicas: 0 })).spec.replicas).toBe(0);
  });

  test.each([
    ["nginx", "Always"],
    ["registry:5000/team/app", "Always"],
    ["nginx:latest", "Always"],
    ["nginx:1.27", "IfNotPresent"],
    [`nginx@sha256:${"a".repeat(64)}`, "IfNotPresent"],
    ["${IMAGE}", "IfNotPresent"],
  ])("%s is pulled %s", (image, policy) => {
    expect(containerOf({ image }).imagePullPolicy).toBe(policy);
  });

  test("wrong types, unknown fields and __proto__ pass through", () => {
    const container = { stdin: "", args: {}, resources: { limits: { cpu: "one" }, requests: 0 }, odd: null };
    const written = { tolerations: "none", volumes: 0, serviceAccount: 1 };
    const { spec } = stored(pod(container, written));
    expect(spec).toMatchObject({ ...written, containers: [container] });
    expect(spec.containers[0].volumeMounts).toBeUndefined();
    const text = 'apiVersion: v1\nkind: Secret\n"__proto__": { type: x }\nstringData: { "__proto__": a }';
    const secret = stored(text);
    expect(JSON.stringify([secret.type, secret.data, secret["__proto__"]])).toBe(
      '["Opaque",{"__proto__":"YQ=="},{"type":"x"}]',
    );
  });

  test("defaulting hides no decoding error", () => {
    const keys = fc.constantFrom(..."spec template containers metadata labels name volumes ports type x".split(" "));
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 5 },
        fc.constantFrom(null, 0, 1.5, "", "a", false),
        fc.array(tie("value"), { maxLength: 2 }),
        fc.dictionary(keys, tie("value"), { maxKeys: 3 }),
      ),
    }));
    const bases = [pod(), workload("StatefulSet"), object("batch/v1", "Job"), object("v1", "Service")];
    const errorPaths = (input) =>
      checkFindings(builtInSchemas, [input])
        .filter(({ message }) => /^(malformed|unknown)/.test(message))
        .map(({ path }) => path);
    const property = fc.property(fc.constantFrom(...bases), value, (base, spec) => {
      expect(errorPaths(stored({ ...base, spec })).sort()).toEqual(errorPaths({ ...base, spec }).sort());
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });

  test("an AdmissionReview's object, and a kind with no schema, are unchanged", () => {
    const review = { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request: { object: pod() } };
    expect(stored(review)).toEqual(pod());
    expect(stored(object("example.com/v1", "Widget"))).toEqual(object("example.com/v1", "Widget"));
  });

  test("a custom resource gets its CRD's defaults", () => {
    const openAPIV3Schema = { type: "object", properties: { size: { type: "integer", default: 3 } } };
    const versions = [{ name: "v1", served: true, schema: { openAPIV3Schema } }];
    const spec = { group: "example.com", scope: "Namespaced", names: { kind: "Widget" }, versions };
    const crd = object("apiextensions.k8s.io/v1", "CustomResourceDefinition", { spec });
    expect(stored(object("example.com/v1", "Widget"), [crd])).toMatchObject({
      metadata: { namespace: "default" },
      size: 3,
    });
  });
});

describe("a Pod", () => {
  const limits = { cpu: 0.5, memory: "1024Mi" };

  test("takes its requests from its limits, and a template does not", () => {
    const canonical = { cpu: "500m", memory: "1Gi" };
    const { stored: deployment, pod: created } = submit(
      workload("Deployment", { template: template({ resources: { limits } }) }),
    );
    expect(deployment.spec.template.spec.containers[0].resources).toEqual({ limits: canonical });
    expect(created.spec.containers[0].resources).toEqual({ limits: canonical, requests: canonical });
  });

  test("with limits of its own requests the peak of its containers", () => {
    const requesting = (cpu, rest) => ({ name: "i", resources: { requests: { cpu } }, ...rest });
    const initContainers = [requesting("500m", { restartPolicy: "Always" }), requesting(2)];
    const { spec } = stored(pod(requesting(1), { initContainers, resources: { limits: { cpu: 4, memory: "1Gi" } } }));
    expect(spec.resources.requests).toEqual({ cpu: "2500m", memory: "1Gi" });
  });

  test("on the host's network gets host ports", () => {
    expect(containerOf({ ports: [{ containerPort: 80 }] }, { hostNetwork: true }).ports[0].hostPort).toBe(80);
  });

  test("gets the defaults of its own namespace's LimitRange", () => {
    const spec = { limits: [{ type: "Container", max: { cpu: 2, memory: "2Gi" }, defaultRequest: { cpu: 0.1 } }] };
    const range = object("v1", "LimitRange", { spec });
    expect(containerOf({ resources: { limits: { memory: "1Gi" } } }, {}, [range]).resources).toEqual({
      limits: { cpu: "2", memory: "1Gi" },
      requests: { cpu: "100m", memory: "1Gi" },
    });
    expect(containerOf({}, {}, [{ ...range, metadata: { name: "a", namespace: "other" } }]).resources).toEqual({});
  });

  test("gets a token after its own volumes, unless it or its account opts out", () => {
    const { spec } = stored(pod({ volumeMounts: [{ name: "v", mountPath: "/v" }] }, { volumes: [{ name: "v" }] }));
    expect(spec.serviceAccountName).toBe("default");
    expect(spec.volumes).toMatchObject([{ name: "v", emptyDir: {} }, { name: "kube-api-access-xxxxx" }]);
    expect(spec.containers[0].volumeMounts.map(({ name }) => name)).toEqual(["v", "kube-api-access-xxxxx"]);

    const account = object("v1", "ServiceAccount", { automountServiceAccountToken: false }, "default");
    const hasToken = (automountServiceAccountToken, cluster) =>
      "volumes" in stored(pod({}, { automountServiceAccountToken }), cluster).spec;
    expect([hasToken(false, []), hasToken(null, [account]), hasToken(true, [account])]).toEqual([false, false, true]);
  });

  test("gets the tolerations that it lacks", () => {
    const keysWith = (tolerations) => stored(pod({}, { tolerations })).spec.tolerations.map(({ key }) => key);
    expect(keysWith([{ key: "a" }])).toEqual(["a", "node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"]);
    expect(keysWith([{ operator: "Exists" }])).toEqual([undefined]);
  });

  test("gets the priority and the overhead of its classes", () => {
    const cluster = [
      object("scheduling.k8s.io/v1", "PriorityClass", { value: 5, globalDefault: true }),
      object("node.k8s.io/v1", "RuntimeClass", { overhead: { podFixed: { cpu: 0.25 } } }),
    ];
    const priorityOf = (priorityClassName) => stored(pod({}, { priorityClassName }), cluster).spec.priority;
    expect([null, "system-node-critical", "unknown"].map(priorityOf)).toEqual([5, 2_000_001_000, undefined]);
    expect(stored(pod({}, { runtimeClassName: "a" }), cluster).spec.overhead).toEqual({ cpu: "250m" });
  });
});

describe("the Pod of a workload", () => {
  test("a StatefulSet's has a volume for each claim template", () => {
    const volumeClaimTemplates = [{ metadata: { name: "data" } }, { metadata: { name: "logs" } }];
    const volumes = [{ name: "logs" }, { name: "tmp" }];
    const { pod: created } = submit(
      workload("StatefulSet", { volumeClaimTemplates, template: template({}, { volumes }) }),
    );
    expect(created.spec.volumes.slice(0, 3)).toEqual([
      { name: "logs", persistentVolumeClaim: { claimName: "logs-a-0" } },
      { name: "tmp", emptyDir: {} },
      { name: "data", persistentVolumeClaim: { claimName: "data-a-0" } },
    ]);
    expect(created.metadata.labels["statefulset.kubernetes.io/pod-name"]).toBe("a-0");
  });

  test("a DaemonSet's tolerates a failing node for ever", () => {
    const { tolerations } = submit(workload("DaemonSet")).pod.spec;
    expect(tolerations).toHaveLength(6);
    expect(tolerations.filter((one) => "tolerationSeconds" in one)).toEqual([]);
  });

  test("a Job's and a CronJob's name their Job, and only the Job has a Job's defaults", () => {
    const spec = { template: template() };
    const [job, cronJob] = [
      submit(object("batch/v1", "Job", { spec })),
      submit(object("batch/v1", "CronJob", { spec: { jobTemplate: { spec } } })),
    ];
    expect([job, cronJob].map(({ pod: created }) => created.metadata.labels["job-name"])).toEqual(["a", "a"]);
    expect(job.stored.spec).toMatchObject({ completions: 1, parallelism: 1, backoffLimit: 6 });
    expect(Object.keys(cronJob.stored.spec.jobTemplate.spec)).toEqual(["template"]);
  });

  test("another kind has none", () => {
    expect(submit(object("v1", "ConfigMap")).pod).toBeUndefined();
  });
});

describe("other kinds", () => {
  test("Service", () => {
    const specOf = (spec) => stored(object("v1", "Service", { spec })).spec;
    expect(specOf({ type: "NodePort", ports: [{ port: 80 }] })).toMatchObject({
      ports: [{ port: 80, targetPort: 80, protocol: "TCP" }],
      externalTrafficPolicy: "Cluster",
    });
    expect(specOf({ type: "ExternalName" })).toEqual({ type: "ExternalName", sessionAffinity: "None" });
  });

  test("Secret", () => {
    const secret = stored(object("v1", "Secret", { data: { a: "eA==", b: "eA==" }, stringData: { a: "é" } }));
    expect([secret.data, secret.stringData]).toEqual([{ a: "w6k=", b: "eA==" }, undefined]);
  });

  test("Namespace", () => {
    const metadata = { name: "a", namespace: "b", labels: { "kubernetes.io/metadata.name": "c" } };
    expect(stored(object("v1", "Namespace", { metadata })).metadata).toEqual({
      name: "a",
      labels: { "kubernetes.io/metadata.name": "a" },
    });
  });

  test("ReplicationController", () => {
    const { metadata, spec } = stored(object("v1", "ReplicationController", { spec: { template: template() } }));
    expect([metadata.labels, spec.selector]).toEqual([{ app: "a" }, { app: "a" }]);
  });

  test("a claim gets the newest default StorageClass, unless it asks for none", () => {
    const annotations = { "storageclass.kubernetes.io/is-default-class": "true" };
    const classes = Object.entries({ old: "2020-01-01T00:00:00Z", young: "2024-01-01T00:00:00Z" }).map(
      ([name, creationTimestamp]) =>
        object("storage.k8s.io/v1", "StorageClass", { metadata: { name, annotations, creationTimestamp } }),
    );
    const classOf = (storageClassName) =>
      stored(object("v1", "PersistentVolumeClaim", { spec: { storageClassName } }), classes).spec.storageClassName;
    expect([null, ""].map(classOf)).toEqual(["young", ""]);
  });
});
