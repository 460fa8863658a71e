import { stringify } from "yaml";
import type { InputNote } from "../../../manifests";
import { describeNote } from "../../../manifests/notes";
import { spanLocation, type Span } from "../../../model/span";
import type { Json } from "../../../support/json";
import { inert } from "../../../support/terminal";
import { describeEvaluations, describeEngines } from "../report";
import type { FuzzComparison, Counterexample } from "./comparison";
import type { TraceOutcome } from "./search";

export interface FuzzedPolicy extends FuzzComparison {
  readonly id: string;
  /** One for each input that the engines were compared on. */
  readonly outcomes: readonly TraceOutcome[];
  readonly sites: readonly Span[];
  readonly unfired: readonly Span[];
}

export interface FuzzResult {
  readonly seed: number;
  readonly policies: readonly FuzzedPolicy[];
  readonly engines: readonly string[];
  readonly missingEngines: readonly string[];
  readonly skipped: readonly InputNote[];
}

const OUTCOMES: readonly TraceOutcome[] = ["denied", "allowed", "malformed", "failed"];

export function fuzzMismatchCount({ policies }: FuzzResult): number {
  return policies.reduce((count, { mismatches }) => count + mismatches, 0);
}

/** Each counterexample, then how far each policy was exercised. It ends with a newline. */
export function formatFuzz(result: FuzzResult): string {
  const { seed, policies, engines, missingEngines, skipped } = result;
  const sites = policies.flatMap((policy) => policy.sites).length;
  const unfired = policies.flatMap((policy) => policy.unfired).length;
  const lines = [
    ...policies.flatMap(({ id, counterexamples }) => counterexamples.flatMap((one) => describeMismatch(id, seed, one))),
    ...policies.flatMap(describePolicy),
    "",
    ...skipped.map((note) => `skipped: ${describeNote(note)}`),
    ...describeEngines(engines, missingEngines),
    `Seed:        ${seed}`,
    `Inputs:      ${policies.flatMap(({ outcomes }) => outcomes).length}`,
    `Deny sites:  ${sites - unfired} of ${sites} fired`,
    `Mismatches:  ${fuzzMismatchCount(result)}`,
  ];
  return `${lines.map(inert).join("\n")}\n`;
}

function describePolicy({ id, outcomes, sites, unfired, mismatches }: FuzzedPolicy): string[] {
  const counts = OUTCOMES.map((outcome) => `${outcomes.filter((one) => one === outcome).length} ${outcome}`);
  return [
    `${id}: ${sites.length - unfired.length} of ${sites.length} deny sites fired; inputs: ${counts.join(", ")}`,
    ...(mismatches > 0 ? [`  the engines differ on ${mismatches} of ${outcomes.length}`] : []),
    ...unfired.map((site) => `  never fired: ${spanLocation(site)}`),
  ];
}

function describeMismatch(id: string, seed: number, { sample, params = {}, evaluations }: Counterexample): string[] {
  const shown = {
    document: sample.document,
    cluster: sample.cluster,
    ...(Object.keys(params).length > 0 && { params }),
  };
  return [
    `mismatch[${id}]: with --seed ${seed}`,
    ...yamlLines(shown).map((line) => `  ${line}`),
    ...describeEvaluations(evaluations, ({ message }) => message),
    "",
  ];
}

/** Strings are written as in JSON where they need quotes, so that what is printed reads back as the same value. */
function yamlLines(value: Json): string[] {
  const options = { compat: "yaml-1.1", lineWidth: 0, aliasDuplicateObjects: false, blockQuote: false } as const;
  return stringify(value, { ...options, doubleQuotedAsJSON: true, singleQuote: false })
    .split("\n")
    .slice(0, -1);
}
