// Classifies each mutant by the two verdicts on it, and scores a run.
import type { Mutant } from "./mutants";
import type { ServerVerdict } from "./server";

/** Anything that makes `check` fail: a denial, or input that it cannot read. */
export interface Denial {
  readonly policy: string;
  readonly message: string;
}

export interface MutantVerdicts extends ServerVerdict {
  readonly mutant: Mutant;
  readonly denials: readonly Denial[];
}

export type Classification =
  "both accept" | "caught" | "missed" | "false denial" | "Pods caught" | "Pods missed" | "depends on the cluster";

/** Refusals that another cluster would not make: they are about its namespaces and its address ranges. */
export const ABOUT_THE_CLUSTER: readonly RegExp[] = [
  /^namespaces ".*" not found$/s,
  /not configured (on this cluster|for dual-stack)/,
  /failed to allocate IP/,
];

export function classify({ refusal, podRefusal, denials }: MutantVerdicts): Classification {
  const isDenied = denials.length > 0;
  if (refusal && ABOUT_THE_CLUSTER.some((sign) => sign.test(refusal.message))) return "depends on the cluster";
  if (refusal) return isDenied ? "caught" : "missed";
  if (podRefusal) return isDenied ? "Pods caught" : "Pods missed";
  return isDenied ? "false denial" : "both accept";
}

export function having(result: Classification, verdicts: readonly MutantVerdicts[]): MutantVerdicts[] {
  return verdicts.filter((one) => classify(one) === result);
}

export const MIN_PERCENT_CAUGHT = 99.9;

export interface Score {
  readonly refused: number;
  readonly caught: number;
  /** Rounded down to one decimal. Undefined if nothing was refused. */
  readonly percent: number | undefined;
  readonly falseDenials: number;
}

export function scoreOf(verdicts: readonly MutantVerdicts[]): Score {
  const caught = having("caught", verdicts).length;
  const refused = caught + having("missed", verdicts).length;
  const percent = refused === 0 ? undefined : Math.floor((1000 * caught) / refused) / 10;
  return { refused, caught, percent, falseDenials: having("false denial", verdicts).length };
}

export function failuresOf(verdicts: readonly MutantVerdicts[]): string[] {
  const { percent, falseDenials } = scoreOf(verdicts);
  const failures = falseDenials > 0 ? [`false denials: ${falseDenials}`] : [];
  if (percent === undefined) return [...failures, "the server refused nothing, so nothing was measured"];
  if (percent >= MIN_PERCENT_CAUGHT) return failures;
  return [...failures, `${percent}% of the refusals were caught, and ${MIN_PERCENT_CAUGHT}% are needed`];
}
