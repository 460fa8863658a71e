import { isDeepStrictEqual } from "node:util";
import { stringAt, valueAt } from "../../../support/json";
import { pathText } from "../../../kubernetes/paths";
import { isNewerThanModelled } from "../../../kubernetes/profiles";
import { arrayAt, objectAt } from "../../../kubernetes/review";
import type { Change } from "./changes";
import { changesIn, isUnder, type UpdateError, changeError, type Update } from "./update";

/** The server sets these fields in each claim template. */
const SET_BY_SERVER = ["apiVersion", "kind", "status", "metadata.creationTimestamp"].map(
  (field) => `spec.volumeClaimTemplates.*.${field}`,
);

export function statefulSetErrors(update: Update): UpdateError[] {
  const fix = "undo that, or delete the StatefulSet with --cascade=orphan and create it again";
  return changesIn(update, "spec.selector", "spec.serviceName", "spec.podManagementPolicy", "spec.volumeClaimTemplates")
    .filter((change) => !isUnder(change, ...SET_BY_SERVER))
    .map((change) => changeError(change, update, fix));
}

const IMMUTABLE_IN_JOB = [
  "selector",
  "template",
  "completionMode",
  "podFailurePolicy",
  "successPolicy",
  "backoffLimitPerIndex",
  "managedBy",
];
/** The fields that decide where a Pod may run. They can change while the Pod is gated or its Job is suspended. */
const PLACEMENT = ["spec.nodeSelector", "spec.affinity.nodeAffinity", "spec.tolerations", "spec.schedulingGates"];

export function jobErrors(update: Update): UpdateError[] {
  const { old, now, isLive } = update;
  const isWaiting = valueAt(old, "spec", "suspend") === true && valueAt(old, "status", "startTime") === undefined;
  const mutable = isWaiting ? [...PLACEMENT, "metadata.labels", "metadata.annotations"] : [];
  const isElastic =
    stringAt(now, "spec", "completionMode") === "Indexed" &&
    valueAt(now, "spec", "completions") === valueAt(now, "spec", "parallelism");
  const isGenerated = ({ path, old: was }: Change): boolean =>
    !isLive && was === undefined && /(controller-uid|job-name)$/.test(String(path.at(-1)));
  return changesIn(
    update,
    ...[...IMMUTABLE_IN_JOB, ...(isElastic ? [] : ["completions"])].map((field) => `spec.${field}`),
  )
    .filter((change) => !isUnder(change, ...mutable.map((path) => `spec.template.${path}`)) && !isGenerated(change))
    .map((change) =>
      mayBeAllowedNow(change, update)
        ? uncheckedChange(change, update)
        : changeError(change, update, "delete the Job first, or give the new one another name"),
    );
}

/** Versions after the modelled ones let more of a suspended Job's template change. */
function mayBeAllowedNow(change: Change, { old, profile }: Update): boolean {
  const fields = [...PLACEMENT, "metadata", "spec.containers.*.resources", "spec.initContainers.*.resources"];
  const isSuspended = valueAt(old, "spec", "suspend") === true;
  return (
    isNewerThanModelled(profile) && isSuspended && isUnder(change, ...fields.map((path) => `spec.template.${path}`))
  );
}

function uncheckedChange({ path }: Change, { profile }: Update): UpdateError {
  const message = `${pathText(path)} of a suspended Job cannot change in Kubernetes 1.${profile.modelledMinor}, but ${profile.version} may allow it`;
  return { path, level: "unchecked", message };
}

/** `serviceAccount` only mirrors `serviceAccountName`. */
const MUTABLE_IN_POD = [
  "spec.containers.*.image",
  "spec.initContainers.*.image",
  "spec.serviceAccount",
  "spec.tolerations",
  "spec.schedulingGates",
];
/** The fields that the cluster may have set in a Pod whose manifest omitted them. */
const ASSIGNED_TO_POD = [
  "nodeName",
  "serviceAccountName",
  "imagePullSecrets",
  "priority",
  "priorityClassName",
  "overhead",
].map((field) => `spec.${field}`);

const IMMUTABLE_ANNOTATION = /^(container\.apparmor\.security\.beta\.kubernetes\.io\/|kubernetes\.io\/config\.mirror$)/;

export function podErrors(update: Update): UpdateError[] {
  const isGated = arrayAt(update.old, "spec", "schedulingGates").length > 0;
  const isAllowed = (change: Change): boolean => {
    const { old, now } = change;
    if (isUnder(change, "spec.activeDeadlineSeconds")) return old === undefined || Number(now) < Number(old);
    if (isUnder(change, "spec.nodeSelector")) return isGated && old === undefined;
    if (isUnder(change, ...ASSIGNED_TO_POD)) return !update.isLive && old === undefined;
    return isUnder(change, ...MUTABLE_IN_POD, ...(isGated ? PLACEMENT : []));
  };
  const changes = [
    ...changesIn(update, "spec").filter((change) => !isAllowed(change)),
    ...lostTolerations(update),
    ...addedGates(update),
    ...changedAnnotations(update),
  ];
  return changes.map((change) => changeError(change, update));
}

function changedAnnotations({ old, now }: Update): Change[] {
  const [before = {}, after = {}] = [old, now].map((pod) => objectAt(pod, "metadata", "annotations"));
  return Object.keys({ ...before, ...after })
    .filter((key) => IMMUTABLE_ANNOTATION.test(key) && before[key] !== after[key])
    .map((key) => ({ path: ["metadata", "annotations", key], old: before[key], now: after[key] }));
}

/** Ignores `tolerationSeconds`, which may change, and the default tolerations, which the server adds again. */
function lostTolerations({ old, now }: Update): Change[] {
  const [before = [], after = []] = [old, now].map((pod) =>
    arrayAt(pod, "spec", "tolerations").map((one) =>
      ["key", "operator", "value", "effect"].map((key) => stringAt(one, key) ?? ""),
    ),
  );
  return before.flatMap((toleration, at) => {
    const isDefault = /^node\.kubernetes\.io\/(not-ready|unreachable)$/.test(toleration[0] ?? "");
    const isKept = isDefault || after.some((other) => isDeepStrictEqual(other, toleration));
    return isKept ? [] : [{ path: ["spec", "tolerations", at], old: toleration, now: undefined }];
  });
}

function addedGates({ old, now }: Update): Change[] {
  const before = arrayAt(old, "spec", "schedulingGates").map((gate) => stringAt(gate, "name"));
  return arrayAt(now, "spec", "schedulingGates").flatMap((gate, at) =>
    before.includes(stringAt(gate, "name"))
      ? []
      : [{ path: ["spec", "schedulingGates", at], old: undefined, now: gate }],
  );
}
