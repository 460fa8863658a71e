// Finds workloads that the API server accepts, but whose controller can never create a Pod. The field rules find those
// whose template is not a valid Pod; these are the errors in what the controller derives or copies.
import { isDnsLabel, isQualifiedName } from "../../../apiserver/cel/syntax/strings";
import { labelAndAnnotationErrors } from "../../../apiserver/crd/extensions";
import { errorIf, type FieldError, quoted } from "../../../apiserver/field-error";
import { podPathOf } from "../../../kubernetes/pods";
import { itemPaths, metadataName, objectAt } from "../../../kubernetes/review";
import { type JsonObject, type JsonPath, stringAt, valueAt } from "../../../support/json";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";
import { revisionHashOf } from "./revision";

const MAX_LABEL_LENGTH = 63;

/** The hash of a template with random values is not known, and is this long or longer 998 times in 1,000. */
const SHORT_HASH = "4".repeat(8);

const STANDARD_FINALIZERS = ["kubernetes", "orphan", "foregroundDeletion"];

/** A CronJob names each Job after the minute for which it is scheduled. */
const SCHEDULED_MINUTE = "29000000";

const JOB_LABEL = /^(batch\.kubernetes\.io\/)?(job-name|controller-uid)$/;

export function workloads({ submissions }: AdmissionContext): CheckFinding[] {
  return submissions.flatMap((submission) => {
    const { kind, subject, operation } = submission.review;
    const podPath = podPathOf(kind) ?? [];
    if (podPath.length === 0 || operation === "DELETE") return [];
    return [
      ...finalizerErrors(subject, [...podPath, "metadata"]),
      ...(kind === "apps/StatefulSet" ? statefulSetErrors(submission) : []),
      ...(kind === "batch/CronJob" ? cronJobErrors(subject) : []),
    ].map(({ path, message, help }): CheckFinding => ({
      submission,
      level: "deny",
      aboutPods: true,
      path,
      message,
      help,
    }));
  });
}

function statefulSetErrors(submission: Submission): FieldError[] {
  const { subject } = submission.review;
  const claims = itemPaths(subject, "spec", "volumeClaimTemplates").map((path) => [...path, "metadata"]);
  return [
    ...revisionErrors(submission),
    ...claims.flatMap((path) => [
      ...labelAndAnnotationErrors(valueAt(subject, ...path), path),
      ...finalizerErrors(subject, path),
    ]),
  ];
}

function revisionErrors(submission: Submission): FieldError[] {
  const name = metadataName(submission.review.subject);
  // A hash has at most 10 characters. A name that is itself too long is invalid.
  if (name.length + 11 <= MAX_LABEL_LENGTH || name.length > MAX_LABEL_LENGTH) return [];
  const isRandom = submission.manifest.nondeterministic !== undefined;
  const label = `${name}-${isRandom ? SHORT_HASH : revisionHashOf(submission.stored, submission.profile)}`;
  const value = isRandom ? `${name}-…` : label;
  return errorIf(
    label.length > MAX_LABEL_LENGTH,
    ["metadata", "name"],
    "leaves no room for the hash of this template in the controller-revision-hash label of the Pods; use at most 52 characters",
  ).map((error) => ({
    ...error,
    help: `The deploy will succeed, and the events will say: metadata.labels: Invalid value: "${value}": must be no more than ${MAX_LABEL_LENGTH} characters`,
  }));
}

/** The server validates these in each Job, but not in the template. */
function cronJobErrors(cronJob: JsonObject): FieldError[] {
  const [metadataPath, specPath] = [
    ["spec", "jobTemplate", "metadata"],
    ["spec", "jobTemplate", "spec"],
  ];
  const labelsPath = [...specPath, "template", "metadata", "labels"];
  const { completionMode, completions } = objectAt(cronJob, ...specPath) ?? {};
  const isIndexed = completionMode === "Indexed" && typeof completions === "number" && completions > 0;
  const lastHost = isIndexed ? `${metadataName(cronJob)}-${SCHEDULED_MINUTE}-${completions - 1}` : undefined;
  return [
    ...labelAndAnnotationErrors(valueAt(cronJob, ...metadataPath), metadataPath),
    ...Object.keys(objectAt(cronJob, ...labelsPath) ?? {}).flatMap((key) =>
      errorIf(
        JOB_LABEL.test(key),
        [...labelsPath, key],
        "is set by the API server for each Job, and no other value is accepted; remove it",
      ),
    ),
    ...errorIf(
      lastHost !== undefined && metadataName(cronJob) !== "" && !isDnsLabel(lastHost),
      ["metadata", "name"],
      `gives the last Pod of each Indexed Job a host name like "${lastHost ?? ""}", which is not a DNS label; use a shorter name without dots`,
    ),
  ];
}

function finalizerErrors(workload: JsonObject, metadataPath: JsonPath): FieldError[] {
  return itemPaths(workload, ...metadataPath, "finalizers").flatMap((path) => {
    const name = stringAt(workload, ...path);
    if (name === undefined || STANDARD_FINALIZERS.includes(name)) return [];
    const isValid = name.includes("/") && isQualifiedName(name);
    return errorIf(
      !isValid,
      path,
      `cannot be ${quoted(name)}; write a finalizer with a domain, such as "example.com/cleanup"`,
    );
  });
}
