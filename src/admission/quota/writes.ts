// What a submission creates or replaces, as the ResourceQuota and LimitRanger admission plugins see it.
import { type JsonObject, stringAt } from "../../support/json";
import type { Submission } from "../context";
import { hasFinished, isWorkload, wantedReplicas } from "./replicas";

/** Whether the ResourceQuota and LimitRanger plugins check this submission at all. */
export function isWrite({ review }: Submission): boolean {
  return ["CREATE", "UPDATE"].includes(review.operation) && (stringAt(review.request, "subResource") ?? "") === "";
}

/** The object that a submission replaces. An UPDATE without an old object is assumed to change nothing. */
export function replacedBy({ review, existing, stored }: Submission): JsonObject | undefined {
  return existing ?? (review.operation === "UPDATE" ? stored : undefined);
}

/** How many Pods a submission needs. An update of a Pod needs none, and a finished Job does not run again. */
export function newPodCount(submission: Submission, nodes: readonly JsonObject[]): number {
  const { review, stored, existing } = submission;
  if (review.kind === "Pod") return replacedBy(submission) ? 0 : 1;
  if (!isWorkload(review.kind) || hasFinished(existing)) return 0;
  return wantedReplicas(review.kind, stored, nodes);
}
