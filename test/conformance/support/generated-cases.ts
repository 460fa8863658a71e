// Runs a built-in check on generated objects, and compares its verdicts with those of a real API server.
import { expect } from "@jest/globals";
import type { BuiltInCheck, CheckFinding, User } from "../../../src/admission/context";
import { admissionContextOf } from "../../../src/admission/context/submissions";
import type { JsonObject } from "../../../src/support/json";
import { type Manifest, parseManifests } from "../../../src/manifests";
import { printFigures } from "../../support/figures";

const MAX_SHOWN = 5;

export function manifestsOf(objects: readonly JsonObject[] | string): readonly Manifest[] {
  const text = typeof objects === "string" ? objects : objects.map((object) => JSON.stringify(object)).join("\n---\n");
  return parseManifests({ name: "generated.yaml", text: `---\n${text}` }).manifests;
}

/** The denials of the last of `objects`. */
export function denialsOfLast(
  check: BuiltInCheck,
  objects: readonly JsonObject[],
  state: readonly Manifest[],
  user?: User,
): CheckFinding[] {
  const context = admissionContextOf(manifestsOf(objects), state, user);
  return check(context).filter(
    ({ level, submission }) => level === "deny" && submission === context.submissions.at(-1),
  );
}

export interface VerdictPair {
  readonly topic: string;
  /** Each verdict is `ALLOWED`, or the reason for a denial. */
  readonly server: string;
  readonly ours: string;
  /** What is needed to reproduce the case. */
  readonly input: unknown;
}

export const ALLOWED = "allowed";

/** Prints the agreement by topic, and expects it to be complete. */
export function expectSameVerdicts(pairs: readonly VerdictPair[]): void {
  const agrees = ({ server, ours }: VerdictPair): boolean => server === ours;
  const figures = [...new Set(pairs.map(({ topic }) => topic))].sort().map((topic) => {
    const some = pairs.filter((one) => one.topic === topic);
    const refused = some.filter(({ server }) => server !== ALLOWED);
    return `${topic}: ${some.filter(agrees).length} of ${some.length} agree (the server refused ${refused.length})`;
  });
  printFigures(...figures);
  expect(pairs.filter((one) => !agrees(one)).slice(0, MAX_SHOWN)).toEqual([]);
}
