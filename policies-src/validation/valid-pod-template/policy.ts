import { definePolicy } from "gatewright";
import { checkLabelsAndAnnotations } from "../label-checks";

/**
 * A Deployment's Pods must keep running, and a Job's must be able to end. The API server refuses a template that does
 * not suit its workload, even where it would make a valid Pod.
 *
 * ## What it denies
 *
 * - Labels and annotations in a workload's template that `valid-metadata` would deny on an object.
 * - A `restartPolicy` or `activeDeadlineSeconds` that the kind of workload forbids.
 */
export default definePolicy({
  id: "valid-pod-template",
  description:
    "A workload's Pod template has valid labels and annotations, and a restart policy that suits the workload.",
  match: "Pod",
  check({ metadata, spec }, { workload: { kind }, deny }): void {
    if (kind === "Pod") return;
    checkLabelsAndAnnotations(deny, "the Pod template's metadata", metadata);

    const restartPolicy: string = spec.restartPolicy ?? "";
    if (kind === "Job" || kind === "CronJob") {
      if (restartPolicy !== "" && restartPolicy !== "Always") return;
      deny(
        `the Pods of a ${kind} cannot have restartPolicy Always, which is the default; set it to Never or OnFailure`,
        spec,
        "restartPolicy",
      );
      return;
    }

    if (restartPolicy === "Never" || restartPolicy === "OnFailure") {
      deny(
        `the Pods of a ${kind} cannot have restartPolicy ${restartPolicy}; remove it, or use a Job`,
        spec,
        "restartPolicy",
      );
    }
    if (spec.activeDeadlineSeconds !== undefined) {
      deny(
        `the Pods of a ${kind} cannot have activeDeadlineSeconds; remove it, or use a Job`,
        spec,
        "activeDeadlineSeconds",
      );
    }
  },
});
