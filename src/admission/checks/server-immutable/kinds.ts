// The immutable fields of each built-in kind.
import { stringAt, valueAt } from "../../../support/json";
import { pathText } from "../../../kubernetes/paths";
import { arrayAt, nonEmptyStringAt } from "../../../kubernetes/review";
import { WITHHELD } from "../../../kubernetes/withheld";
import { claimErrors, volumeErrors } from "./storage";
import { changesIn, immutable, type UpdateError, changeError, type UpdateRule, type Update } from "./update";
import { jobErrors, podErrors, statefulSetErrors } from "./workloads";

export const UPDATE_RULES: ReadonlyMap<string, UpdateRule> = new Map([
  ["ConfigMap", immutableDataErrors],
  ["PersistentVolume", volumeErrors],
  ["PersistentVolumeClaim", claimErrors],
  ["Pod", podErrors],
  ["Secret", (update): UpdateError[] => [...immutable("type")(update), ...immutableDataErrors(update)]],
  ["Service", serviceErrors],
  ["apiextensions.k8s.io/CustomResourceDefinition", crdErrors],
  ["apps/DaemonSet", immutable("spec.selector")],
  ["apps/Deployment", immutable("spec.selector")],
  ["apps/ReplicaSet", immutable("spec.selector")],
  ["apps/StatefulSet", statefulSetErrors],
  ["batch/Job", jobErrors],
  ["discovery.k8s.io/EndpointSlice", immutable("addressType")],
  ["networking.k8s.io/IngressClass", immutable("spec.controller")],
  ["node.k8s.io/RuntimeClass", immutable("handler")],
  ["rbac.authorization.k8s.io/ClusterRoleBinding", immutable("roleRef")],
  ["rbac.authorization.k8s.io/RoleBinding", immutable("roleRef")],
  ["resource.k8s.io/ResourceClaim", immutable("spec")],
  ["resource.k8s.io/ResourceClaimTemplate", immutable("spec")],
  ["scheduling.k8s.io/PriorityClass", immutable("value", "preemptionPolicy")],
  ["storage.k8s.io/CSIDriver", immutable("spec.attachRequired", "spec.volumeLifecycleModes")],
  ["storage.k8s.io/StorageClass", immutable("provisioner", "parameters", "reclaimPolicy", "volumeBindingMode")],
]);

/** The messages never quote a value, because it may be a secret. */
function immutableDataErrors(update: Update): UpdateError[] {
  if (valueAt(update.old, "immutable") !== true) return [];
  const kind = stringAt(update.old, "kind") ?? "object";
  return changesIn(update, "immutable", "data", "binaryData").map((change): UpdateError => {
    const inStringData = ["stringData", ...change.path.slice(1)];
    const path =
      change.path[0] === "data" && valueAt(update.written, ...inStringData) !== undefined ? inStringData : change.path;
    if (change.old === WITHHELD && change.now !== undefined) {
      const message = `${pathText(path)} must not change, as the ${kind} is immutable, but the snapshot withholds its old value`;
      return { path, message, level: "unchecked" };
    }
    const fix = `give the new ${kind} another name, or delete the old one first`;
    return { path, message: `${pathText(path)} cannot change, as the ${kind} is immutable; ${fix}` };
  });
}

function serviceErrors(update: Update): UpdateError[] {
  const { old, now, isLive } = update;
  const types = [old, now].map((service) => stringAt(service, "spec", "type"));
  if (types.includes("ExternalName")) return [];
  const isLoadBalancer = types.every((type) => type === "LoadBalancer");
  const [was, is] = [old, now].map(
    (service) => nonEmptyStringAt(service, "spec", "clusterIP") ?? nonEmptyStringAt(service, "spec", "clusterIPs", 0),
  );
  // If a hand-written Service omits its address, the cluster assigned one. It is unknown, but it is not "None".
  const isMoved = is !== undefined && is !== was && (was !== undefined || (is === "None" && !isLive));
  const address = { path: ["spec", "clusterIP"], old: was, now: is };
  const ports = changesIn(update, "spec.healthCheckNodePort").filter(
    (change) => Boolean(change.old) && Boolean(change.now),
  );
  return [
    ...(isMoved ? [changeError(address, update)] : []),
    ...(isLoadBalancer
      ? [...immutable("spec.loadBalancerClass")(update), ...ports.map((change) => changeError(change, update))]
      : []),
  ];
}

function crdErrors(update: Update): UpdateError[] {
  const kept = arrayAt(update.now, "spec", "versions").map((version) => valueAt(version, "name"));
  const stored = update.isLive
    ? arrayAt(update.old, "status", "storedVersions")
    : arrayAt(update.old, "spec", "versions")
        .filter((version) => valueAt(version, "storage") === true)
        .map((version) => valueAt(version, "name"));
  return [
    ...immutable("spec.scope", "spec.names.kind")(update),
    ...stored
      .filter((name) => !kept.includes(name ?? undefined))
      .map((name) => ({
        path: ["spec", "versions"],
        message: `spec.versions cannot lose ${JSON.stringify(name)} while objects may be stored in it; migrate them, and take it out of status.storedVersions first`,
      })),
  ];
}
