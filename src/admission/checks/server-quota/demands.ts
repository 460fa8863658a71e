// What each submission asks of the quotas.
import { isJsonArray, isJsonObject, type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import { podPathOf } from "../../../kubernetes/pods";
import type { Submission } from "../../context";
import { type Holdings, type Named, podCount } from "./namespace-usage";
import { type Charge, type Meter, times } from "./charges";
import { isWorkload, lastingClaims } from "../../quota/replicas";
import { newPodCount, replacedBy } from "../../quota/writes";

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
