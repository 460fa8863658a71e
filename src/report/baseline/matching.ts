// Decides which entry of a baseline accepts which finding: by where it is, and by what is wrong there.
import { createHash } from "node:crypto";
import { reviewOf } from "../../kubernetes/review";
import { secretsIn, stringsIn } from "../../manifests/secrets/values";
import type { Finding } from "../../model/finding";
import { groupBy } from "../../support/grouping";
import { compareCodePoints, isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../support/json";
import type { Report, Signature } from "../report";
import { SIGNATURE_FIELDS, signatureFactory, signatureKey } from "../signature";

export interface Candidate {
  readonly finding: Finding;
  readonly signature: Signature;
  /** Whether the field holds the fault itself, so that any change to it makes another fault. */
  readonly isAboutValue: boolean;
}

/** These hold unrelated settings. A finding at one of them is about something that it lacks, or about one of those. */
const COLLECTIONS =
  /^(|metadata|labels|annotations|spec|template|securityContext|resources|limits|requests|data|stringData|(init|ephemeral)?containers)$/i;

const PLACE = SIGNATURE_FIELDS.filter((field) => field !== "message");

export function candidatesOf(report: Report, folder: string): Candidate[] {
  const sign = signatureFactory(report, folder);
  return report.findings.map((finding) => {
    const { path, manifest } = finding;
    const value = valueAt(reviewOf(manifest.document)?.subject, ...path) ?? null;
    const key = path.findLast((step) => typeof step === "string") ?? "";
    const isCollection = COLLECTIONS.test(key) && typeof value === "object";
    // A digest of a short secret gives it away, and one of a random value would never match again.
    const isHidden = (part: Json, at: JsonPath): boolean =>
      secretsIn(manifest.document).length > 0 ||
      stringsIn(part).some((text) => report.secrets.hide(text, finding) !== text) ||
      (manifest.nondeterministic?.paths.some((random) => random.every((step, depth) => at[depth] === step)) ?? false);
    const digest = createHash("sha256")
      .update(JSON.stringify(canonical(value, path, isHidden)))
      .digest("hex")
      .slice(0, 16);
    return { finding, signature: { ...sign(finding), digest }, isAboutValue: !isCollection };
  });
}

/** The value with its keys in order, and with null for each scalar that is hidden. */
function canonical(value: Json, path: JsonPath, isHidden: (scalar: Json, path: JsonPath) => boolean): Json {
  if (isJsonArray(value)) return value.map((item, index) => canonical(item, [...path, index], isHidden));
  if (!isJsonObject(value)) return isHidden(value, path) ? null : value;
  const entries = Object.entries(value).sort(([a], [b]) => compareCodePoints(a, b));
  return Object.fromEntries(entries.map(([key, part]) => [key, canonical(part, [...path, key], isHidden)]));
}

/** From the closest match to the loosest, so that a finding does not take an entry that suits another better. */
const MATCHES: readonly ((entry: Signature, candidate: Candidate) => boolean)[] = [
  (entry, { signature }) => entry.message === signature.message && entry.digest === signature.digest,
  (entry, { signature, isAboutValue }) =>
    entry.message === signature.message && (entry.digest === undefined || !isAboutValue),
  (entry, { signature }) => entry.digest === signature.digest,
];

/** An entry accepts only one finding, so a second identical finding is new. */
export function matchEntries(
  candidates: readonly Candidate[],
  entries: readonly Signature[],
): Map<Candidate, Signature> {
  const unused: ReadonlyMap<string, Signature[]> = groupBy(entries, (entry) => signatureKey(entry, PLACE));
  const matched = new Map<Candidate, Signature>();
  for (const matches of MATCHES) {
    for (const candidate of candidates.filter((one) => !matched.has(one))) {
      const atPlace = unused.get(signatureKey(candidate.signature, PLACE)) ?? [];
      const index = atPlace.findIndex((entry) => matches(entry, candidate));
      for (const entry of index === -1 ? [] : atPlace.splice(index, 1)) matched.set(candidate, entry);
    }
  }
  return matched;
}
