// Picks the objects that stand for everything that runs: a Deployment, and not its ReplicaSets and their Pods.
import { hasFinished } from "../../../admission/quota/replicas";
import { without } from "../../../apiserver/defaults/edits";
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

export function topmost(objects: readonly JsonObject[]): JsonObject[] {
  const known = new Set(objects.map((object) => keyOf(object, kindOf(object), stringAt(object, "metadata", "name"))));
  const standsAlone = (object: JsonObject): boolean => {
    const [makers, owner] = [MAKERS.get(kindOf(object)), ownerOf(object)];
    // EndpointSlices, ControllerRevisions and Leases are the records of a controller, and not what anybody deploys.
    if (!makers) return !builtInKind(kindOf(object)) || !isGenerated(object);
    if (!owner) return true;
    const isOldRevision = valueAt(object, "spec", "replicas") === 0;
    return !isOldRevision && !(makers.includes(kindOf(owner)) && known.has(ownerKeyOf(object, owner)));
  };
  const running = objects.filter((object) => !hasEnded(object) && standsAlone(object));
  return groupedBy(running, (object) => replicaKeyOf(object) ?? object).map(([first]) => first);
}

function hasEnded(object: JsonObject): boolean {
  const kind = kindOf(object);
  return (
    valueAt(object, "metadata", "deletionTimestamp") !== undefined ||
    (kind === "Pod" && ["Succeeded", "Failed"].includes(stringAt(object, "status", "phase") ?? "")) ||
    (kind === "batch/Job" && hasFinished(object))
  );
}

/**
 * What the replicas of an owner that we do not know have in common. Their strings differ, as each holds its own name.
 * One owner may also run unlike Pods, as a workflow does, and each sort is checked.
 */
function replicaKeyOf(object: JsonObject): string | undefined {
  const [kind, owner] = [kindOf(object), ownerOf(object)];
  if (!owner || !MAKERS.has(kind)) return undefined;
  const spec = without(objectAt(object, ...(podPathOf(kind) ?? []), "spec") ?? {}, "nodeName");
  const shape = JSON.stringify(spec, (key, value: Json) => (typeof value === "string" && key !== "image" ? "" : value));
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
