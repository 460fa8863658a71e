// How a submission is applied: as a manifest or a request, and over which object.
import { type JsonObject, stringAt } from "../../support/json";
import { isLive } from "../../apiserver/apply";
import type { Submission } from ".";

/** Whether this is a manifest. An AdmissionReview's object is already merged, defaulted and validated. */
export function isPlain({ review }: Submission): boolean {
  return review.subjectPath.length === 0;
}

export function objectKeyOf({ review, namespace }: Submission): string {
  return JSON.stringify([review.kind, namespace, stringAt(review.subject, "metadata", "name")]);
}

/** The existing object, if the submission is merged into it. */
export function mergeTargetOf(submission: Submission): JsonObject | undefined {
  return submission.request.target && submission.existing;
}

/** Whether the existing object is what a chart's install rendered. */
export function followsInstall({ manifest, existing }: Submission): boolean {
  return manifest.rendering?.releases !== undefined && existing !== undefined && !isLive(existing);
}
