import type { ServerResult } from "../../engines/apiserver";
import type { EngineFinding } from "../../engines/engine";
import type { Comparison } from "../../engines/parity/comparisons";
import { type EngineEvaluation, findingsIn, type Mismatch } from "../../engines/parity/harness";
import { identityOf } from "../../kubernetes/review";
import type { InputNote, Manifest } from "../../manifests";
import { placeOfManifest } from "../../manifests/manifest";
import { describeNote } from "../../manifests/notes";
import { messageWithoutSecrets } from "../../manifests/secrets";
import { policiesOf, type PolicyInstance } from "../../model/policy";
import { instancesFor, TARGETS } from "../../model/target";
import { groupedBy } from "../../support/grouping";
import { inert } from "../../support/terminal";
import { firstFew, shortened } from "../../support/wording";

export interface ParityResult {
  readonly comparisons: readonly Comparison[];
  /** How many policies were enabled. */
  readonly policies: number;
  /** If they have targets, the report counts the policies of each. */
  readonly instances?: readonly PolicyInstance[];
  readonly missingEngines: readonly string[];
  readonly withoutFixtures: readonly string[];
  readonly skipped: readonly InputNote[];
  /** The results of the engines that run the CEL. */
  readonly cel?: readonly ServerResult[];
}

export function mismatchCount({ comparisons, cel = [] }: ParityResult): number {
  const inCel = cel.reduce((count, { mismatches, refused }) => count + mismatches.length + refused.size, 0);
  return comparisons.reduce((count, { mismatches }) => count + mismatches.length, inCel);
}

/** Each mismatch, then what ran and what did not. It ends with a newline. */
export function formatParity(result: ParityResult): string {
  const { comparisons, policies, missingEngines, withoutFixtures, skipped, cel = [] } = result;
  const server = cel.find(({ engine }) => engine === "apiserver");
  const offline = cel.find(({ engine }) => engine === "cel");
  const engines = new Set(comparisons.flatMap(({ evaluations }) => evaluations.map(({ engine }) => engine)));
  // Agreement on documents that trigger nothing is weak evidence, so the findings are counted too.
  const findings = comparisons.flatMap(({ evaluations }) => findingsIn(evaluations[0]?.evaluation));
  const lines = [
    ...comparisons.flatMap(({ manifest, mismatches }) => mismatches.flatMap((one) => describeMismatch(manifest, one))),
    ...cel.flatMap(describeServerMismatches),
    ...(server ? describeLeftOut(server) : []),
    ...skipped.map((note) => `skipped: ${describeNote(note)}`),
    ...(withoutFixtures.length > 0 ? [`No fixtures: ${withoutFixtures.join(", ")}`] : []),
    ...describeEngines(
      [...engines, ...(offline?.evaluated.size ? ["cel"] : []), ...(server ? ["apiserver"] : [])],
      missingEngines,
    ),
    ...describeTargets(result.instances),
    ...describeSkippedByEngines(comparisons),
    ...(offline ? describeSkippedOffline(offline) : []),
    `Documents:   ${comparisons.length || (offline ? offline.evaluated.size + offline.leftOut.size : 0)}${skipped.length > 0 ? ` (other input skipped: ${skipped.length})` : ""}`,
    `Findings:    ${findings.length}, from ${new Set(findings.map(({ policy }) => policy)).size} of ${policies} policies`,
    ...(offline?.evaluated.size ? [`CEL:         ${describeServerWork(offline)}`] : []),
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
    ...(lacksGator ? ["Did not run: gator (it evaluates manifests and fixtures, where it is on PATH)"] : []),
    ...(ran.includes("apiserver")
      ? []
      : ["Did not run: apiserver (it evaluates manifests and fixtures, with --apiserver)"]),
  ];
}

function describeTargets(instances: readonly PolicyInstance[] = []): string[] {
  const counts = TARGETS.map((target) => `${target} ${policiesOf(instancesFor(target, instances)).length}`);
  return instances.some(({ targets }) => targets) ? [`Policies:    ${counts.join(", ")}`] : [];
}

function describeSkippedByEngines(comparisons: readonly Comparison[]): string[] {
  const notes = comparisons.flatMap(({ skips }) => skips.map(({ engine, reason }) => `${engine}, as ${reason}`));
  return groupedBy(notes, (note) => note).map((group) => `Left out:    by ${group[0]} (documents: ${group.length})`);
}

function describeSkippedOffline({ obstacles, leftOut }: ServerResult): string[] {
  return [
    ...groupedBy(obstacles, ([, reason]) => reason).map(
      (group) => `as ${group[0][1]} (${firstFew(group.map(([id]) => id))})`,
    ),
    ...groupedBy(leftOut.values(), (reason) => reason).map((group) => `as ${group[0]} (documents: ${group.length})`),
  ].map((line) => `Left out:    by cel, ${line}`);
}

export function describeServerMismatches({ refused, mismatches }: ServerResult): string[] {
  return [
    ...[...refused].flatMap(([id, reason]) => [`mismatch[${id}]: ${reason.split("\n")[0] ?? ""}`, ""]),
    ...mismatches.flatMap(({ manifest, mismatch }) => describeMismatch(manifest, mismatch)),
  ];
}

/** Names each policy and each document that the API server did not evaluate. */
function describeLeftOut({ obstacles, leftOut, refusals }: ServerResult): string[] {
  const byReason = groupedBy(leftOut, ([, reason]) => reason).flatMap((group) => {
    const locations = group
      .map(([manifest]) => placeOfManifest(manifest))
      .sort(new Intl.Collator("en", { numeric: true }).compare);
    const byFile = groupedBy(locations, (location) => location.replace(/:\d+$/, ""));
    return [
      `left out by apiserver, as ${group[0][1]} (documents: ${group.length})`,
      ...byFile.map(
        ([first, ...rest]) => `  ${[first, ...rest.map((location) => location.split(":").at(-1))].join(", ")}`,
      ),
      ...group.flatMap(([manifest]) => {
        const message = refusals.get(manifest);
        return message === undefined ? [] : `  ${placeOfManifest(manifest)}: ${shortened(message)}`;
      }),
    ];
  });
  return [...[...obstacles].map(([id, obstacle]) => `left out by apiserver: ${id}, as ${obstacle}`), ...byReason];
}

export function describeServerWork({ evaluated, leftOut, findings, truncatedMessages }: ServerResult): string {
  const parts = [
    `${evaluated.size} documents evaluated, ${leftOut.size} left out`,
    `${findings.length} findings, from ${new Set(findings.map(({ instance }) => instance.policy.id)).size} policies`,
    ...(truncatedMessages > 0 ? [`${truncatedMessages} messages compared up to their truncation`] : []),
  ];
  return parts.join("; ");
}

function describeMismatch(manifest: Manifest, { policy, evaluations }: Mismatch): string[] {
  const { kind, name } = identityOf(manifest.document);
  return [
    `mismatch${policy === undefined ? "" : `[${policy}]`}: ${kind} ${name} at ${placeOfManifest(manifest)}`,
    ...describeEvaluations(evaluations, ({ message }) => messageWithoutSecrets({ message, manifest })),
    "",
  ];
}

/** A row for each finding, with the engine's name on its first. */
export function describeEvaluations(
  evaluations: readonly EngineEvaluation[],
  messageOf: (finding: EngineFinding) => string,
): string[] {
  const width = Math.max(...evaluations.map(({ engine }) => engine.length));
  return evaluations.flatMap(({ engine, evaluation }) => {
    const findings = findingsIn(evaluation).map((finding) => `${finding.enforcement}: ${messageOf(finding)}`);
    const rows =
      "error" in evaluation ? [`error: ${evaluation.error}`] : findings.length > 0 ? findings : ["no finding"];
    return rows.map((text, index) => `  ${(index === 0 ? engine : "").padEnd(width)}  ${text}`);
  });
}
