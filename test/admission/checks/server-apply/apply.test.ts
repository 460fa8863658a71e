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

  test("what fails in both modes is a denial", async () => {
    const claim = (storageClassName) =>
      object("PersistentVolumeClaim", "data", {
        spec: { storageClassName, accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
      });
    const cluster = live(claim("slow"), { labels: { only: "client-side keeps this" } });
    expect(await reported(claim("fast"), cluster, undefined)).toContain("deny server-immutable");
  });
});
