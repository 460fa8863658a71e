// One mutant before both judges.
import type { Mutant } from "./mutants";
import type { Answer } from "./server";

/** Something that makes `check` fail: a denial, or input that it cannot read. */
export interface Denial {
  readonly policy: string;
  readonly message: string;
}

export interface Trial extends Answer {
  readonly mutant: Mutant;
  readonly denials: readonly Denial[];
}

export type Result =
  "both accept" | "caught" | "missed" | "false denial" | "Pods caught" | "Pods missed" | "depends on the cluster";

/** Refusals that another cluster would not make: they are about its namespaces and its address ranges. */
const ABOUT_THE_CLUSTER: readonly RegExp[] = [
  /^namespaces ".*" not found$/s,
  /not configured (on this cluster|for dual-stack)/,
  /failed to allocate IP/,
];

export function resultOf({ refusal, podRefusal, denials }: Trial): Result {
  const isDenied = denials.length > 0;
  if (refusal && ABOUT_THE_CLUSTER.some((sign) => sign.test(refusal.message))) return "depends on the cluster";
  if (refusal) return isDenied ? "caught" : "missed";
  if (podRefusal) return isDenied ? "Pods caught" : "Pods missed";
  return isDenied ? "false denial" : "both accept";
}

export function having(result: Result, trials: readonly Trial[]): Trial[] {
  return trials.filter((trial) => resultOf(trial) === result);
}

export const LEAST_PERCENT_CAUGHT = 95;

export interface Score {
  readonly refused: number;
  readonly caught: number;
  /** Rounded down to one decimal. Undefined if nothing was refused. */
  readonly percent: number | undefined;
  readonly falseDenials: number;
}

export function scoreOf(trials: readonly Trial[]): Score {
  const caught = having("caught", trials).length;
  const refused = caught + having("missed", trials).length;
  const percent = refused === 0 ? undefined : Math.floor((1000 * caught) / refused) / 10;
  return { refused, caught, percent, falseDenials: having("false denial", trials).length };
}

export function failuresOf(trials: readonly Trial[]): string[] {
  const { percent, falseDenials } = scoreOf(trials);
  const failures = falseDenials > 0 ? [`false denials: ${falseDenials}`] : [];
  if (percent === undefined) return [...failures, "the server refused nothing, so nothing was measured"];
  if (percent >= LEAST_PERCENT_CAUGHT) return failures;
  return [...failures, `${percent}% of the refusals were caught, and ${LEAST_PERCENT_CAUGHT}% are needed`];
}
