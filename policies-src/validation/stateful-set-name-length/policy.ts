import { definePolicy } from "gatewright";
import { finalName } from "../generated-name";

/** A label's value may have 63 characters, of which a dash and the hash may take 11. */
const MAX_SAFE_NAME_LENGTH = 52;

/**
 * The controller labels each Pod with the set's name and a hash of its template. If that label is too long, the set is
 * accepted and never gets a Pod. The hash is sometimes shorter than 10 characters, so a set that works may also stop at
 * the next change of its template.
 *
 * ## What it reports
 *
 * A name of more than 52 characters. The label's value is `NAME-HASH`, it may have 63 characters, and the hash usually
 * has 10. `gatewright check` computes the hash, and makes this a denial if the label is too long.
 */
export default definePolicy({
  id: "stateful-set-name-length",
  description: "A StatefulSet's name leaves room for the hash in its Pods' controller-revision-hash label.",
  match: "apps/StatefulSet",
  operations: ["CREATE"],
  enforcement: "warn",
  check({ metadata }, { deny }): void {
    const { length } = finalName(metadata);
    // `valid-name` denies a name of more than 63 characters.
    if (length <= MAX_SAFE_NAME_LENGTH || length > 63) return;
    deny(
      `metadata.name has ${length} characters, so the controller-revision-hash label of its Pods will most likely be too long, and they will be refused; use at most ${MAX_SAFE_NAME_LENGTH}`,
      metadata,
      "name",
    );
  },
});
