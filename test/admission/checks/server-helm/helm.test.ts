import { helmRules } from "../../../../src/admission/checks/server-helm";
import { hook, kiteCrd, object } from "../../../conformance/deploys/objects";
import { chartFindings } from "../../../support/charts";

const map = object("ConfigMap", "map");
const live = (metadata = {}) => ({ ...map, metadata: { name: "map", uid: "1", ...metadata } });
const ownedBy = (name, namespace = "default") =>
  live({
    labels: { "app.kubernetes.io/managed-by": "Helm" },
    annotations: { "meta.helm.sh/release-name": name, "meta.helm.sh/release-namespace": namespace },
  });
const mapHook = (events, policy) => object("ConfigMap", "map", hook(events, 0, policy));
const ownNamespace = [object("Namespace", "shop")];
const helm3 = { helmMajor: 3 };
const sized = (share) => ({ record: { bytes: share * 2 ** 20, largest: [] } });
const budget = (apiVersion) => object("PodDisruptionBudget", "budget", undefined, { apiVersion });
const changedCrd = { crds: [kiteCrd({ fields: ["tail"] })], cluster: [kiteCrd()] };
const generated = (metadata = {}) => ({ ...map, metadata: { generateName: "map-", ...metadata } });
const generatedHook = (policy) => generated({ annotations: mapHook("pre-install", policy).metadata.annotations });
const kite = (version) => ({ ...map, kind: "Kite", apiVersion: `${kiteCrd().spec.group}/${version}` });
const withKite = (version) => ({ cluster: [kiteCrd()], stored: { objects: [kite(version)] } });

test.each([
  ["its own object", [map], { cluster: [ownedBy("web")] }, undefined],
  ["another release's", [map], { cluster: [ownedBy("east")] }, /^deny map: .*release "east"/],
  ["that of a namesake", [map], { cluster: [ownedBy("web", "old")] }, /^deny map: .*namespace "old"/],
  ["any release's, without --release", [map], { cluster: [ownedBy("east")], isUnnamed: true }, /^unchecked map/],
  ["nobody's", [map], { cluster: [live()], isUnnamed: true }, /^deny map: .*without the marks/],
  ["Argo CD's", [map], { cluster: [live({ managedFields: [{ manager: "argocd-controller" }] })] }, /^warn map/],
  ["one that it is told to adopt", [map], { cluster: [ownedBy("east")], apply: { takeOwnership: true } }, undefined],
  ["a manifest as the state", [map], { cluster: [map] }, undefined],
  ["one that the deployed revision had", [map], { cluster: [live()], stored: { objects: [map] } }, undefined],
  ["one that is new in an upgrade", [map], { cluster: [live()], stored: { objects: [] } }, /^deny map/],

  ["a hook that is deleted first", [mapHook("pre-install")], { ...helm3, cluster: [live()] }, undefined],
  [
    "a hook that is not",
    [mapHook("pre-install", "hook-failed")],
    { ...helm3, cluster: [live()] },
    /^deny map: .*before-hook-creation/,
  ],
  ["the same in Helm 4", [mapHook("pre-install", "hook-failed")], { cluster: [live()] }, undefined],
  [
    "the same in a release of Helm 3",
    [mapHook("pre-upgrade", "hook-failed")],
    { cluster: [live()], stored: { applyMode: "client-side" } },
    /^deny map/,
  ],
  [
    "a hook that runs twice",
    [mapHook("pre-install, Post-Install", "hook-failed")],
    helm3,
    /^deny map: this post-install/,
  ],
  ["a hook that is gone in between", [mapHook("pre-install,post-install", "hook-succeeded")], helm3, undefined],
  [
    "a rendered hook as the state",
    [mapHook("pre-install", "hook-succeeded")],
    { ...helm3, cluster: [mapHook("pre-install", "hook-succeeded")] },
    undefined,
  ],
  ["a test hook", [mapHook("test", "hook-failed")], { ...helm3, cluster: [live()] }, undefined],
  ["one object twice", [map, map], { apply: { mode: "client-side" } }, /^deny map: .*twice/],
  ["a new object twice in an upgrade", [map, map], { ...helm3, stored: { objects: [] } }, /^deny map: .*twice/],
  ["a deployed object twice", [map, map], { ...helm3, stored: { objects: [map] } }, undefined],

  ["a generated name", [generated()], helm3, /^deny .*only a generateName/],
  ["a generated name in Helm 4, client-side", [generated()], { apply: { mode: "client-side" } }, undefined],
  ["the same in an upgrade", [generated()], { stored: { applyMode: "client-side" } }, /^deny .*only a generateName/],
  ["that of a hook that is deleted", [generatedHook("hook-succeeded")], helm3, /^deny .*only a generateName/],
  ["that of a hook that is kept", [generatedHook("hook-failed")], helm3, undefined],
  ["the same, server-side", [generatedHook("hook-failed")], {}, /^deny .*only a generateName/],
  ["that of Argo CD's hook", [generated({ annotations: { "argocd.argoproj.io/hook": "Sync" } })], {}, /^warn /],

  ["its own namespace in Helm 3", ownNamespace, { ...helm3, namespace: "shop" }, /^deny shop/],
  ["its own namespace in Helm 4", ownNamespace, { namespace: "shop" }, /^warn shop: .*--create-namespace/],
  ["its own namespace that exists", ownNamespace, { ...helm3, namespace: "shop", cluster: ownNamespace }, undefined],

  ["a release that fits", [map], sized(0.96), undefined],
  ["a release near the limit", [map], sized(1.01), /^warn sh.helm.release.v1.web.v1:/],
  ["a release over it", [map], { ...sized(1.04), stored: { revision: 7 } }, /^deny sh.helm.release.v1.web.v8:/],
  ["a pending release", [map], { stored: { status: "pending-upgrade" } }, /^deny .*helm rollback web/],
  ["a release that is being uninstalled", [map], { stored: { status: "uninstalling" } }, /^deny .*helm uninstall web/],
  ["a custom version that is served", [map], withKite(kiteCrd().spec.versions[0].name), undefined],
  ["one that is not", [map], withKite("v1alpha9"), /^deny .*v1alpha9.*its CRD/],
  ["a failed release", [map], { stored: { status: "failed" } }, undefined],
  [
    "a removed API in the deployed revision",
    [map],
    { stored: { objects: [budget("policy/v1beta1"), budget("policy/v1")] } },
    /^deny .*policy\/v1beta1/,
  ],

  ["an unchanged CRD", [map], { crds: [kiteCrd()], cluster: [kiteCrd()], stored: {} }, undefined],
  ["a changed CRD in an upgrade", [map], { ...changedCrd, stored: {} }, /^warn kites.*leaves it as it is/],
  ["a changed CRD in an install of Helm 3", [map], { ...changedCrd, ...helm3 }, /^warn kites.*leaves it as it is/],
  ["a changed CRD in an install of Helm 4", [map], changedCrd, /^warn kites.*only helm install/],
  [
    "an unanswered lookup",
    [map],
    { unanswered: [{ file: "other.yaml", reason: "unknown" }] },
    /^unchecked map: other.yaml: unknown/,
  ],
])("%s", (_, objects, settings, expected) => {
  expect(chartFindings(helmRules, objects, settings)).toEqual(expected ? [expect.stringMatching(expected)] : []);
});
