// Picks the objects that stand for everything that runs: a Deployment, and not its ReplicaSets and their Pods.
import { hasFinished } from "../../../admission/quota/replicas";
import { kindOf } from "../../../kubernetes/inventory";
import { builtInKind, WORKLOAD_KINDS } from "../../../kubernetes/kinds";
import { podPathOf } from "../../../kubernetes/pods";
import { arrayAt, objectAt } from "../../../kubernetes/review";
import { isJsonObject, type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import { groupedBy } from "../../../support/grouping";
import { isGenerated } from "../kinds";

/** The workloads that make each kind from their own template. */
const MAKERS: ReadonlyMap<string, readonly string[]> = new Map([
  ["Pod", Object.keys(WORKLOAD_KINDS)],
  ["apps/ReplicaSet", ["apps/Deployment"]],
  ["batch/Job", ["batch/CronJob"]],
  ["ReplicationController", []],
]);

/** Replicas differ in these, as each has its own name, volumes and node. */
const OWN_TO_REPLICA = /^(name|nodeName|hostname|claimName|secretName|values?|command|args)$/;

export function topmost(objects: readonly JsonObject[]): JsonObject[] {
  const known = new Map(objects.map((one) => [keyOf(one, kindOf(one), stringAt(one, "metadata", "name")), one]));
  const standsAlone = (object: JsonObject): boolean => {
    const [makers, owner] = [MAKERS.get(kindOf(object)), ownerOf(object)];
    // EndpointSlices, ControllerRevisions and Leases are the records of a controller, and not what anybody deploys.
    if (!makers) return !builtInKind(kindOf(object)) || !isGenerated(object);
    if (!owner) return true;
    const isOldRevision = valueAt(object, "spec", "replicas") === 0;
    const maker = makers.includes(kindOf(owner)) ? known.get(ownerKeyOf(object, owner)) : undefined;
    return !isOldRevision && (!maker || hasInjectedContainer(object, maker));
  };
  const running = objects.filter((object) => !hasEnded(object) && standsAlone(object));
  return groupedBy(running, (object) => replicaKeyOf(object) ?? object).map(([first]) => first);
}

/** A webhook may have added a container, such as a mesh's sidecar, which no template shows. */
function hasInjectedContainer(object: JsonObject, maker: JsonObject): boolean {
  if (kindOf(object) !== "Pod") return false;
  const declared = containerNames(maker);
  return containerNames(object).some((name) => !declared.includes(name));
}

function containerNames(object: JsonObject): (string | undefined)[] {
  const containers = ["initContainers", "containers"].flatMap((list) => arrayAt(podIn(object), "spec", list));
  return containers.map((container) => stringAt(container, "name"));
}

function podIn(object: JsonObject): JsonObject | undefined {
  return objectAt(object, ...(podPathOf(kindOf(object)) ?? []));
}

function hasEnded(object: JsonObject): boolean {
  const kind = kindOf(object);
  return (
    valueAt(object, "metadata", "deletionTimestamp") !== undefined ||
    (kind === "Pod" && ["Succeeded", "Failed"].includes(stringAt(object, "status", "phase") ?? "")) ||
    (kind === "batch/Job" && hasFinished(object))
  );
}

/** What the replicas of one owner have in common. It may also run unlike Pods, as a workflow does, and each sort is checked. */
function replicaKeyOf(object: JsonObject): string | undefined {
  const [kind, owner] = [kindOf(object), ownerOf(object)];
  if (!owner || !MAKERS.has(kind)) return undefined;
  const pod = podIn(object);
  const keys = ["labels", "annotations"].map((field) => Object.keys(objectAt(pod, "metadata", field) ?? {}).sort());
  const shape = JSON.stringify([keys, pod?.spec], (key, value: Json) => (OWN_TO_REPLICA.test(key) ? undefined : value));
  return `${kind} ${ownerKeyOf(object, owner)} ${shape}`;
}

function ownerOf(object: JsonObject): JsonObject | undefined {
  const owners = arrayAt(object, "metadata", "ownerReferences").filter(isJsonObject);
  return owners.find(({ controller }) => controller === true) ?? owners[0];
}

function ownerKeyOf(object: JsonObject, owner: JsonObject): string {
  return keyOf(object, kindOf(owner), stringAt(owner, "name"));
}

/** An owner is in the namespace of what it owns. */
function keyOf(object: JsonObject, kind: string, name: string | undefined): string {
  return JSON.stringify([stringAt(object, "metadata", "namespace"), kind, name]);
}
