import { definePolicy, type Kinds } from "gatewright";
import type { IJobSpec as JobSpec } from "kubernetes-models/batch/v1/JobSpec";
import { isEnabled } from "../feature-gates";
import { checkValue, type Deny, negativeError } from "../field-checks";
import { controllerNameError } from "../controller-name";
import { checkFailurePolicy } from "./failure-policy";
import { checkJobName, checkJobSelector } from "./identity";
import { checkIndexing, checkSuccessPolicy } from "./indexes";

const COUNTS = [
  "activeDeadlineSeconds",
  "backoffLimit",
  "backoffLimitPerIndex",
  "completions",
  "maxFailedIndexes",
  "parallelism",
  "ttlSecondsAfterFinished",
] as const;

/**
 * Many of a Job's fields are valid only together, which no schema expresses. A Job that the API server refuses is often
 * the migration or hook on which a release waits.
 *
 * ## What it denies
 *
 * - Invalid counts or indexes.
 * - An invalid failure policy, success policy or `managedBy`.
 * - A selector without `manualSelector`.
 * - A Job's name of more than 63 characters.
 */
export default definePolicy({
  id: "valid-job",
  description:
    "A Job, or a CronJob's template for one, has valid counts, indexes, selector, and rules for failure and success.",
  match: ["batch/Job", "batch/CronJob"],
  check(object, { request, server, deny }): void {
    const isTemplate = object.kind === "CronJob";
    const path = isTemplate ? "spec.jobTemplate.spec" : "spec";
    const spec = jobSpecOf(object);
    if (!spec) return;

    for (const key of COUNTS) checkValue(deny, path, spec, key, negativeError);
    // A field whose gate is off is dropped from a Job, but not from a CronJob's template.
    if (isTemplate || isEnabled(server, "JobManagedBy")) {
      checkValue(deny, path, spec, "managedBy", (name: string) => controllerNameError(name, 63));
    }
    const keepsSuccessPolicy = isTemplate || isEnabled(server, "JobSuccessPolicy");

    // The API server defaults `completions` in a Job, but not in a CronJob's template.
    const completions = spec.completions ?? (isTemplate || spec.parallelism !== undefined ? undefined : 1);
    checkIndexing(deny, path, spec, completions, keepsSuccessPolicy);
    if (keepsSuccessPolicy) checkSuccessPolicy(deny, path, spec, completions);
    checkFailurePolicy(deny, path, spec, isTemplate && server.minor < 34);

    if (isTemplate) {
      checkNoSelector(deny, path, spec);
    } else if (request.operation === "CREATE") {
      checkJobName(deny, object.metadata, spec, completions);
      checkJobSelector(deny, object.metadata, spec);
    } else if (spec.manualSelector === true) {
      // A suspended Job may change its Pods' labels, but not its selector.
      checkJobSelector(deny, object.metadata, spec);
    }
  },
});

function jobSpecOf(object: Kinds["batch/Job" | "batch/CronJob"]): JobSpec | undefined {
  return object.kind === "CronJob" ? object.spec?.jobTemplate.spec : object.spec;
}

function checkNoSelector(deny: Deny, path: string, spec: JobSpec): void {
  if (spec.selector === undefined && spec.manualSelector !== true) return;
  const key = spec.selector ? "selector" : "manualSelector";
  deny(`${path}.${key} cannot be set, as each Job of a CronJob gets a selector of its own; remove it`, spec, key);
}
