import { stringAt, valueAt } from "../../../support/json";
import { compareQuantities, parseQuantity } from "../../../kubernetes/quantities";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import type { Change } from "./changes";
import { changesIn, isUnder, type Refusal, refusalOf, type Update } from "./update";

const SIZE = "spec.resources.requests.storage";
/** Each may be set once, on a claim that lacks it. */
const SET_ONCE = ["spec.volumeName", "spec.storageClassName"];

export function claimRefusals(update: Update): Refusal[] {
  // A hand-written claim is taken to be bound by now.
  const isBound = stringAt(update.old, "status", "phase") === "Bound" || !update.isLive;
  return changesIn(update, "spec").flatMap((change) => {
    if (isUnder(change, ...SET_ONCE) && change.old === undefined) return [];
    if (!isUnder(change, SIZE, "spec.volumeAttributesClassName")) return [refusalOf(change, update)];
    if (!isBound) return [refusalOf(change, update, "wait until it is bound, or delete it and create it again")];
    return isUnder(change, SIZE) ? resizeRefusals(change, update) : [];
  });
}

function resizeRefusals(change: Change, update: Update): Refusal[] {
  const [was, is] = [parseQuantity(change.old), parseQuantity(change.now)];
  if (!was || !is) return [];
  if (compareQuantities(is, was) < 0) {
    // A request that the volume has not yet grown to may be taken back.
    const capacity = parseQuantity(valueAt(update.old, "status", "capacity", "storage")) ?? was;
    const fix = "a volume cannot shrink, so keep its size or copy its data to a new claim";
    return compareQuantities(is, capacity) > 0 ? [] : [refusalOf(change, update, fix)];
  }
  const name = nonEmptyStringAt(update.old, "spec", "storageClassName") ?? "";
  const storageClass = update.cluster.get("storage.k8s.io/StorageClass", name);
  if (!storageClass || valueAt(storageClass, "allowVolumeExpansion") === true) return [];
  return [refusalOf(change, update, `set "allowVolumeExpansion: true" in the StorageClass ${name} first`)];
}

const FREE_IN_VOLUME = [
  "accessModes",
  "capacity",
  "claimRef",
  "csi.controllerExpandSecretRef",
  "mountOptions",
  "persistentVolumeReclaimPolicy",
  "storageClassName",
  "volumeAttributesClassName",
].map((field) => `spec.${field}`);

export function volumeRefusals(update: Update): Refusal[] {
  const hasAffinity = valueAt(update.old, "spec", "nodeAffinity") !== undefined;
  return changesIn(update, "spec")
    .filter((change) => !isUnder(change, ...FREE_IN_VOLUME, ...(hasAffinity ? [] : ["spec.nodeAffinity"])))
    .map((change) => refusalOf(change, update));
}
