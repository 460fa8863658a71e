// The name that the StatefulSet controller gives to a revision of the template, and puts in a label of each Pod.
import type { ServerProfile } from "../../../kubernetes/profiles";
import { objectAt } from "../../../kubernetes/review";
import { type JsonObject, withSortedKeys } from "../../../support/json";

/** The character that stands for each decimal digit of the hash. */
const DIGITS = "456789bcdf";

/** FNV-1 of the patch that restores the template, and of a collision count of 0. `set` has the server's defaults. */
export function revisionHashOf(set: JsonObject, { minor }: ServerProfile): string {
  const template = objectAt(set, "spec", "template");
  // Older versions write the missing timestamp.
  const metadata = { ...objectAt(template, "metadata"), ...(minor < 34 && { creationTimestamp: null }) };
  const patch = JSON.stringify({ spec: { template: { ...template, metadata, $patch: "replace" } } }, withSortedKeys);
  const asGoWrites = patch.replace(
    /[<>&\u2028\u2029]/g,
    (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const hash = Buffer.from(`${asGoWrites}0`).reduce((sum, byte) => Math.imul(sum, 0x01000193) ^ byte, 0x811c9dc5) >>> 0;
  return String(hash).replace(/\d/g, (digit) => DIGITS.charAt(Number(digit)));
}
