import { argoSyncOptionsOf } from "../../apiserver/apply";
import type { FieldError } from "../../apiserver/field-error";
import { earlierPath } from "../../kubernetes/differences";
import { builtInKind } from "../../kubernetes/kinds";
import { pathText } from "../../kubernetes/paths";
import { podPathOf } from "../../kubernetes/pods";
import type { AdmissionContext, CheckFinding, Submission } from "../context";
import type { Mutation } from "../context/mutation";
import { creationOf } from "../context/submissions";

type Validator = (submission: Submission) => FieldError[];

/** Reports each submission's field errors as findings. The server does not validate a DELETE, so that is skipped. */
export function fieldErrorFindings(context: AdmissionContext, errorsOf: Validator): CheckFinding[] {
  return context.submissions
    .filter(({ review }) => review.operation !== "DELETE")
    .flatMap((submission) =>
      submission.mutations || submission.request.merged
        ? [...findingsOfChanged(submission, errorsOf), ...findingsOfMutatedPod(submission, errorsOf, context)]
        : errorsOf(submission).map((error) => findingOf(submission, error)),
    );
}

function findingOf(submission: Submission, { level = "deny", message, path, help, cause }: FieldError): CheckFinding {
  if (level !== "deny" || !message.startsWith("unknown field ") || !dropsUnknownFields(submission))
    return { submission, level, message, path, help, cause };
  const note = "With the sync option Validate=false, the server drops it without an error.";
  return { submission, level: "warn", message, path, help: [help ?? [], note].flat().join("\n") };
}

/** A server-side apply refuses them, whatever validation it asks for. */
function dropsUnknownFields({ request: { applier, written } }: Submission): boolean {
  const isLenient = applier !== undefined && applier.mode !== "server-side";
  return isLenient && argoSyncOptionsOf(written.subject).includes("Validate=false");
}

/**
 * The server decodes a manifest before it merges or mutates it, so neither can repair it. A custom kind's types are
 * checked later. What is only a warning about a merged manifest may not show in the result.
 */
function findingsOfChanged(submission: Submission, errorsOf: Validator): CheckFinding[] {
  const { asWritten, review, request } = submission;
  const ofDecoding = builtInKind(review.kind) ? /^(unknown field |malformed: )/ : /^unknown field /;
  const isOfDecoding = ({ message }: FieldError): boolean => ofDecoding.test(message);
  const early = errorsOf(asWritten).filter(
    (error) => isOfDecoding(error) || (request.merged && error.level === "warn"),
  );
  const known = new Set(early.map(({ path }) => pathText(path)));
  const isNew = (error: FieldError): boolean =>
    !(request.merged && isOfDecoding(error)) &&
    !known.has(pathText(earlierPath(asWritten.review.subject, review.subject, error.path)));
  return [
    ...early.map((error) => findingOf(asWritten, error)),
    ...errorsOf(submission)
      .filter(isNew)
      .map((error) => findingOf(submission, error)),
  ];
}

function findingsOfMutatedPod(submission: Submission, errorsOf: Validator, context: AdmissionContext): CheckFinding[] {
  const mutation = submission.mutations?.ofPod;
  if (!mutation) return [];
  const [before = [], after = []] = [mutation.original, mutation.object].map((pod) => {
    const creation = creationOf(pod, context);
    return creation && errorsOf(creation);
  });
  const template = podPathOf(submission.review.kind) ?? [];
  return newErrors(before, after, mutation).map((error) => ({
    ...findingOf(submission, { ...error, path: [...template, ...error.path] }),
    aboutPods: true,
  }));
}

function newErrors(
  before: readonly FieldError[],
  after: readonly FieldError[],
  mutation: Mutation | undefined,
): FieldError[] {
  const known = new Set(before.map(({ path }) => pathText(path)));
  return after.filter(({ path }) => !known.has(pathText(earlierPath(mutation?.original, mutation?.object, path))));
}
