// Takes an apply set through the API server's phases. The server stops at the first refusal; here every phase runs.
import type { BaseFinding, ExemptFinding, Finding } from "../model/finding";
import type { AdmissionContext } from "./context";

/**
 * The phases in the server's order. "default" has no step, because most objects are checked without ever needing their
 * defaults: a later phase gets them from `Submission.stored`, on demand.
 */
export const PHASES = ["authorize", "decode", "default", "mutate", "validate", "admit", "quota"] as const;

export type Phase = (typeof PHASES)[number];

export interface Outcome {
  /** One without an enforcement is unchecked. */
  readonly findings: readonly (BaseFinding | Finding | ExemptFinding)[];
  /** The objects as the next step sees them. */
  readonly context: AdmissionContext;
}

/** A built-in check, or all the policies. */
export interface Step {
  readonly phase: Phase;
  run(context: AdmissionContext): Promise<Outcome>;
}

/** `requested` holds the requests as the server receives them. The steps of one phase run in their given order. */
export async function runPhases(steps: readonly Step[], requested: AdmissionContext): Promise<Outcome> {
  const outcomes: Outcome[] = [];
  let context = requested;
  for (const step of PHASES.flatMap((phase) => steps.filter((one) => one.phase === phase))) {
    const outcome = await step.run(context);
    outcomes.push(outcome);
    context = outcome.context;
  }
  return { findings: outcomes.flatMap(({ findings }) => findings), context };
}
