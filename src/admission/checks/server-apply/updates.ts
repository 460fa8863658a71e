// What goes wrong between a manifest and the object that the cluster has.
import { isLive, LAST_APPLIED, lastApplied } from "../../../apiserver/apply";
import type { Applier } from "../../../apiserver/apply/merge";
import type { Conflict } from "../../../apiserver/apply/server-side";
import type { UnmergeableList } from "../../../apiserver/apply/three-way";
import type { FieldError } from "../../../apiserver/field-error";
import { earlierPath } from "../../../kubernetes/differences";
import { builtInKind } from "../../../kubernetes/kinds";
import { pathText, startsWithPath } from "../../../kubernetes/paths";
import { arrayAt, metadataName, nonEmptyStringAt } from "../../../kubernetes/review";
import { WITHHELD, withheldPathsOf } from "../../../kubernetes/withheld";
import type { AdmissionContext } from "../../context";
import type { Request } from "../../context/requests";
import { prints } from "./wording";

/** The built-in kinds that, like custom ones, can be updated only with a resourceVersion. */
const NEEDS_VERSION =
  /^(admissionregistration|apiextensions|apiregistration|coordination|node)\.k8s\.io\/|\/(PodDisruptionBudget|CSIDriver|CSINode|VolumeAttachment)$/;

type Merged = NonNullable<Request["merged"]>;

export function updateErrors(request: Request, applier: Applier, { after }: AdmissionContext): FieldError[] {
  const { written, target, merged } = request;
  if (target && applier.mode === "create") {
    const printed = `${after.resourceOf(written.kind).plural} "${metadataName(written.subject)}" already exists`;
    const message = `this ${written.kindName} exists already, so it cannot be created; apply it, or delete the old one first`;
    return [{ path: ["metadata", "name"], message, help: prints(applier, printed) }];
  }
  if (!merged) return [];
  return [
    ...(merged.conflicts ?? []).map((conflict) => conflictError(conflict, request, merged, applier)),
    ...(merged.unmergeable ?? []).map((list) => listError(list, applier)),
    ...(isLive(merged.old) ? preconditionErrors(request, merged, applier) : []),
    ...unreadableRecordErrors(merged, applier),
    ...finalizerErrors(request, merged, applier),
  ];
}

function conflictError(
  { manager, path, field }: Conflict,
  { written }: Request,
  merged: Merged,
  applier: Applier,
): FieldError {
  const own = earlierPath(written.subject, merged.object, path);
  const owner = `"${manager.name}"${manager.subresource === "" ? "" : ` with subresource "${manager.subresource}"`}`;
  if (withheldPathsOf(merged.old).some((withheld) => startsWithPath(withheld, path))) {
    const message = `${pathText(own)} belongs to the field manager ${owner}, and the snapshot withholds its value, so a server-side apply may conflict`;
    return { path: own, level: "unchecked", message };
  }
  const message = `${pathText(own)} belongs to the field manager ${owner}, so a server-side apply cannot change it; remove it from the manifest, or take it over with --force-conflicts`;
  const version = manager.applies || manager.apiVersion === undefined ? "" : ` using ${manager.apiVersion}`;
  return {
    path: own,
    message,
    help: prints(applier, `Apply failed with 1 conflict: conflict with ${owner}${version}: ${field}`),
  };
}

function listError({ problem, path, mergeKey, isInManifest }: UnmergeableList, applier: Applier): FieldError {
  if (problem === "lost item") {
    const message = `a client-side apply tells the items of ${pathText(path)} apart only by ${mergeKey}, so it loses one that shares its ${mergeKey} with another; apply this change server-side, with --force-conflicts`;
    return { path, level: "warn", message, help: `${applier.tool} reports success.` };
  }
  const start = `a client-side apply cannot patch ${pathText(path)}`;
  if (problem === "repeated key") {
    const message = `${start}, because two of its items have the same ${mergeKey}; remove one, or put them next to each other`;
    return { path, message, help: prints(applier, "The order in patch list: … doesn't match $setElementOrder list") };
  }
  const fix = isInManifest
    ? `give it one, or remove it`
    : "remove that item from the object in the cluster first, with kubectl edit";
  const message = `${start}, because an item has no ${mergeKey}; ${fix}`;
  return { path, message, help: prints(applier, `map: … does not contain declared merge key: ${mergeKey}`) };
}

function unreadableRecordErrors({ old }: Merged, applier: Applier): FieldError[] {
  const record = nonEmptyStringAt(old, "metadata", "annotations", LAST_APPLIED);
  const isRead = applier.mode === "client-side" && applier.tool !== "Helm" && isLive(old);
  if (!isRead || record === undefined || record.includes(WITHHELD) || lastApplied(old)) return [];
  const message = `the annotation ${LAST_APPLIED} of the object in the cluster is not a manifest, so a client-side apply cannot make its patch; remove it with kubectl annotate`;
  return [{ path: [], message, help: prints(applier, "invalid JSON document") }];
}

function finalizerErrors({ written }: Request, { object, old }: Merged, applier: Applier): FieldError[] {
  if (nonEmptyStringAt(old, "metadata", "deletionTimestamp") === undefined) return [];
  const path = ["metadata", "finalizers"];
  if (arrayAt(object, ...path).every((name) => arrayAt(old, ...path).includes(name))) return [];
  const message = `the cluster's ${written.kindName} is being deleted, and takes no new finalizer; wait until it is gone`;
  return [{ path, message, help: prints(applier, "no new finalizers can be added if the object is being deleted") }];
}

/** An exported manifest names the version and the instance of the object that it was taken from. */
function preconditionErrors({ written }: Request, { object, old }: Merged, applier: Applier): FieldError[] {
  const error = (key: string, message: string, printed: string): FieldError[] => [
    { path: ["metadata", key], message, help: prints(applier, printed) },
  ];
  const [[uid, oldUid] = [], [version, oldVersion] = []] = ["uid", "resourceVersion"].map((key) =>
    [object, old].map((one) => nonEmptyStringAt(one, "metadata", key)),
  );
  if (oldUid !== undefined && uid !== oldUid)
    return error(
      "uid",
      "metadata.uid is not that of the object in the cluster; remove it",
      "metadata.uid: Invalid value: field is immutable",
    );
  if (oldVersion === undefined || version === oldVersion) return [];
  if (version !== undefined) {
    const printed = "the object has been modified; please apply your changes to the latest version and try again";
    return error(
      "resourceVersion",
      "metadata.resourceVersion is not that of the object in the cluster; remove it",
      printed,
    );
  }
  if (applier.mode !== "client-side" || (builtInKind(written.kind) && !NEEDS_VERSION.test(written.kind))) return [];
  const message =
    "the manifest that was applied last had a metadata.resourceVersion, so a client-side apply removes it, but an update of this kind needs one; run kubectl apply set-last-applied with this manifest first";
  return error(
    "resourceVersion",
    message,
    "metadata.resourceVersion: Invalid value: 0: must be specified for an update",
  );
}
