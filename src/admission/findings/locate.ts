import { startsWithPath } from "../../kubernetes/paths";
import { identityOf } from "../../kubernetes/review";
import { placeOf, type Position } from "../../manifests/manifest";
import type { BaseFinding } from "../../model/finding";
import type { JsonPath } from "../../support/json";
import type { Submission } from "../context";
import { originInManifest } from "./kept-fields";
import { originOf } from "./mutated";

type FindingContent = Pick<BaseFinding, "policy" | "stage" | "message" | "help" | "aboutPods" | "cause">;

/** Adds the source position and the object's identity. `path` starts at the document, even in an AdmissionReview. */
export function locateFinding(
  submission: Submission,
  content: FindingContent,
  path: JsonPath,
  at?: Position,
): BaseFinding {
  const { subjectPath } = submission.review;
  const isChanged = submission.mutations !== undefined || submission.request.merged !== undefined;
  if (!isChanged || !startsWithPath(path, subjectPath)) return located(submission, content, path, at);
  const unmutated = originOf(submission, path.slice(subjectPath.length), content.aboutPods);
  const origin = originInManifest(submission.request, unmutated.path, content.message);
  const notes = [...unmutated.notes, ...origin.notes];
  const help = notes.length === 0 ? content.help : [...notes, content.help ?? []].flat().join("\n");
  return located(submission, { ...content, help }, [...subjectPath, ...origin.path], at);
}

function located(
  { manifest, request: { written: review } }: Submission,
  { policy, stage, message, help, aboutPods, cause }: FindingContent,
  path: JsonPath,
  at?: Position,
): BaseFinding {
  const isInObject = startsWithPath(path, review.subjectPath);
  const { source, position } = at ? { source: manifest.source, position: at } : placeOf(manifest, path);
  const { kind, namespace, name } = identityOf(manifest.document, review);
  // The fields are listed one by one, because spreading is measurably slower on a large input.
  return {
    policy,
    stage,
    message,
    help,
    aboutPods,
    cause,
    source,
    file: source.name,
    line: position.line,
    column: position.column,
    kind,
    namespace,
    name,
    path: isInObject ? path.slice(review.subjectPath.length) : path,
    rendering: manifest.rendering,
    manifest,
  };
}
