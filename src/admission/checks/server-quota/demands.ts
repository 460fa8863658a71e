// Works out what each submission requests from the quotas.
import { isJsonArray, isJsonObject, type Json, type JsonObject, stringAt, valueAt } from "../../../support/json";
import { podPathOf } from "../../../kubernetes/pods";
import type { Submission } from "../../context";
import { type NamespaceUsage, type ObjectRef, podCount } from "./namespace-usage";
import { type Charge, type ChargeCalculator, times } from "./charges";
import { isWorkload, statefulSetClaims } from "../../quota/replicas";
import { newPodCount, replacedBy } from "../../quota/writes";

/** What a submitted object, or the replicas of a submitted workload, request from the quotas. */
export interface Demand {
  readonly submission: Submission;
  readonly aboutPods: boolean;
  readonly count: number;
  /** The charges for the first `count` replicas. */
  readonly chargesFor: (count: number) => readonly Charge[];
  /** The charges of the objects that this one replaces, which are released. */
  readonly held: readonly Charge[];
  /** Whether the Pod template changes, so that even the existing replicas must be admitted again. */
  readonly replacesPods: boolean;
}

/** The kind of object that a workload creates in order to create its Pods. */
const INTERMEDIATE_KINDS = new Map([
  ["apps/Deployment", "apps/ReplicaSet"],
  ["batch/CronJob", "batch/Job"],
]);

export function refOf({ review }: Submission): ObjectRef {
  return { kind: review.kind, name: stringAt(review.subject, "metadata", "name") ?? "" };
}

export function demandsOf(
  submission: Submission,
  existingUsage: NamespaceUsage,
  calculator: ChargeCalculator,
): Demand[] {
  const { review, stored, pod } = submission;
  const { kind } = review;
  const replaced = replacedBy(submission);
  const held = replaced ? existingUsage.chargesOf({ kind, object: replaced }) : [];
  // The server drops the status of a new object, and an update cannot change a Pod's usage.
  const charges = kind === "Pod" && replaced ? held : calculator.chargesOf(kind, { ...stored, status: null });
  const own: Demand = {
    submission,
    aboutPods: false,
    count: 1,
    chargesFor: (count) => times(charges, count),
    held,
    replacesPods: false,
  };
  return pod && isWorkload(kind) ? [own, replicaDemand(submission, pod, existingUsage, calculator)] : [own];
}

function replicaDemand(
  submission: Submission,
  pod: JsonObject,
  existingUsage: NamespaceUsage,
  calculator: ChargeCalculator,
): Demand {
  const { review, stored, existing } = submission;
  const workload = refOf(submission);
  const held = existingUsage.podsOf(workload);
  const each = calculator.chargesOf("Pod", { ...pod, status: null });
  const claims = statefulSetClaims(review.kind, stored).map(({ claim }) => ({
    charges: calculator.chargesOf("PersistentVolumeClaim", claim),
    present: existingUsage.claimCount(workload, claim),
  }));
  const intermediateKind = existing || held.length > 0 ? undefined : INTERMEDIATE_KINDS.get(review.kind);
  const once = intermediateKind === undefined ? [] : calculator.chargesOf(intermediateKind, {});
  const isUnplaced = review.kind === "apps/DaemonSet" && calculator.nodes.length === 0;
  return {
    submission,
    aboutPods: true,
    count: Math.max(newPodCount(submission, calculator.nodes), isUnplaced ? podCount(held) : 0),
    chargesFor: (count) => [
      ...times(each, count),
      ...claims.flatMap(({ charges, present }) => times(charges, Math.max(count - present, 0))),
      ...times(once, Math.min(count, 1)),
    ],
    held,
    replacesPods: changesTemplate(submission),
  };
}

function changesTemplate({ review, stored, existing }: Submission): boolean {
  const templateOf = (workload: JsonObject): Json | undefined => valueAt(workload, ...(podPathOf(review.kind) ?? []));
  return (
    existing !== undefined && ![review.subject, stored].some((now) => isPartOf(templateOf(now), templateOf(existing)))
  );
}

/** Compares only the fields that `part` has, because a stored object has fields that no manifest wrote. */
function isPartOf(part: Json | undefined, whole: Json | undefined): boolean {
  if (isJsonArray(part))
    return (
      isJsonArray(whole) && part.length === whole.length && part.every((item, index) => isPartOf(item, whole[index]))
    );
  if (isJsonObject(part)) return Object.entries(part).every(([key, value]) => isPartOf(value, valueAt(whole, key)));
  return part === null || part === whole;
}
