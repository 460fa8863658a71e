// What cannot change, kind by kind.
import { stringAt, valueAt } from "../../../support/json";
import { pathText } from "../../../kubernetes/paths";
import { arrayAt, nonEmptyStringAt } from "../../../kubernetes/review";
import { claimRefusals, volumeRefusals } from "./storage";
import { changesIn, fixed, type Refusal, refusalOf, type Rule, type Update } from "./update";
import { jobRefusals, podRefusals, statefulSetRefusals } from "./workloads";

export const RULES: ReadonlyMap<string, Rule> = new Map([
  ["ConfigMap", sealedDataRefusals],
  ["PersistentVolume", volumeRefusals],
  ["PersistentVolumeClaim", claimRefusals],
  ["Pod", podRefusals],
  ["Secret", (update): Refusal[] => [...fixed("type")(update), ...sealedDataRefusals(update)]],
  ["Service", serviceRefusals],
  ["apiextensions.k8s.io/CustomResourceDefinition", definitionRefusals],
  ["apps/DaemonSet", fixed("spec.selector")],
  ["apps/Deployment", fixed("spec.selector")],
  ["apps/ReplicaSet", fixed("spec.selector")],
  ["apps/StatefulSet", statefulSetRefusals],
  ["batch/Job", jobRefusals],
  ["discovery.k8s.io/EndpointSlice", fixed("addressType")],
  ["networking.k8s.io/IngressClass", fixed("spec.controller")],
  ["node.k8s.io/RuntimeClass", fixed("handler")],
  ["rbac.authorization.k8s.io/ClusterRoleBinding", fixed("roleRef")],
  ["rbac.authorization.k8s.io/RoleBinding", fixed("roleRef")],
  ["resource.k8s.io/ResourceClaim", fixed("spec")],
  ["resource.k8s.io/ResourceClaimTemplate", fixed("spec")],
  ["scheduling.k8s.io/PriorityClass", fixed("value", "preemptionPolicy")],
  ["storage.k8s.io/CSIDriver", fixed("spec.attachRequired", "spec.volumeLifecycleModes")],
  ["storage.k8s.io/StorageClass", fixed("provisioner", "parameters", "reclaimPolicy", "volumeBindingMode")],
]);

/** The messages quote no value, as it may be a secret. */
function sealedDataRefusals(update: Update): Refusal[] {
  if (valueAt(update.old, "immutable") !== true) return [];
  const kind = stringAt(update.old, "kind") ?? "object";
  return changesIn(update, "immutable", "data", "binaryData").map((change) => {
    const inStringData = ["stringData", ...change.path.slice(1)];
    const path =
      change.path[0] === "data" && valueAt(update.written, ...inStringData) !== undefined ? inStringData : change.path;
    const fix = `give the new ${kind} another name, or delete the old one first`;
    return { path, message: `${pathText(path)} cannot change, as the ${kind} is immutable; ${fix}` };
  });
}

function serviceRefusals(update: Update): Refusal[] {
  const { old, now, isLive } = update;
  const types = [old, now].map((service) => stringAt(service, "spec", "type"));
  if (types.includes("ExternalName")) return [];
  const isBalanced = types.every((type) => type === "LoadBalancer");
  const [was, is] = [old, now].map(
    (service) => nonEmptyStringAt(service, "spec", "clusterIP") ?? nonEmptyStringAt(service, "spec", "clusterIPs", 0),
  );
  // An address that a hand-written Service leaves out was assigned: it is unknown, but it is not "None".
  const isMoved = is !== undefined && is !== was && (was !== undefined || (is === "None" && !isLive));
  const address = { path: ["spec", "clusterIP"], old: was, now: is };
  const ports = changesIn(update, "spec.healthCheckNodePort").filter(
    (change) => Boolean(change.old) && Boolean(change.now),
  );
  return [
    ...(isMoved ? [refusalOf(address, update)] : []),
    ...(isBalanced
      ? [...fixed("spec.loadBalancerClass")(update), ...ports.map((change) => refusalOf(change, update))]
      : []),
  ];
}

function definitionRefusals(update: Update): Refusal[] {
  const kept = arrayAt(update.now, "spec", "versions").map((version) => valueAt(version, "name"));
  const stored = update.isLive
    ? arrayAt(update.old, "status", "storedVersions")
    : arrayAt(update.old, "spec", "versions")
        .filter((version) => valueAt(version, "storage") === true)
        .map((version) => valueAt(version, "name"));
  return [
    ...fixed("spec.scope", "spec.names.kind")(update),
    ...stored
      .filter((name) => !kept.includes(name ?? undefined))
      .map((name) => ({
        path: ["spec", "versions"],
        message: `spec.versions cannot lose ${JSON.stringify(name)} while objects may be stored in it; migrate them, and take it out of status.storedVersions first`,
      })),
  ];
}
