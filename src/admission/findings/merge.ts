// Merges the findings of all stages into one list without duplicates, ordered by input and then by stage.
import { pathText } from "../../kubernetes/paths";
import type { Manifest } from "../../manifests";
import type { Release } from "../../manifests/manifest";
import { type Finding, type BaseFinding, STAGES } from "../../model/finding";
import { STRICTEST_FIRST } from "../../model/policy";
import { groupBy, groupedBy } from "../../support/grouping";
import { compareCodePoints } from "../../support/json";
import { BUILT_IN_CHECK_IDS } from "../checks";

const MALFORMED_PATH = /^malformed: (.*) must be /s;

/** Many policies may report one malformed field. Only the strictest finding is kept, so a denial stays a denial. */
export function withoutRepeats(findings: readonly Finding[]): Finding[] {
  return groupedBy(findings, ({ manifest }) => manifest).flatMap((ofObject) => {
    const schemaDenials = groupBy(ofObject.filter(isSchemaDenial), ({ path }) => pathText(path.slice(0, -1)));
    const others = ofObject.filter((finding) => !isMalformed(finding) && !repeatsSchemaDenial(finding, schemaDenials));
    return others.length === ofObject.length ? others : [...oneForEachPath(ofObject.filter(isMalformed)), ...others];
  });
}

function isMalformed({ message }: Finding): boolean {
  return MALFORMED_PATH.test(message);
}

function oneForEachPath(malformed: readonly Finding[]): Finding[] {
  const rank = ({ enforcement }: Finding): number => STRICTEST_FIRST.indexOf(enforcement);
  const isOfPolicy = ({ policy }: Finding): number => Number(!BUILT_IN_CHECK_IDS.includes(policy));
  const strictestFirst = malformed.toSorted(
    (a, b) => rank(a) - rank(b) || isOfPolicy(a) - isOfPolicy(b) || compareCodePoints(a.policy, b.policy),
  );
  return groupedBy(strictestFirst, ({ message }) => MALFORMED_PATH.exec(message)?.[1]).map(([first]) => first);
}

function isSchemaDenial({ policy, enforcement }: Finding): boolean {
  return policy === "server-schema" && enforcement === "deny";
}

/** A library policy reads a missing field as empty, so it may repeat server-schema's finding that it is missing. */
function repeatsSchemaDenial(
  { policy, stage, path, message }: Finding,
  denialsByParent: ReadonlyMap<string, readonly Finding[]>,
): boolean {
  if (denialsByParent.size === 0 || stage !== "validation" || BUILT_IN_CHECK_IDS.includes(policy)) return false;
  const denials = denialsByParent.get(pathText(path)) ?? [];
  return denials.some((denial) => message.includes(`${pathText(denial.path.slice(-2))} `));
}

/** A finding, with the Helm release (install or upgrade) of the apply set that produced it. */
export interface ReleaseFinding<T extends BaseFinding> {
  readonly finding: T;
  readonly release: Release | undefined;
}

/** A finding that several apply sets share is reported once, with the releases in which it occurs. */
export function mergeAcrossReleases<T extends BaseFinding>(
  entries: readonly ReleaseFinding<T>[],
  input: readonly Manifest[],
): T[] {
  if (entries.length === 0) return [];
  const order = new Map<object, number>(input.map((manifest, index) => [manifest, index]));
  const position = ({ finding }: ReleaseFinding<T>): number => order.get(finding.manifest) ?? 0;
  const objectOf = ({ finding: { manifest, rendering, file, kind, namespace, name } }: ReleaseFinding<T>): unknown =>
    rendering?.releases ? JSON.stringify([rendering.root, file, kind, namespace, name]) : manifest;
  return groupedBy(entries, objectOf)
    .sort(([a], [b]) => position(a) - position(b))
    .flatMap((ofObject) => deduplicated(ofObject).sort(byStageAndPlace));
}

function deduplicated<T extends BaseFinding>(ofObject: readonly ReleaseFinding<T>[]): T[] {
  const findingKey = ({ finding }: ReleaseFinding<T>): string =>
    JSON.stringify([
      finding.policy,
      "enforcement" in finding && finding.enforcement,
      finding.message,
      finding.path,
      finding.line,
    ]);
  const mayRepeat = new Set(ofObject.map(({ finding }) => finding.message)).size < ofObject.length;
  return groupedBy(ofObject, mayRepeat ? findingKey : (one): unknown => one).map((copies) => {
    const [{ finding }] = copies;
    if (!finding.rendering?.releases) return finding;
    const releases = [...new Set(copies.flatMap(({ release }) => release ?? []))];
    return { ...finding, rendering: { ...finding.rendering, releases } };
  });
}

function byStageAndPlace(a: BaseFinding, b: BaseFinding): number {
  return (
    STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage) ||
    a.line - b.line ||
    a.column - b.column ||
    compareCodePoints(a.policy, b.policy) ||
    compareCodePoints(a.message, b.message)
  );
}
