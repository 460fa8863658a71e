import { groupedBy } from "../../grouping";
import { identityOf } from "../../kubernetes/review";
import type { InputNote, Manifest } from "../../manifests";
import { placeOfManifest } from "../../project/inputs";
import { describeNote, inert } from "../../report";
import { messageWithoutSecrets } from "../../report/secrets";
import type { Verdict } from "../engine";
import { type EngineAnswer, type Mismatch, verdictsIn } from "./harness";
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
    ...describeEngines([...engines], missingEngines),
    ...describeUnjudged(trials),
    `Documents:   ${trials.length}${skipped.length > 0 ? ` (other input skipped: ${skipped.length})` : ""}`,
    `Findings:    ${findings.length}, from ${new Set(findings.map(({ policy }) => policy)).size} of ${policies} policies`,
    `Mismatches:  ${mismatchCount(result)}`,
  ];
  return `${lines.map(inert).join("\n")}\n`;
}

export function describeEngines(ran: readonly string[], missing: readonly string[]): string[] {
  const lacksGator = ran.includes("gatekeeper") && !ran.includes("gator");
  return [
    `Engines:     ${ran.join(", ")}`,
    ...(missing.length > 0 ? [`Did not run: ${missing.join(", ")} (not installed)`] : []),
    ...(lacksGator ? ["Did not run: gator (it judges manifests and fixtures, where it is on PATH)"] : []),
  ];
}

function describeUnjudged(trials: readonly Trial[]): string[] {
  const notes = trials.flatMap(({ unjudged }) => unjudged.map(({ engine, reason }) => `${engine}, as ${reason}`));
  return groupedBy(notes, (note) => note).map((alike) => `Left out:    by ${alike[0]} (documents: ${alike.length})`);
}

function describeMismatch(manifest: Manifest, { policy, answers }: Mismatch): string[] {
  const { kind, name } = identityOf(manifest.document);
  return [
    `mismatch${policy === undefined ? "" : `[${policy}]`}: ${kind} ${name} at ${placeOfManifest(manifest)}`,
    ...describeAnswers(answers, ({ message }) => messageWithoutSecrets({ message, manifest })),
    "",
  ];
}

/** A row for each finding, with the engine's name on its first. */
export function describeAnswers(answers: readonly EngineAnswer[], messageOf: (verdict: Verdict) => string): string[] {
  const width = Math.max(...answers.map(({ engine }) => engine.length));
  return answers.flatMap(({ engine, answer }) => {
    const findings = verdictsIn(answer).map((verdict) => `${verdict.enforcement}: ${messageOf(verdict)}`);
    const texts = "error" in answer ? [`error: ${answer.error}`] : findings.length > 0 ? findings : ["no finding"];
    return texts.map((text, index) => `  ${(index === 0 ? engine : "").padEnd(width)}  ${text}`);
  });
}
