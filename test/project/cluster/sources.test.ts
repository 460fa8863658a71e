import { join } from "node:path";
import { DEFAULT_PROFILE } from "../../../src/kubernetes/profiles";
import { withheldPathsOf } from "../../../src/kubernetes/withheld";
import { readManifests } from "../../../src/manifests";
import { versionIn } from "../../../src/project/cluster/server";
import { withCopiedCredentials } from "../../../src/project/cluster/snapshot/copies";
import { withoutAuditResults, withoutSecretValues } from "../../../src/project/cluster/snapshot/secrets";
import { readClusterPaths, snapshotAmong } from "../../../src/project/cluster/sources";
import { chartFile, renderers } from "../../commands/check/support";
import { folderWith } from "../../support/folders";
import { clusterObject, definition, object } from "./objects";

const snapshot = {
  gatewrightSnapshot: 1,
  kinds: { Namespace: { apiVersion: "v1", plural: "namespaces", namespaced: false, isStored: true, holds: "all" } },
  objects: [clusterObject("v1", "Namespace", "saved")],
  server: { version: "v1.31.4" },
  silentGroups: [],
};
const text = JSON.stringify(snapshot, undefined, 1);
const changed = (more) => JSON.stringify({ ...snapshot, ...more });

test("--cluster renders charts and kustomizations, and finds a snapshot among them", async () => {
  Object.assign(process.env, renderers());
  const folder = folderWith({
    "chart/Chart.yaml": chartFile("operator"),
    "chart/crds/widget.yaml": JSON.stringify(definition("example.com", "Widget", "Namespaced")),
    "chart/templates/map.yaml":
      'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: "install-{{ .Release.IsInstall }}"\n',
    "overlay/kustomization.yaml": "namePrefix: built-\nresources: [map.yaml]\n",
    "overlay/map.yaml": JSON.stringify(object("v1", "ConfigMap", "map")),
    "snapshot.json": text,
  });
  const { manifests } = await readClusterPaths([folder], DEFAULT_PROFILE);
  expect(manifests.map(({ document }) => document.metadata.name)).toEqual([
    "saved",
    "widgets.example.com",
    "install-true",
    "built-map",
  ]);
  expect(readManifests([join(folder, "snapshot.json")]).skipped).toMatchObject([
    { reason: expect.stringContaining("--cluster") },
  ]);
});

test.each([
  [changed({ gatewrightSnapshot: 2, kinds: 0 }), /version 2 of the format.*upgrade/],
  [changed({ gatewrightSnapshot: "1" }), /damaged: its "gatewrightSnapshot"/],
  [text.slice(0, -20), /damaged: it is cut short/],
  [text.replace(' "server"', '<<<<<<< ours\n "server"'), /merge conflict/],
  [changed({ kinds: { Namespace: { holds: true } } }), /its "kinds" is missing or malformed/],
  [changed({ kinds: {} }), /an object of Namespace/],
  [changed({ objects: [null] }), /its "objects"/],
  [changed({ server: { version: "v1.31.4", schemas: [] } }), /its "server"/],
])("refuses a snapshot that it cannot trust (%#)", (content, expected) => {
  expect(() => snapshotAmong([folderWith({ "a.json": content })])).toThrow(expected);
});

test("refuses two snapshots", () => {
  expect(() => snapshotAmong([folderWith({ "a.json": text, "b.json": text })])).toThrow("are both snapshots");
});

test("takes the version that a server emulates", () => {
  const info = (emulationMinor) => ({ gitVersion: "v1.34.3-eks-1", emulationMinor });
  expect([info("31"), info("34"), info(undefined)].map(versionIn)).toEqual([
    "v1.31.0",
    "v1.34.3-eks-1",
    "v1.34.3-eks-1",
  ]);
});

test("withholds a Secret that only the last-applied manifest of a custom resource still embeds", () => {
  const earlier = object("example.com/v1", "Wrapper", "w", {
    spec: [object("v1", "Secret", "s", { data: { pin: 4711, key: "hunter2" } })],
  });
  const annotated = (manifest) => ({ annotations: { "kubectl.kubernetes.io/last-applied-configuration": manifest } });
  const objects = [
    object("example.com/v1", "Wrapper", "w", {}, annotated(JSON.stringify(earlier))),
    object("v1", "Secret", "s", {}, annotated("not JSON: hunter2")),
  ];
  const kept = JSON.stringify(objects.map(withoutSecretValues));
  expect(kept).not.toMatch(/4711|hunter2/);
  expect(kept).toContain("pin");
});

test("withholds a Secret's manifest in a string, and a release in a ConfigMap", () => {
  const secret = object("v1", "Secret", "s", { stringData: { key: "hunter2" } });
  const addOn = object("v1", "ConfigMap", "add-on", {
    data: { yaml: "kind: Secret\ndata:\n  key: hunter2", reference: "kind: Secret\nmetadata:\n  name: s" },
  });
  const annotations = { "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(addOn) };
  const kept = [
    addOn,
    object("v1", "ConfigMap", "emptied", {}, { annotations }),
    object("example.com/v1", "Bundle", "b", { spec: { files: [JSON.stringify(secret), "plain"] } }),
    object("v1", "ConfigMap", "release", { data: { release: "hunter2" } }, { labels: { owner: "helm" } }),
  ].map(withoutSecretValues);
  expect(JSON.stringify(kept)).not.toContain("hunter2");
  expect(kept.map(withheldPathsOf)).toEqual([
    [["data", "yaml"]],
    [["metadata", "annotations", ...Object.keys(annotations)]],
    [["spec", "files", 0]],
    [["data", "release"]],
  ]);
  const template = clusterObject("templates.gatekeeper.sh/v1", "ConstraintTemplate", "t", {
    spec: { targets: [{ rego: 'example := {"kind": "Secret", "data": {}}' }] },
  });
  expect(withoutSecretValues(template)).toEqual(template);
});

test("names the objects that repeat a Secret's credential, and not its certificate", () => {
  const stored = [
    object("v1", "Secret", "s", { data: { password: btoa("correct-horse\n"), "ca.crt": btoa("a certificate") } }),
    object("v1", "ConfigMap", "url", { data: { url: "postgres://app:correct-horse@db" } }),
    object("v1", "ConfigMap", "root", { data: { "ca.crt": "a certificate" } }),
  ];
  expect(withCopiedCredentials(stored.map(withoutSecretValues), stored)).toEqual([stored[1]]);
});

test("leaves out what Gatekeeper's audit says, and no other status", () => {
  const status = { violations: [{ kind: "Secret", message: "hunter2 is too short" }] };
  const constraint = clusterObject("constraints.gatekeeper.sh/v1beta1", "LongPasswords", "all");
  const other = { ...clusterObject("example.com/v1", "Widget", "w"), status };
  expect([{ ...constraint, status }, other].map(withoutAuditResults)).toEqual([constraint, other]);
});
