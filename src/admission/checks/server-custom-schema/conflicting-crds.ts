// A repository often holds several releases of one CRD. The last one wins, which a denial must say or it looks false.
import { isDeepStrictEqual } from "node:util";
import type { JsonObject } from "../../../support/json";
import { metadataName } from "../../../kubernetes/review";
import { memoized } from "../../../support/memo";
import { placeOfManifest } from "../../../manifests/inputs";
import type { Submission } from "../../context";

/** For the CRD in force, a sentence that places it, if `definitions` hold others of its name that differ. */
export function rivalryNotes(definitions: readonly Submission[]): (inForce: JsonObject) => string | undefined {
  return memoized((inForce: JsonObject) => {
    const copies = definitions.filter(({ review }) => metadataName(review.subject) === metadataName(inForce));
    const used = copies.find(({ review }) => review.subject === inForce);
    if (!used || copies.every(({ review }) => isDeepStrictEqual(review.subject.spec, inForce.spec))) return undefined;
    return `The input holds differing copies of this kind's CRD, and the last is used: ${placeOfManifest(used.manifest)}`;
  });
}
