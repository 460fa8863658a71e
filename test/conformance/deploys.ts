// Running a built-in check on generated objects, and telling how it compared with the server.
import type { BuiltInCheck, CheckFinding, User } from "../../src/admission/context";
import { admissionContextOf } from "../../src/admission/context/submissions";
import type { JsonObject } from "../../src/support/json";
import { type Manifest, parseManifests } from "../../src/manifests";
import type { Outcome } from "./suite";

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
  const deploy = admissionContextOf(manifestsOf(objects), state, user);
  return check(deploy).filter(({ level, submission }) => level === "deny" && submission === deploy.submissions.at(-1));
}

export interface Comparison {
  readonly topic: string;
  /** Verdicts in words. */
  readonly server: string;
  readonly ours: string;
  /** What it takes to repeat the case. */
  readonly input: unknown;
}

export const ALLOWED = "allowed";

export function outcomeOf(comparisons: readonly Comparison[]): Outcome {
  const agrees = ({ server, ours }: Comparison): boolean => server === ours;
  const report = [...new Set(comparisons.map(({ topic }) => topic))].sort().map((topic) => {
    const some = comparisons.filter((one) => one.topic === topic);
    const refused = some.filter(({ server }) => server !== ALLOWED);
    return `${topic}: ${some.filter(agrees).length} of ${some.length} agree (the server refused ${refused.length})`;
  });
  const failures = comparisons
    .filter((one) => !agrees(one))
    .slice(0, MAX_SHOWN)
    .map(
      ({ topic, server, ours, input }) =>
        `${topic}: the server says "${server}", check says "${ours}": ${JSON.stringify(input)}`,
    );
  return { report, failures };
}
