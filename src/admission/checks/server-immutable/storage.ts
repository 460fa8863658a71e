import { stringAt, valueAt } from "../../../support/json";
import { compareQuantities, parseQuantity } from "../../../kubernetes/quantities";
import { isEnabled } from "../../../kubernetes/profiles/apis";
import { nonEmptyStringAt } from "../../../kubernetes/review";
import type { Change } from "./changes";
import { changesIn, isUnder, type UpdateError, changeError, type Update } from "./update";

const SIZE = "spec.resources.requests.storage";
const CLASS_ANNOTATION = ["metadata", "annotations", "volume.beta.kubernetes.io/storage-class"];
/** Each of these fields may be set once, on a claim that does not have it yet. */
const SET_ONCE = ["spec.volumeName", "spec.storageClassName"];

export function claimErrors(update: Update): UpdateError[] {
  // A hand-written claim has no status, and is assumed to be bound.
  const isBound = stringAt(update.old, "status", "phase") === "Bound" || !update.isLive;
  return [...changesIn(update, "spec"), ...classAnnotationChanges(update)].flatMap((change) => {
    if (isUnder(change, ...SET_ONCE) && change.old === undefined) return [];
    if (!isUnder(change, SIZE, "spec.volumeAttributesClassName")) return [changeError(change, update)];
    if (!isBound) return [changeError(change, update, "wait until it is bound, or delete it and create it again")];
    return isUnder(change, SIZE) ? resizeErrors(change, update) : [];
  });
}

/** The annotation may only give way to a `storageClassName` of the same value. */
function classAnnotationChanges({ old, now }: Update): Change[] {
  const [was, is] = [old, now].map((claim) => nonEmptyStringAt(claim, ...CLASS_ANNOTATION));
  const [oldName, name] = [old, now].map((claim) => stringAt(claim, "spec", "storageClassName"));
  const isMoved = is === undefined && oldName === undefined && name === was;
  return was === is || isMoved ? [] : [{ path: CLASS_ANNOTATION, old: was, now: is }];
}

function resizeErrors(change: Change, update: Update): UpdateError[] {
  const [was, is] = [parseQuantity(change.old), parseQuantity(change.now)];
  if (!was || !is) return [];
  if (compareQuantities(is, was) < 0) {
    // A request may be lowered as long as it stays above the volume's current capacity.
    const capacity = parseQuantity(valueAt(update.old, "status", "capacity", "storage")) ?? was;
    const fix = "a volume cannot shrink, so keep its size or copy its data to a new claim";
    const canRecover = isEnabled(update.profile, "RecoverVolumeExpansionFailure");
    return canRecover && compareQuantities(is, capacity) > 0 ? [] : [changeError(change, update, fix)];
  }
  const name = nonEmptyStringAt(update.old, "spec", "storageClassName") ?? "";
  const storageClass = update.cluster.get("storage.k8s.io/StorageClass", name);
  if (!storageClass || valueAt(storageClass, "allowVolumeExpansion") === true) return [];
  return [changeError(change, update, `set "allowVolumeExpansion: true" in the StorageClass ${name} first`)];
}

const MUTABLE_IN_VOLUME = [
  "accessModes",
  "capacity",
  "claimRef",
  "csi.controllerExpandSecretRef",
  "mountOptions",
  "persistentVolumeReclaimPolicy",
  "storageClassName",
  "volumeAttributesClassName",
].map((field) => `spec.${field}`);

export function volumeErrors(update: Update): UpdateError[] {
  const hasAffinity = valueAt(update.old, "spec", "nodeAffinity") !== undefined;
  const mutable = [...MUTABLE_IN_VOLUME, ...(hasAffinity ? [] : ["spec.nodeAffinity"])];
  const losesClass = (change: Change): boolean =>
    isUnder(change, "spec.volumeAttributesClassName") && change.now === undefined;
  return changesIn(update, "spec")
    .filter((change) => !isUnder(change, ...mutable) || losesClass(change))
    .map((change) => changeError(change, update));
}
