// A StatefulSet's claim template replaces the volumes of its name, unvalidated. A policy about Pods cannot see that.
import { startsWithPath } from "../../kubernetes/paths";
import { arrayAt, reviewOf } from "../../kubernetes/review";
import type { BaseFinding } from "../../model/finding";
import { stringAt } from "../../support/json";
import { BUILT_IN_CHECK_IDS } from "../checks";

const VOLUMES = ["spec", "template", "spec", "volumes"];

/** The built-in checks decide for themselves, since such a volume must still be decoded. */
export function isAboutReplacedVolume({ stage, policy, path, manifest, message }: BaseFinding): boolean {
  if (stage !== "validation" || !startsWithPath(path, VOLUMES) || BUILT_IN_CHECK_IDS.includes(policy)) return false;
  const review = reviewOf(manifest.document);
  if (review?.kind !== "apps/StatefulSet") return false;
  const name = stringAt(review.subject, ...path.slice(0, VOLUMES.length + 1), "name");
  const claims = arrayAt(review.subject, "spec", "volumeClaimTemplates").flatMap(
    (claim) => stringAt(claim, "metadata", "name") ?? [],
  );
  // A volume that an apply keeps from the cluster is not in the manifest, so only the message names it.
  return name === undefined ? claims.some((claim) => message.includes(`"${claim}"`)) : claims.includes(name);
}
