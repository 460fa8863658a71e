// The conformance suite `histories` compares the merges with the real kubectl and Helm.
import { applyFailures } from "../../../../src/admission/checks/server-apply";
import { checkFindings } from "../../../support/built-in-checks";
import { check, deployment, object, podSpec } from "../../shop";

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
const withMetadata = (one, metadata) => ({ ...one, metadata: { ...one.metadata, ...metadata } });
const withSpec = (one, spec) => ({ ...one, spec: { ...one.spec, ...spec } });
const live = (one, metadata = {}) => withMetadata(one, { uid: "1", resourceVersion: "7", ...metadata });
const recorded = (one) => ({ annotations: { [LAST_APPLIED]: JSON.stringify(one) } });
const manager = (name, operation, fieldsV1) => ({ manager: name, operation, fieldsType: "FieldsV1", fieldsV1 });
const web = deployment(podSpec());
const map = object("ConfigMap", "settings");

function levels(input, cluster, apply) {
  return checkFindings(applyFailures, [input], { cluster, apply }).map(({ level, path }) => `${level} ${path}`.trim());
}

describe("a manifest that only some ways can send", () => {
  const port = { containerPort: 80 };
  test.each([
    ["a large object", { ...map, data: { a: "x".repeat(270_000) } }, "", ["client-side"]],
    ["one that grows when Go escapes it", { ...map, data: { a: "<".repeat(50_000) } }, "", ["client-side"]],
    [
      "a generated name",
      { ...map, metadata: { generateName: "a-" } },
      "metadata.generateName",
      ["client-side", "server-side"],
    ],
    [
      "a port that repeats another's default protocol",
      deployment(podSpec({ ports: [port, { ...port, protocol: "TCP" }] })),
      "spec.template.spec.containers[0].ports[1]",
      ["server-side"],
    ],
    ["managed fields", withMetadata(map, { managedFields: [{}] }), "metadata.managedFields", ["server-side"]],
  ])("%s", (_, manifest, path, refusing) => {
    for (const mode of ["client-side", "server-side", "create"])
      expect([mode, levels(manifest, [], { mode })]).toEqual([
        mode,
        refusing.includes(mode) ? [`deny ${path}`.trim()] : [],
      ]);
    expect(levels(manifest, [], {})).toEqual([`warn ${path}`.trim()]);
  });

  test("one port for two protocols is no repeat", () => {
    const ports = [port, { ...port, protocol: "UDP" }];
    expect(levels(deployment(podSpec({ ports })), [], { mode: "server-side" })).toEqual([]);
  });

  test("Argo CD's sync option decides for its object", () => {
    const annotations = { "argocd.argoproj.io/sync-options": "Prune=false,ServerSideApply=true" };
    const large = withMetadata({ ...map, data: { a: "x".repeat(270_000) } }, { annotations });
    expect(levels(large, [], { mode: "client-side" })).toEqual([]);
  });
});

describe("a field that an autoscaler has set", () => {
  const managedFields = [manager("autoscaler", "Update", { "f:spec": { "f:replicas": {} } })];
  const cluster = [live(withSpec(web, { replicas: 5 }), { managedFields })];

  test.each([
    [{ mode: "server-side" }, ["deny spec.replicas"]],
    [{ mode: "server-side", forceConflicts: true }, []],
    [{ mode: "server-side", fieldManager: "kustomize-controller" }, []],
    [{ mode: "client-side" }, []],
    [{ mode: "create" }, ["deny metadata.name"]],
  ])("%j", (apply, expected) => {
    expect(levels(web, cluster, apply)).toEqual(expected);
  });

  test.each([5, undefined])("is no conflict if the manifest has %s", (replicas) => {
    expect(levels(withSpec(web, { replicas }), cluster, { mode: "server-side" })).toEqual([]);
  });

  test("is a warning that names the mode, if that is not known", async () => {
    const { findings } = await check([web], cluster);
    expect(findings).toMatchObject([{ enforcement: "warn", policy: "server-apply", path: ["spec", "replicas"] }]);
    expect(findings[0].help).toContain('conflict with "autoscaler": .spec.replicas');
    expect(findings[0].help).toContain("only with a server-side apply");
  });
});

test.each([
  [{ uid: "2" }, ["deny metadata.uid"]],
  [{ resourceVersion: "6" }, ["deny metadata.resourceVersion"]],
  [{ uid: "1", resourceVersion: "7" }, []],
])("an exported manifest with %j", (metadata, expected) => {
  expect(levels(withMetadata(map, metadata), [live(map)], { mode: "client-side" })).toEqual(expected);
});

describe("an update that depends on what the object has been through", () => {
  const [tcp, udp] = [{ containerPort: 53 }, { containerPort: 53, protocol: "UDP" }];
  const variable = { name: "A", value: "1" };
  const withContainer = (fields) => deployment(podSpec(fields));
  const applied = (one) => live(one, recorded(one));
  const ending = live(map, { deletionTimestamp: "2030-01-01T00:00:00Z", finalizers: ["a.io/a"] });
  const recording = (text) => live(map, { annotations: { [LAST_APPLIED]: text } });
  test.each([
    ["a new finalizer", withMetadata(map, { finalizers: ["a.io/b"] }), ending, ["deny metadata.finalizers"]],
    ["the same finalizer", withMetadata(map, { finalizers: ["a.io/a"] }), ending, []],
    ["a broken record", map, recording("{"), ["deny"]],
    ["a withheld record", map, recording("[withheld]"), []],
    [
      "a second protocol",
      withContainer({ ports: [tcp, udp] }),
      applied(withContainer({ ports: [tcp] })),
      ["warn spec.template.spec.containers[0].ports"],
    ],
    ["both protocols again", withContainer({ ports: [tcp, udp] }), applied(withContainer({ ports: [tcp, udp] })), []],
    [
      "a variable that is no longer repeated",
      withContainer({ env: [variable] }),
      applied(withContainer({ env: [variable, variable] })),
      ["warn spec.template.spec.containers[0].env"],
    ],
  ])("%s", (_, manifest, old, expected) => {
    expect(levels(manifest, [old], { mode: "client-side" })).toEqual(expected);
  });

  test("kubectl inherits nothing from a client-side apply that repeated a key", () => {
    const container = {
      [`k:{"name":"${web.spec.template.spec.containers[0].name}"}`]: { "f:env": { 'k:{"name":"A"}': {} } },
    };
    const fields = { "f:spec": { "f:replicas": {}, "f:template": { "f:spec": { "f:containers": container } } } };
    const old = withMetadata(applied(withSpec(withContainer({ env: [variable, variable] }), { replicas: 1 })), {
      managedFields: [manager("kubectl-client-side-apply", "Update", fields)],
    });
    const manifest = withSpec(withContainer({ env: [variable] }), { replicas: 2 });
    expect(levels(manifest, [old], { mode: "server-side" }).sort()).toEqual([
      "deny spec.replicas",
      "deny spec.template.spec.containers[0].env[0]",
    ]);
  });
});

describe("the other rules see the merged object", () => {
  const reported = async (input, cluster, mode) =>
    (await check([input], [cluster], { apply: { mode } })).findings.map(
      ({ enforcement, policy }) => `${enforcement} ${policy}`,
    );
  const probed = (livenessProbe) => deployment(podSpec({ livenessProbe }));
  const [byHttp, byCommand] = [{ httpGet: { port: 80 } }, { exec: { command: ["true"] } }];

  test("a handler that somebody else has set stays, unless it is set to null", async () => {
    const cluster = live(probed(byCommand), recorded(probed(byHttp)));
    const { denials } = await check([probed(byHttp)], [cluster], { apply: { mode: "client-side" } });
    expect(denials).toMatchObject([{ policy: "valid-probes", help: expect.stringContaining('add "exec: null"') }]);
    expect(await reported(probed({ ...byHttp, exec: null }), cluster, "client-side")).toEqual([]);
  });

  test("a handler that the last manifest had is removed", async () => {
    const cluster = live(probed(byCommand), recorded(probed(byCommand)));
    expect(await reported(probed(byHttp), cluster, undefined)).toEqual([]);
  });

  test.each([
    ["client-side", []],
    ["server-side", ["deny valid-rollout"]],
    [undefined, ["warn valid-rollout"]],
  ])("a change of strategy, over the default that nobody owns: %s", async (mode, expected) => {
    const rolling = { type: "RollingUpdate", rollingUpdate: { maxSurge: "25%", maxUnavailable: "25%" } };
    const cluster = live(withSpec(web, { strategy: rolling }));
    expect(await reported(withSpec(web, { strategy: { type: "Recreate" } }), cluster, mode)).toEqual(expected);
  });

  const syncing = (one, options) => withMetadata(one, { annotations: { "argocd.argoproj.io/sync-options": options } });
  const frozen = (a) => ({ ...map, immutable: true, data: { a } });

  test.each([
    ["Force=true", []],
    ["Force=true,Replace=true", []],
    ["Replace=true", ["deny server-immutable"]],
    ["Force=true,ServerSideApply=true", ["deny server-immutable", "warn server-apply"]],
  ])("an immutable field under %s", async (options, expected) => {
    expect((await reported(syncing(frozen("2"), options), live(frozen("1")), "client-side")).sort()).toEqual(expected);
  });

  test.each([
    ["kubectl-client-side-apply", ["deny server-immutable"]],
    ["argocd-controller", []],
  ])("a rendered Helm hook that %s has applied", async (name, expected) => {
    const hook = withMetadata(frozen("2"), { annotations: { "helm.sh/hook": "pre-upgrade" } });
    const cluster = live(frozen("1"), { managedFields: [manager(name, "Update", {})] });
    expect(await reported(hook, cluster, "client-side")).toEqual(expected);
  });

  test.each([
    ["client-side", "warn server-schema"],
    ["server-side", "deny server-schema"],
  ])("an unknown field under Validate=false, %s", async (mode, expected) => {
    expect(await reported(syncing({ ...map, bogus: 1 }, "Validate=false"), live(map), mode)).toEqual([expected]);
  });

  test("no null removes a Service's address", async () => {
    const service = (spec) => object("Service", "web", { spec: { ports: [{ port: 80 }], ...spec } });
    const { denials } = await check([service({ type: "LoadBalancer" })], [live(service({ clusterIP: "None" }))]);
    expect(denials).toMatchObject([{ help: expect.stringContaining("delete the Service") }]);
  });

  describe("a null in a custom resource", () => {
    const text = { type: "string" };
    const spec = { type: "object", properties: { a: text, o: { type: "object", properties: { p: text } } } };
    const versions = [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", properties: { spec } } },
      },
    ];
    const definition = {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "kites.example.com" },
      spec: { group: "example.com", scope: "Namespaced", names: { kind: "Kite", plural: "kites" }, versions },
    };
    const kite = (fields) => ({ ...map, apiVersion: "example.com/v1", kind: "Kite", spec: fields });
    test.each([
      ["client-side", { a: null }, []],
      ["server-side", { a: null }, [/^deny spec.a is null/]],
      ["server-side", { o: {} }, [/^deny spec.o loses all.*leave it out/]],
    ])("%s, %j", async (mode, fields, expected) => {
      const cluster = [definition, live(kite({ a: "1", o: { p: "1" } }))];
      const { findings } = await check([kite(fields)], cluster, { apply: { mode } });
      expect(findings.map(({ enforcement, message }) => `${enforcement} ${message}`)).toEqual(
        expected.map((pattern) => expect.stringMatching(pattern)),
      );
    });
  });

  test("a rule that tolerates an old value still holds for a new one", async () => {
    const autoscaler = (apiVersion, maxReplicas = 3) => ({
      ...object("HorizontalPodAutoscaler", "web"),
      apiVersion: "autoscaling/v2",
      spec: { scaleTargetRef: { apiVersion, kind: "Deployment", name: "web" }, maxReplicas },
    });
    expect(await reported(autoscaler("v1"), live(autoscaler("apps/v1")), "client-side")).toEqual([
      "deny valid-autoscaler",
    ]);
    expect(await reported(autoscaler("v1", 4), live(autoscaler("v1")), "client-side")).toEqual([]);
  });

  test("a suspended Job's labels must still match its selector", async () => {
    const job = (labels) => ({
      ...object("Job", "import"),
      apiVersion: "batch/v1",
      spec: {
        suspend: true,
        manualSelector: true,
        selector: { matchLabels: { job: "a" } },
        template: { metadata: { labels }, spec: { ...podSpec(), restartPolicy: "Never" } },
      },
    });
    const cluster = live(job({ job: "a" }));
    expect(await reported(job({ job: "b" }), cluster, "client-side")).toEqual(["deny valid-job"]);
    expect(await reported(job({ job: "a", more: "b" }), cluster, "client-side")).toEqual([]);
  });

  test("a kept volume is not validated if a claim template replaces it", async () => {
    const volume = { name: "data", emptyDir: {} };
    const claim = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
    const set = (volumes) => ({
      ...withSpec(deployment({ ...podSpec(), volumes }), {
        volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim }],
      }),
      kind: "StatefulSet",
    });
    expect(await reported(set([volume]), live(set([volume, volume])), "client-side")).toEqual([]);
  });

  test("what fails in both modes is a denial", async () => {
    const claim = (storageClassName) =>
      object("PersistentVolumeClaim", "data", {
        spec: { storageClassName, accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
      });
    const cluster = live(claim("slow"), { labels: { only: "client-side keeps this" } });
    expect(await reported(claim("fast"), cluster, undefined)).toContain("deny server-immutable");
  });
});
