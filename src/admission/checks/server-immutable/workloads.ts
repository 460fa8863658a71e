import { isDeepStrictEqual } from "node:util";
import { stringAt, valueAt } from "../../../support/json";
import { arrayAt } from "../../../kubernetes/review";
import type { Change } from "./changes";
import { changesIn, isUnder, type Refusal, refusalOf, type Update } from "./update";

/** The server fills these in, in each claim template. */
const FILLED_IN = ["apiVersion", "kind", "status", "metadata.creationTimestamp"].map(
  (field) => `spec.volumeClaimTemplates.*.${field}`,
);

export function statefulSetRefusals(update: Update): Refusal[] {
  const fix = "undo that, or delete the StatefulSet with --cascade=orphan and create it again";
  return changesIn(update, "spec.selector", "spec.serviceName", "spec.podManagementPolicy", "spec.volumeClaimTemplates")
    .filter((change) => !isUnder(change, ...FILLED_IN))
    .map((change) => refusalOf(change, update, fix));
}

const FIXED_IN_JOB = [
  "selector",
  "template",
  "completionMode",
  "podFailurePolicy",
  "successPolicy",
  "backoffLimitPerIndex",
  "managedBy",
];
/** Where a Pod may run. This can change until it is released. */
const PLACEMENT = ["spec.nodeSelector", "spec.affinity.nodeAffinity", "spec.tolerations", "spec.schedulingGates"];

export function jobRefusals(update: Update): Refusal[] {
  const { old, now, isLive } = update;
  const isWaiting = valueAt(old, "spec", "suspend") === true && valueAt(old, "status", "startTime") === undefined;
  const open = isWaiting ? [...PLACEMENT, "metadata.labels", "metadata.annotations"] : [];
  const isElastic =
    stringAt(now, "spec", "completionMode") === "Indexed" &&
    valueAt(now, "spec", "completions") === valueAt(now, "spec", "parallelism");
  const isGenerated = ({ path, old: was }: Change): boolean =>
    !isLive && was === undefined && /(controller-uid|job-name)$/.test(String(path.at(-1)));
  return changesIn(update, ...[...FIXED_IN_JOB, ...(isElastic ? [] : ["completions"])].map((field) => `spec.${field}`))
    .filter((change) => !isUnder(change, ...open.map((path) => `spec.template.${path}`)) && !isGenerated(change))
    .map((change) => refusalOf(change, update, "delete the Job first, or give the new one another name"));
}

/** `serviceAccount` only mirrors `serviceAccountName`. */
const FREE_IN_POD = [
  "spec.containers.*.image",
  "spec.initContainers.*.image",
  "spec.serviceAccount",
  "spec.tolerations",
  "spec.schedulingGates",
];
/** What the cluster may have given a Pod whose manifest left it out. */
const ASSIGNED_TO_POD = [
  "nodeName",
  "serviceAccountName",
  "imagePullSecrets",
  "priority",
  "priorityClassName",
  "overhead",
].map((field) => `spec.${field}`);

export function podRefusals(update: Update): Refusal[] {
  const isGated = arrayAt(update.old, "spec", "schedulingGates").length > 0;
  const isAllowed = (change: Change): boolean => {
    const { old, now } = change;
    if (isUnder(change, "spec.activeDeadlineSeconds")) return old === undefined || Number(now) < Number(old);
    if (isUnder(change, "spec.nodeSelector")) return isGated && old === undefined;
    if (isUnder(change, ...ASSIGNED_TO_POD)) return !update.isLive && old === undefined;
    return isUnder(change, ...FREE_IN_POD, ...(isGated ? PLACEMENT : []));
  };
  const changes = [
    ...changesIn(update, "spec").filter((change) => !isAllowed(change)),
    ...lostTolerations(update),
    ...addedGates(update),
  ];
  return changes.map((change) => refusalOf(change, update));
}

/** How long a toleration lasts may change. The server puts back those that it added itself. */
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
