import type { ServerResult } from "../../engines/apiserver";
import type { EngineFinding } from "../../engines/engine";
import { type EngineEvaluation, type Mismatch, findingsIn } from "../../engines/parity/harness";
import type { Comparison } from "../../engines/parity/comparisons";
import { identityOf } from "../../kubernetes/review";
import type { InputNote, Manifest } from "../../manifests";
import { placeOfManifest } from "../../manifests/inputs";
import { describeNote } from "../../manifests/notes";
import { messageWithoutSecrets } from "../../manifests/secrets";
import { groupedBy } from "../../support/grouping";
import { inert } from "../../support/terminal";

export interface ParityResult {
  readonly trials: readonly Comparison[];
  /** How many policies were on. */
  readonly policies: number;
  readonly missingEngines: readonly string[];
  readonly withoutFixtures: readonly string[];
  readonly skipped: readonly InputNote[];
  /** Only where a real API server was asked. */
  readonly server?: ServerResult;
}

export function mismatchCount({ trials, server }: ParityResult): number {
  const onServer = server ? server.mismatches.length + server.refused.size : 0;
  return trials.reduce((count, { mismatches }) => count + mismatches.length, onServer);
}

/** Each mismatch, then what ran and what did not. It ends with a newline. */
export function formatParity(result: ParityResult): string {
  const { trials, policies, missingEngines, withoutFixtures, skipped, server } = result;
  const engines = new Set(trials.flatMap(({ answers }) => answers.map(({ engine }) => engine)));
  // Agreement on documents that trigger nothing is weak evidence, so the findings are counted too.
  const findings = trials.flatMap(({ answers }) => findingsIn(answers[0]?.answer));
  const lines = [
    ...trials.flatMap(({ manifest, mismatches }) => mismatches.flatMap((one) => describeMismatch(manifest, one))),
    ...(server ? describeServerMismatches(server) : []),
    ...(server ? describeLeftOut(server) : []),
    ...skipped.map((note) => `skipped: ${describeNote(note)}`),
    ...(withoutFixtures.length > 0 ? [`No fixtures: ${withoutFixtures.join(", ")}`] : []),
    ...describeEngines([...engines, ...(server ? ["apiserver"] : [])], missingEngines),
    ...describeUnjudged(trials),
    `Documents:   ${trials.length}${skipped.length > 0 ? ` (other input skipped: ${skipped.length})` : ""}`,
    `Findings:    ${findings.length}, from ${new Set(findings.map(({ policy }) => policy)).size} of ${policies} policies`,
    ...(server ? [`API server:  ${describeServerWork(server)}`] : []),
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
    ...(ran.includes("apiserver")
      ? []
      : ["Did not run: apiserver (it judges manifests and fixtures, with --apiserver)"]),
  ];
}

function describeUnjudged(trials: readonly Comparison[]): string[] {
  const notes = trials.flatMap(({ unjudged }) => unjudged.map(({ engine, reason }) => `${engine}, as ${reason}`));
  return groupedBy(notes, (note) => note).map((alike) => `Left out:    by ${alike[0]} (documents: ${alike.length})`);
}

export function describeServerMismatches({ refused, mismatches }: ServerResult): string[] {
  return [
    ...[...refused].flatMap(([id, reason]) => [`mismatch[${id}]: ${reason.split("\n")[0] ?? ""}`, ""]),
    ...mismatches.flatMap(({ manifest, mismatch }) => describeMismatch(manifest, mismatch)),
  ];
}

/** Names each policy and each document that the API server did not judge. */
function describeLeftOut({ obstacles, leftOut }: ServerResult): string[] {
  const byReason = groupedBy(leftOut, ([, reason]) => reason).flatMap((alike) => {
    const places = alike
      .map(([manifest]) => placeOfManifest(manifest))
      .sort(new Intl.Collator("en", { numeric: true }).compare);
    const byFile = groupedBy(places, (place) => place.replace(/:\d+$/, ""));
    return [
      `left out by apiserver, as ${alike[0][1]} (documents: ${alike.length})`,
      ...byFile.map(([first, ...rest]) => `  ${[first, ...rest.map((place) => place.split(":").at(-1))].join(", ")}`),
    ];
  });
  return [...[...obstacles].map(([id, obstacle]) => `left out by apiserver: ${id}, as ${obstacle}`), ...byReason];
}

export function describeServerWork({ judged, leftOut, findings, cutMessages }: ServerResult): string {
  const parts = [
    `${judged.size} documents judged, ${leftOut.size} left out`,
    `${findings.length} findings, from ${new Set(findings.map(({ instance }) => instance.policy.id)).size} policies`,
    ...(cutMessages > 0 ? [`${cutMessages} messages compared up to their cut`] : []),
  ];
  return parts.join("; ");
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
export function describeAnswers(
  answers: readonly EngineEvaluation[],
  messageOf: (verdict: EngineFinding) => string,
): string[] {
  const width = Math.max(...answers.map(({ engine }) => engine.length));
  return answers.flatMap(({ engine, answer }) => {
    const findings = findingsIn(answer).map((verdict) => `${verdict.enforcement}: ${messageOf(verdict)}`);
    const texts = "error" in answer ? [`error: ${answer.error}`] : findings.length > 0 ? findings : ["no finding"];
    return texts.map((text, index) => `  ${(index === 0 ? engine : "").padEnd(width)}  ${text}`);
  });
}
