// When a Helm hook asks for room. Helm runs hooks one at a time, and waits until each one's Pods have finished.
import { stringAt } from "../../../support/json";
import type { Demand } from "./demands";

/**
 * - "with": it is part of the release, and stays.
 * - "before", "after": its Pods come and go on that side of the release's own objects.
 * - "on-request": only a test, a rollback or an uninstall makes it, while the release is there.
 * - "once-deleted": it is made when the release is gone.
 */
export type Moment = "with" | "before" | "after" | "on-request" | "once-deleted";

export function momentOf({ submission: { review }, aboutPods }: Demand): Moment {
  const annotation = stringAt(review.subject, "metadata", "annotations", "helm.sh/hook") ?? "";
  const events = annotation.toLowerCase().match(/[^,\s]+/g) ?? [];
  const deploying = events.filter((event) => /^(pre|post)-(install|upgrade)$/.test(event));
  if (events.length === 0) return "with";
  if (deploying.length === 0) return events.every((event) => event === "post-delete") ? "once-deleted" : "on-request";
  const finishes = review.kind === "Pod" || (review.kind === "batch/Job" && aboutPods);
  if (!finishes) return "with";
  return deploying.some((event) => event.startsWith("post-")) ? "after" : "before";
}
