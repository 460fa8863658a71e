// Puts what the stages found into one list: each thing once, in the order of the input and then of the API server.
import { pathText } from "../../kubernetes/paths";
import type { Manifest } from "../../manifests";
import type { Release } from "../../manifests/manifest";
import { type Finding, type BaseFinding, STAGES } from "../../model/finding";
import { STRICTEST_FIRST } from "../../model/policy";
import { groupBy, groupedBy } from "../../support/grouping";
import { compareCodePoints } from "../../support/json";
import { BUILT_IN_CHECK_IDS } from "../checks";

const MALFORMED_PATH = /^malformed: (.*) must be /s;

/** Many policies may read one malformed field. The strictest of them speaks for all, so that a denial stays one. */
export function withoutRepeats(findings: readonly Finding[]): Finding[] {
  return groupedBy(findings, ({ manifest }) => manifest).flatMap((ofObject) => {
    const schemaDenials = groupBy(ofObject.filter(isSchemaDenial), ({ path }) => pathText(path.slice(0, -1)));
    const others = ofObject.filter((finding) => !isMalformed(finding) && !echoesSchema(finding, schemaDenials));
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

/** A field rule reads a missing field as empty, and may object to that where the schema has said that it is missing. */
function echoesSchema(
  { policy, stage, path, message }: Finding,
  denialsByHolder: ReadonlyMap<string, readonly Finding[]>,
): boolean {
  if (denialsByHolder.size === 0 || stage !== "validation" || BUILT_IN_CHECK_IDS.includes(policy)) return false;
  const denials = denialsByHolder.get(pathText(path)) ?? [];
  return denials.some((denial) => message.includes(`${pathText(denial.path.slice(-2))} `));
}

/** An observation from one rollout. */
export interface Sighting<Seen extends BaseFinding> {
  readonly seen: Seen;
  readonly release: Release | undefined;
}

/** What several rollouts have in common is told once, with the releases in which it holds. */
export function merged<Seen extends BaseFinding>(
  sightings: readonly Sighting<Seen>[],
  input: readonly Manifest[],
): Seen[] {
  if (sightings.length === 0) return [];
  const order = new Map<object, number>(input.map((manifest, index) => [manifest, index]));
  const position = ({ seen }: Sighting<Seen>): number => order.get(seen.manifest) ?? 0;
  const objectOf = ({ seen: { manifest, rendering, file, kind, namespace, name } }: Sighting<Seen>): unknown =>
    rendering?.releases ? JSON.stringify([rendering.root, file, kind, namespace, name]) : manifest;
  return groupedBy(sightings, objectOf)
    .sort(([a], [b]) => position(a) - position(b))
    .flatMap((ofObject) => toldOnce(ofObject).sort(byStageAndPlace));
}

function toldOnce<Seen extends BaseFinding>(ofObject: readonly Sighting<Seen>[]): Seen[] {
  const keyOf = ({ seen }: Sighting<Seen>): string =>
    JSON.stringify([seen.policy, "enforcement" in seen && seen.enforcement, seen.message, seen.path, seen.line]);
  const mayRepeat = new Set(ofObject.map(({ seen }) => seen.message)).size < ofObject.length;
  return groupedBy(ofObject, mayRepeat ? keyOf : (one): unknown => one).map((alike) => {
    const [{ seen }] = alike;
    if (!seen.rendering?.releases) return seen;
    const releases = [...new Set(alike.flatMap(({ release }) => release ?? []))];
    return { ...seen, rendering: { ...seen.rendering, releases } };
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
