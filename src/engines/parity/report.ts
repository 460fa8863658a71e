import { policyFinding } from "../../admission/finding";
import { identityOf } from "../../kubernetes/review";
import type { InputNote, Manifest } from "../../manifests";
import { placeOfManifest } from "../../project/inputs";
import { describeNote, inert } from "../../report";
import { messageWithoutSecrets } from "../../report/secrets";
import type { Answer } from "../engine";
import { type Mismatch, verdictsIn } from "./harness";
import type { Trial } from "./trials";

export interface ParityResult {
  readonly trials: readonly Trial[];
  /** How many policies were on. */
  readonly policies: number;
  readonly missingEngines: readonly string[];
  readonly withoutFixtures: readonly string[];
  readonly skipped: readonly InputNote[];
}

export function mismatchCount({ trials }: ParityResult): number {
  return trials.reduce((count, { mismatches }) => count + mismatches.length, 0);
}

/** Each mismatch, then what ran and what did not. It ends with a newline. */
export function formatParity(result: ParityResult): string {
  const { trials, policies, missingEngines, withoutFixtures, skipped } = result;
  const engines = new Set(trials.flatMap(({ answers }) => answers.map(({ engine }) => engine)));
  // Agreement on documents that trigger nothing is weak evidence, so the findings are counted too.
  const findings = trials.flatMap(({ answers }) => verdictsIn(answers[0]?.answer));
  const lines = [
    ...trials.flatMap(({ manifest, mismatches }) => mismatches.flatMap((one) => describeMismatch(manifest, one))),
    ...skipped.map((note) => `skipped: ${describeNote(note)}`),
    ...(withoutFixtures.length > 0 ? [`No fixtures: ${withoutFixtures.join(", ")}`] : []),
    `Engines:     ${[...engines].join(", ")}`,
    ...(missingEngines.length > 0 ? [`Did not run: ${missingEngines.join(", ")} (not installed)`] : []),
    `Documents:   ${trials.length}${skipped.length > 0 ? ` (other input skipped: ${skipped.length})` : ""}`,
    `Findings:    ${findings.length}, from ${new Set(findings.map(({ policy }) => policy)).size} of ${policies} policies`,
    `Mismatches:  ${mismatchCount(result)}`,
  ];
  return `${lines.map(inert).join("\n")}\n`;
}

function describeMismatch(manifest: Manifest, { policy, answers }: Mismatch): string[] {
  const { kind, name } = identityOf(manifest.document);
  const width = Math.max(...answers.map(({ engine }) => engine.length));
  const rows = answers.flatMap(({ engine, answer }) =>
    describeAnswer(manifest, answer).map((text, index) => `  ${(index === 0 ? engine : "").padEnd(width)}  ${text}`),
  );
  return [
    `mismatch${policy === undefined ? "" : `[${policy}]`}: ${kind} ${name} at ${placeOfManifest(manifest)}`,
    ...rows,
    "",
  ];
}

function describeAnswer(manifest: Manifest, answer: Answer): string[] {
  if ("error" in answer) return [`error: ${answer.error}`];
  if (answer.verdicts.length === 0) return ["no finding"];
  return answer.verdicts.map(
    (verdict) => `${verdict.enforcement}: ${messageWithoutSecrets(policyFinding(manifest, verdict, []))}`,
  );
}
