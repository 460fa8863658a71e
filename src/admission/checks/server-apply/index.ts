// Denies what a tool cannot send, or the server cannot merge, in the way in which the manifest is applied.
import type { Applier } from "../../../apiserver/apply/merge";
import type { FieldError } from "../../../apiserver/field-error";
import type { AdmissionContext, CheckFinding, Submission } from "../../context";
import { ASSUMED_MODES } from "../../context/appliers";
import { manifestErrors, nameErrors } from "./manifests";
import { updateErrors } from "./updates";

export function applyFailures(context: AdmissionContext): CheckFinding[] {
  return context.submissions.flatMap((submission) => {
    const { applier } = submission.request;
    return applier ? errorsOf(submission, applier, context).map((error) => findingOf(submission, error)) : [];
  });
}

/** If the mode is unknown, `kubectl create` may be what sends the manifest, and it refuses none of these. */
function errorsOf(submission: Submission, applier: Applier, context: AdmissionContext): FieldError[] {
  const { request } = submission;
  const possible = applier.isAssumed ? ASSUMED_MODES.map((mode) => ({ ...applier, mode })) : [applier];
  const ofManifest = [
    ...nameErrors(request, applier),
    ...possible.flatMap((one) => manifestErrors(request, one, context)),
  ];
  return [...(applier.isAssumed ? ofManifest.map(asWarning) : ofManifest), ...updateErrors(request, applier, context)];
}

function asWarning(error: FieldError): FieldError {
  const advice = "This is a warning because the way of applying is not known. Name it with --apply.";
  return { ...error, level: "warn", help: [error.help ?? [], advice].flat().join("\n") };
}

function findingOf(submission: Submission, { level = "deny", message, path, help }: FieldError): CheckFinding {
  return { submission: submission.asWritten, level, message, path, help };
}
