// Puts what the stages found into one list: each thing once, in the order of the input and then of the API server.
import { isDeepStrictEqual } from "node:util";
import { groupedBy } from "../grouping";
import { compareCodePoints } from "../json";
import { pathText } from "../kubernetes/paths";
import type { Manifest } from "../manifests";
import type { Release } from "../manifests/manifest";
import { STRICTEST_FIRST } from "../project/instances";
import { type Finding, type Observation, STAGES } from "../report";
import { SERVER_CHECK_IDS } from "./server-checks";

const MALFORMED_PATH = /^malformed: (.*) must be /s;

/** Many policies may read one malformed field. The strictest of them speaks for all, so that a denial stays one. */
export function withoutRepeats(findings: readonly Finding[]): Finding[] {
  const rank = ({ enforcement }: Finding): number => STRICTEST_FIRST.indexOf(enforcement);
  const isOfPolicy = ({ policy }: Finding): boolean => !SERVER_CHECK_IDS.includes(policy);
  return groupedBy(findings, ({ manifest }) => manifest).flatMap((ofObject) => {
    const isMalformed = ({ message }: Finding): boolean => MALFORMED_PATH.test(message);
    const strictestFirst = ofObject
      .filter(isMalformed)
      .toSorted(
        (a, b) =>
          rank(a) - rank(b) || Number(isOfPolicy(a)) - Number(isOfPolicy(b)) || compareCodePoints(a.policy, b.policy),
      );
    const byPath = groupedBy(strictestFirst, ({ message }) => MALFORMED_PATH.exec(message)?.[1]);
    return [
      ...byPath.map(([first]) => first),
      ...ofObject.filter((finding) => !isMalformed(finding) && !echoesSchema(finding, ofObject)),
    ];
  });
}

/** A field rule reads a missing field as empty, and may object to that where the schema has said that it is missing. */
function echoesSchema({ policy, stage, path, message }: Finding, others: readonly Finding[]): boolean {
  if (stage !== "validation" || SERVER_CHECK_IDS.includes(policy)) return false;
  return others.some(
    (other) =>
      other.policy === "server-schema" &&
      other.enforcement === "deny" &&
      isDeepStrictEqual(other.path.slice(0, -1), path) &&
      message.includes(`${pathText(other.path.slice(-2))} `),
  );
}

/** An observation from one rollout. */
export interface Sighting<Seen extends Observation> {
  readonly seen: Seen;
  readonly release: Release | undefined;
}

/** What several rollouts have in common is told once, with the releases in which it holds. */
export function merged<Seen extends Observation>(
  sightings: readonly Sighting<Seen>[],
  input: readonly Manifest[],
): Seen[] {
  const order = new Map<object, number>(input.map((manifest, index) => [manifest, index]));
  const objectOf = ({ manifest, rendering, file, kind, namespace, name }: Seen): unknown =>
    rendering?.releases ? [rendering.root, file, kind, namespace, name] : order.get(manifest);
  const once = groupedBy(sightings, ({ seen }) =>
    JSON.stringify([
      objectOf(seen),
      seen.policy,
      "enforcement" in seen && seen.enforcement,
      seen.message,
      seen.path,
      seen.line,
    ]),
  ).map((alike) => {
    const [{ seen }] = alike;
    const releases = [...new Set(alike.flatMap(({ release }) => release ?? []))];
    return seen.rendering?.releases ? { ...seen, rendering: { ...seen.rendering, releases } } : seen;
  });

  const position = ({ manifest }: Seen): number => order.get(manifest) ?? 0;
  const inInputOrder = once.sort((a, b) => position(a) - position(b));
  return groupedBy(inInputOrder, (seen) => JSON.stringify(objectOf(seen))).flatMap((ofObject) =>
    ofObject.sort(
      (a, b) =>
        STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage) ||
        a.line - b.line ||
        a.column - b.column ||
        compareCodePoints(a.policy, b.policy) ||
        compareCodePoints(a.message, b.message),
    ),
  );
}
