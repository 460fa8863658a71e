// How a submission is applied: together with which others, and over which previous manifest.
import { type JsonObject, stringAt } from "../../support/json";
import { isLive, isRecreated, lastApplied } from "../../apiserver/apply";
import type { Submission } from ".";

/** Whether this is a manifest. An AdmissionReview's object is already merged, defaulted and validated. */
export function isPlain({ review }: Submission): boolean {
  return review.subjectPath.length === 0;
}

/** The file, chart or kustomization of a submission. Objects of one origin are certain to be applied together. */
export function originOf({ manifest }: Submission): string {
  return manifest.rendering?.root ?? manifest.source.name;
}

export function objectKeyOf({ review, namespace }: Submission): string {
  return JSON.stringify([review.kind, namespace, stringAt(review.subject, "metadata", "name")]);
}

/** The existing object, if the submission is merged into it. */
export function mergeTargetOf(submission: Submission): JsonObject | undefined {
  return isPlain(submission) && !isRecreated(submission.review.subject) ? submission.existing : undefined;
}

/** Whether the existing object is what a chart's install rendered. */
export function followsInstall({ manifest, existing }: Submission): boolean {
  return manifest.rendering?.releases !== undefined && existing !== undefined && !isLive(existing);
}

/** The manifest that the existing object was last applied from, if that is known. */
export function previousManifestOf(submission: Submission): JsonObject | undefined {
  const { existing } = submission;
  return followsInstall(submission) ? existing : existing && lastApplied(existing);
}
