import { formatParity, mismatchCount, type ParityResult } from "../../src/commands/parity";

export interface Outcome {
  /** What was measured. */
  readonly report: readonly string[];
  /** The suite passes if there is none. */
  readonly failures: readonly string[];
}

/** Takes the folder of public data. */
export type Suite = (folder: string) => Promise<Outcome>;

export function unless(holds: boolean, failure: string): string[] {
  return holds ? [] : [failure];
}

/** Here an engine that is not installed is a failure. */
export function parityOutcome(result: ParityResult): Outcome {
  return {
    report: [formatParity(result).trimEnd()],
    failures: [
      ...result.missingEngines.map((engine) => `${engine} did not run`),
      ...unless(mismatchCount(result) === 0, "the answers differ"),
    ],
  };
}
