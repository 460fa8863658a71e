import { immutableFields } from "../../../../src/admission/checks/server-immutable";
import { admissionContextOf } from "../../../../src/admission/context/submissions";
import { manifestsOf, checkFindings } from "../../../support/built-in-checks";
import { APPLY_CASES } from "./cases";

const over = (old, now, ...state) => checkFindings(immutableFields, [now], { cluster: [old, ...state] });

test.each(APPLY_CASES)("$title", ({ old, object, refusedAt }) => {
  // The server's verdicts are about an object that was created, so no earlier manifest is on record.
  const annotations = { "kubectl.kubernetes.io/last-applied-configuration": "{}" };
  const created = { ...old, metadata: { ...old.metadata, annotations } };
  const denials = over(created, object).filter(({ level }) => level === "deny");
  expect(denials[0]?.path).toBe(refusedAt);
});

const deployment = (matchLabels, metadata = {}) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name: "web", ...metadata },
  spec: { selector: { matchLabels } },
});

test("a denial names both values and the fix", () => {
  expect(over(deployment({ app: "a" }), deployment({ app: "b" }))[0].message).toBe(
    'spec.selector.matchLabels.app cannot change from "a" to "b" once the Deployment exists; ' +
      "undo that, or delete the Deployment and create it again",
  );
});

test("a field that the server drops for its feature gate is no change", () => {
  const pod = (container) => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name: "a", uid: "u" },
    spec: { containers: [{ name: "a", image: "a", ...container }] },
  });
  expect(over(pod(), pod({ restartPolicy: "Never" }))).toEqual([]);
  expect(over(pod(), pod({ workingDir: "/a" }))).toMatchObject([{ level: "deny" }]);
});

test("a claim keeps its source if the manifest drops only one of the two fields for it", () => {
  const source = { kind: "PersistentVolumeClaim", name: "b" };
  const claim = (spec, metadata) => ({
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    metadata: { name: "a", ...metadata },
    spec,
  });
  const annotations = {
    "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(claim({ dataSource: source })),
  };
  expect(over(claim({ dataSource: source, dataSourceRef: source }, { uid: "u", annotations }), claim({}))).toEqual([]);
});

test.each([
  [{ "volume.beta.kubernetes.io/storage-class": "b" }, {}, ["deny"]],
  [{ "volume.beta.kubernetes.io/storage-class": null }, {}, ["deny"]],
  [{ "volume.beta.kubernetes.io/storage-class": null }, { storageClassName: "a" }, []],
])("a claim's class annotation can only move to its field: %j, %j", (annotations, spec, levels) => {
  const claim = (metadata, fields) => ({
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    metadata: { name: "a", ...metadata },
    spec: fields,
  });
  const old = claim({ uid: "u", annotations: { "volume.beta.kubernetes.io/storage-class": "a" } }, {});
  expect(over(old, claim({ annotations }, spec)).map(({ level }) => level)).toEqual(levels);
});

test("a volume may change its attributes class, but not lose it", () => {
  const volume = (name, uid) => ({
    apiVersion: "v1",
    kind: "PersistentVolume",
    metadata: { name: "a", uid },
    spec: { volumeAttributesClassName: name },
  });
  expect(over(volume("a", "u"), volume("b"))).toEqual([]);
  expect(over(volume("a", "u"), volume(null))).toMatchObject([{ level: "deny" }]);
});

test("a Pod cannot get an AppArmor annotation", () => {
  const pod = (annotations) => ({ apiVersion: "v1", kind: "Pod", metadata: { name: "a", uid: "u", annotations } });
  const annotations = { "container.apparmor.security.beta.kubernetes.io/a": "runtime/default" };
  expect(over(pod({}), pod(annotations))).toMatchObject([{ level: "deny" }]);
  expect(over(pod(annotations), pod({ ...annotations, other: "a" }))).toEqual([]);
});

describe("a label that is left out of a selector", () => {
  const [both, one] = [{ app: "a", tier: "b" }, { app: "a" }];
  const path = "spec.selector.matchLabels.tier";

  test("is denied if the existing object is itself a manifest", () => {
    expect(over(deployment(both), deployment(one))).toMatchObject([{ level: "deny", path }]);
  });

  test("is not reported in a Job, whose selector the server wrote", () => {
    const job = (spec) => ({ apiVersion: "batch/v1", kind: "Job", metadata: { name: "a", uid: "u" }, spec });
    expect(over(job({ selector: { matchLabels: both } }), job({}))).toEqual([]);
  });

  test("is denied if kubectl last applied it", () => {
    const annotations = { "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(deployment(both)) };
    expect(over(deployment(both, { uid: "u", annotations }), deployment(one))).toMatchObject([{ level: "deny", path }]);
  });

  test("is denied in the upgrade of a chart whose install has it", () => {
    const [manifest] = manifestsOf([deployment(one)]);
    const upgrade = Object.assign(Object.create(manifest), { rendering: { root: "chart", releases: ["upgrade"] } });
    expect(immutableFields(admissionContextOf([upgrade], manifestsOf([deployment(both)]), undefined))).toMatchObject([
      { level: "deny" },
    ]);
  });
});

test("a hook is recreated and an AdmissionReview is already validated, so neither is checked", () => {
  const [old, now] = [deployment({ app: "a" }), deployment({ app: "b" })];
  const request = { operation: "UPDATE", object: now, oldObject: old };
  expect(over(old, deployment({ app: "b" }, { annotations: { "helm.sh/hook": "pre-upgrade" } }))).toEqual([]);
  expect(over(old, { apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request })).toEqual([]);
});

test("a Secret's values are not quoted", () => {
  const secret = (token) => ({
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "s" },
    immutable: true,
    stringData: { token },
  });
  expect(over(secret("hunter2"), secret("hunter3")).map(({ message }) => message)).toEqual([
    "stringData.token cannot change, as the Secret is immutable; give the new Secret another name, or delete the old one first",
  ]);
});

describe("the size of a claim", () => {
  const claim = (storage, status = undefined) => ({
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    metadata: { name: "data", uid: status && "u" },
    spec: { storageClassName: "slow", resources: { requests: { storage } } },
    status,
  });
  const slow = (allowVolumeExpansion) => ({
    apiVersion: "storage.k8s.io/v1",
    kind: "StorageClass",
    metadata: { name: "slow" },
    allowVolumeExpansion,
  });
  const bound = { phase: "Bound", capacity: { storage: "1Gi" } };

  test.each([
    ["grows if its class allows that", claim("1Gi", bound), true, undefined],
    ["does not grow if its class does not", claim("1Gi", bound), false, "allowVolumeExpansion"],
    ["does not grow before it is bound", claim("1Gi", { phase: "Pending" }), true, "wait until it is bound"],
    ["goes back to more than its capacity", claim("3Gi", bound), true, undefined],
    ["does not shrink", claim("3Gi"), true, "cannot shrink"],
  ])("%s", (_, old, mayExpand, fix) => {
    const messages = over(old, claim("2Gi"), slow(mayExpand)).map(({ message }) => message);
    expect(messages).toEqual(fix === undefined ? [] : [expect.stringContaining(fix)]);
  });
});

test("a CRD keeps its scope and its stored versions", () => {
  const definition = (scope, name) => ({
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: "things.example.com" },
    spec: { scope, versions: [{ name, storage: true }] },
  });
  const paths = over(definition("Cluster", "v1"), definition("Namespaced", "v2")).map(({ path }) => path);
  expect(paths).toEqual(["spec.scope", "spec.versions"]);
});
