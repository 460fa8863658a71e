// What each submission asks of the quotas.
import { isJsonArray, isJsonObject, type Json, type JsonObject, stringAt, valueAt } from "../../support/json";
import { applied } from "../../apiserver/apply";
import { podPathOf } from "../../kubernetes/pods";
import { mergeTargetOf, previousManifestOf } from "../context/applying";
import type { Submission } from "../context";
import { type Holdings, type Named, podCount } from "./holdings";
import { type Charge, type Meter, times } from "./meter";
import { hasFinished, isWorkload, lastingClaims, wantedReplicas } from "./replicas";

/** A submitted object, or the replicas of a submitted workload. */
export interface Demand {
  readonly submission: Submission;
  readonly aboutPods: boolean;
  readonly count: number;
  /** What the first so many come to. */
  readonly chargesFor: (count: number) => readonly Charge[];
  /** What it replaces, and so gives back. */
  readonly held: readonly Charge[];
  /** The Pods that it holds are to be replaced, so that even they must be admitted again. */
  readonly isRollout: boolean;
}

/** The object through which a workload makes its Pods. */
const GO_BETWEENS = new Map([
  ["apps/Deployment", "apps/ReplicaSet"],
  ["batch/CronJob", "batch/Job"],
]);

export function nameOf({ review }: Submission): Named {
  return { kind: review.kind, name: stringAt(review.subject, "metadata", "name") ?? "" };
}

/** Whether the server would ask its quota and LimitRange plugins about this submission at all. */
export function isWrite({ review }: Submission): boolean {
  return ["CREATE", "UPDATE"].includes(review.operation) && (stringAt(review.request, "subResource") ?? "") === "";
}

/** The object that a submission replaces. An update that does not show it is taken to change nothing. */
export function replacedBy({ review, existing, stored }: Submission): JsonObject | undefined {
  return existing ?? (review.operation === "UPDATE" ? stored : undefined);
}

/** How many Pods a submission brings. An update of a Pod brings none, and a Job that has finished does not run again. */
export function newPodCount(submission: Submission, nodes: readonly JsonObject[]): number {
  const { review, stored, existing } = submission;
  if (review.kind === "Pod") return replacedBy(submission) ? 0 : 1;
  if (!isWorkload(review.kind) || hasFinished(existing)) return 0;
  // An apply keeps a count or a suspension that the manifest leaves out. A DaemonSet has neither.
  const target = review.kind === "apps/DaemonSet" ? undefined : mergeTargetOf(submission);
  const workload = target ? applied(target, review.subject, previousManifestOf(submission)) : stored;
  return wantedReplicas(review.kind, workload, nodes);
}

export function demandsOf(submission: Submission, holdings: Holdings, meter: Meter): Demand[] {
  const { review, stored, pod } = submission;
  const { kind } = review;
  const replaced = replacedBy(submission);
  const held = replaced ? holdings.chargesOf({ kind, object: replaced }) : [];
  // The server drops the status of a new object, and an update cannot change what a Pod takes.
  const charges = kind === "Pod" && replaced ? held : meter.chargesOf(kind, { ...stored, status: null });
  const own: Demand = {
    submission,
    aboutPods: false,
    count: 1,
    chargesFor: (count) => times(charges, count),
    held,
    isRollout: false,
  };
  return pod && isWorkload(kind) ? [own, replicaDemand(submission, pod, holdings, meter)] : [own];
}

function replicaDemand(submission: Submission, pod: JsonObject, holdings: Holdings, meter: Meter): Demand {
  const { review, stored, existing } = submission;
  const workload = nameOf(submission);
  const held = holdings.podsOf(workload);
  const each = meter.chargesOf("Pod", { ...pod, status: null });
  const claims = lastingClaims(review.kind, stored).map(({ claim }) => ({
    charges: meter.chargesOf("PersistentVolumeClaim", claim),
    present: holdings.claimCount(workload, claim),
  }));
  const goBetween = existing || held.length > 0 ? undefined : GO_BETWEENS.get(review.kind);
  const once = goBetween === undefined ? [] : meter.chargesOf(goBetween, {});
  const isUnplaced = review.kind === "apps/DaemonSet" && meter.nodes.length === 0;
  return {
    submission,
    aboutPods: true,
    count: Math.max(newPodCount(submission, meter.nodes), isUnplaced ? podCount(held) : 0),
    chargesFor: (count) => [
      ...times(each, count),
      ...claims.flatMap(({ charges, present }) => times(charges, Math.max(count - present, 0))),
      ...times(once, Math.min(count, 1)),
    ],
    held,
    isRollout: changesTemplate(submission),
  };
}

function changesTemplate({ review, stored, existing }: Submission): boolean {
  const templateOf = (workload: JsonObject): Json | undefined => valueAt(workload, ...(podPathOf(review.kind) ?? []));
  return (
    existing !== undefined && ![review.subject, stored].some((now) => isPartOf(templateOf(now), templateOf(existing)))
  );
}

/** A stored object has fields that no manifest wrote. */
function isPartOf(part: Json | undefined, whole: Json | undefined): boolean {
  if (isJsonArray(part))
    return (
      isJsonArray(whole) && part.length === whole.length && part.every((item, index) => isPartOf(item, whole[index]))
    );
  if (isJsonObject(part)) return Object.entries(part).every(([key, value]) => isPartOf(value, valueAt(whole, key)));
  return part === null || part === whole;
}
