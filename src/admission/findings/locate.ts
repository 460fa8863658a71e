import { identityOf } from "../../kubernetes/review";
import { placeOf, type Position } from "../../manifests/manifest";
import type { BaseFinding } from "../../model/finding";
import type { JsonPath } from "../../support/json";
import type { Submission } from "../context";

type Statement = Pick<BaseFinding, "policy" | "stage" | "message" | "help" | "aboutPods">;

/** What is said of a part of a submission. `path` starts at the document, which in an AdmissionReview is not the object. */
export function locateFinding(
  { manifest, review }: Submission,
  { policy, stage, message, help, aboutPods }: Statement,
  path: JsonPath,
  at?: Position,
): BaseFinding {
  const isInObject = review.subjectPath.every((step, depth) => path[depth] === step);
  const { source, position } = at ? { source: manifest.source, position: at } : placeOf(manifest, path);
  const { kind, namespace, name } = identityOf(manifest.document, review);
  // Spelled out, since spreading is slow enough to show on a large input.
  return {
    policy,
    stage,
    message,
    help,
    aboutPods,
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
