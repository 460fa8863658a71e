// When a Helm hook needs quota. Helm runs hooks one at a time, and waits until each one's Pods have finished.
import { stringAt } from "../../../support/json";
import type { Demand } from "./demands";

/**
 * - "with": the object is part of the release, and stays.
 * - "before", "after": its Pods run and finish before, or after, the release's own objects are applied.
 * - "on-request": only a test, a rollback or an uninstall creates it, while the release exists.
 * - "once-deleted": it is created after the release has been deleted.
 */
export type HookPhase = "with" | "before" | "after" | "on-request" | "once-deleted";

export function hookPhaseOf({ submission: { review }, aboutPods }: Demand): HookPhase {
  const annotation = stringAt(review.subject, "metadata", "annotations", "helm.sh/hook") ?? "";
  const events = annotation.toLowerCase().match(/[^,\s]+/g) ?? [];
  const deploying = events.filter((event) => /^(pre|post)-(install|upgrade)$/.test(event));
  if (events.length === 0) return "with";
  if (deploying.length === 0) return events.every((event) => event === "post-delete") ? "once-deleted" : "on-request";
  const finishes = review.kind === "Pod" || (review.kind === "batch/Job" && aboutPods);
  if (!finishes) return "with";
  return deploying.some((event) => event.startsWith("post-")) ? "after" : "before";
}
