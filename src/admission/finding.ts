import type { JsonPath } from "../json";
import { identityOf } from "../kubernetes/review";
import { placeOf, type Position } from "../manifests/manifest";
import type { Observation } from "../report";
import type { Submission } from "./deploy";

type Place = Omit<Observation, "policy" | "message" | "stage">;

/** Where a part of a submission is. `path` starts at the document, which in an AdmissionReview is not the object. */
export function placeIn({ manifest, review }: Submission, path: JsonPath, position?: Position): Place {
  const isInObject = review.subjectPath.every((step, depth) => path[depth] === step);
  const place = position ? { source: manifest.source, position } : placeOf(manifest, path);
  return {
    source: place.source,
    file: place.source.name,
    ...place.position,
    ...identityOf(manifest.document),
    path: isInObject ? path.slice(review.subjectPath.length) : path,
    rendering: manifest.rendering,
    manifest,
  };
}
