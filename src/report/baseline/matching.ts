// Decides which entry of a baseline accepts which finding: by where it is, and by what is wrong there.
import { createHash } from "node:crypto";
import { startsWithPath } from "../../kubernetes/paths";
import { reviewOf } from "../../kubernetes/review";
import { isPublicInSecret, secretsIn, stringsIn } from "../../manifests/secrets/values";
import type { Finding } from "../../model/finding";
import { groupBy } from "../../support/grouping";
import { compareCodePoints, isJsonArray, isJsonObject, type Json, type JsonPath, valueAt } from "../../support/json";
import type { Report, Signature } from "../report";
import { SIGNATURE_FIELDS, signatureFactory, signatureKey } from "../signature";

export interface Candidate {
  readonly finding: Finding;
  /** What a baseline stores for it. */
  readonly signature: Signature;
  /** The digest of its field, even if the signature hides it. */
  readonly digest: string;
  /** Whether the field holds the fault itself, so that any change to it makes another fault. */
  readonly isAboutValue: boolean;
}

/** These hold unrelated settings. A finding at one of them is about something that it lacks, or about one of those. */
const COLLECTIONS =
  /^(|metadata|labels|annotations|spec|template|securityContext|resources|limits|requests|data|stringData|ports|\w+Probe|(init|ephemeral)?containers)$/i;

const PLACE = SIGNATURE_FIELDS.filter((field) => field !== "message");

/** Stands for the digest of a field that holds a copy of a Secret's value, since a digest gives a short secret away. */
const HIDDEN = "hidden";

export function candidatesOf(report: Report, folder: string): Candidate[] {
  const sign = signatureFactory(report, folder);
  return report.findings.map((finding) => {
    const { path, manifest } = finding;
    const value = valueAt(reviewOf(manifest.document)?.subject, ...path) ?? null;
    const key = path.findLast((step) => typeof step === "string") ?? "";
    const holdsSecrets = secretsIn(manifest.document).length > 0;
    // A random value would never match again.
    const isLeftOut = (at: JsonPath): boolean =>
      (holdsSecrets && !isPublicInSecret(at)) ||
      (manifest.nondeterministic?.paths.some((random) => startsWithPath(at, random)) ?? false);
    const content = canonical(value, path, isLeftOut);
    const digest = createHash("sha256").update(JSON.stringify(content)).digest("hex").slice(0, 16);
    const hasCopy = stringsIn(content).some((text) => report.secrets.hide(`"${text}"`, finding) !== `"${text}"`);
    return {
      finding,
      signature: { ...sign(finding), digest: hasCopy ? HIDDEN : digest },
      digest,
      isAboutValue: !(COLLECTIONS.test(key) && typeof value === "object"),
    };
  });
}

/** The value with its keys in order, and with null for each scalar that is left out. */
function canonical(value: Json, path: JsonPath, isLeftOut: (path: JsonPath) => boolean): Json {
  if (isJsonArray(value)) return value.map((item, index) => canonical(item, [...path, index], isLeftOut));
  if (!isJsonObject(value)) return isLeftOut(path) ? null : value;
  const entries = Object.entries(value).sort(([a], [b]) => compareCodePoints(a, b));
  return Object.fromEntries(entries.map(([key, part]) => [key, canonical(part, [...path, key], isLeftOut)]));
}

/** From the closest match to the loosest, so that a finding does not take an entry that suits another better. */
const MATCHES: readonly ((entry: Signature, candidate: Candidate) => boolean)[] = [
  (entry, { signature, digest }): boolean => entry.message === signature.message && entry.digest === digest,
  ({ message, digest = HIDDEN }, { signature, isAboutValue }): boolean =>
    message === signature.message && (digest === HIDDEN || !isAboutValue),
  (entry, { signature, digest }): boolean =>
    entry.digest === digest && statesSameFacts(entry.message, signature.message),
];

/** A quoted value, or a word with a digit, or a name with a dot or a slash in it. */
const FACT = /"[^"]*"|[\w-]+(?:[./][\w-]+)+|[\w-]*\d[\w-]*/g;

/**
 * Two faults can lie at one field, such as a quota for CPU and one for memory. A new wording may add facts about what
 * is wrong or drop some, but a message that exchanges them is about another fault.
 */
function statesSameFacts(one: string, other: string): boolean {
  const factsOf = (message: string): string[] =>
    (message.replace(/; [^;]*$/, "").match(FACT) ?? []).map((fact) => fact.replaceAll('"', ""));
  const [a, b] = [factsOf(one), factsOf(other)];
  return a.every((fact) => b.includes(fact)) || b.every((fact) => a.includes(fact));
}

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
