// A repository often holds several releases of one CRD. The last is used, and a denial that omits this looks wrong.
import { isDeepStrictEqual } from "node:util";
import { metadataName } from "../../../kubernetes/review";
import { placeOfManifest } from "../../../manifests/manifest";
import type { JsonObject } from "../../../support/json";
import { memoized } from "../../../support/memo";
import type { Submission } from "../../context";

/** Returns a function that says where the CRD in effect is, if `definitions` has a different CRD of that name. */
export function conflictNotes(definitions: readonly Submission[]): (inEffect: JsonObject) => string | undefined {
  return memoized((inEffect: JsonObject) => {
    const copies = definitions.filter(({ review }) => metadataName(review.subject) === metadataName(inEffect));
    const used = copies.find(({ review }) => review.subject === inEffect);
    if (!used || copies.every(({ review }) => isDeepStrictEqual(review.subject.spec, inEffect.spec))) return undefined;
    return `The input holds differing copies of this kind's CRD, and the last is used: ${placeOfManifest(used.manifest)}`;
  });
}
