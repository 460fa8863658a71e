import type { JsonObject } from "../support/json";
import type { Enforcement } from "../sdk";

/** The part of a finding on which all engines must agree. */
export interface EngineFinding {
  readonly policy: string;
  readonly enforcement: Enforcement;
  readonly message: string;
}

/** A policy that an engine could not evaluate on a document, and that is therefore left out of the comparison. */
export interface SkippedPolicy {
  readonly policy: string;
  readonly reason: string;
}

/** An engine's result for one document. An error never counts as a pass. */
export type Evaluation =
  | { readonly findings: readonly EngineFinding[]; readonly skipped?: readonly SkippedPolicy[] }
  | { readonly error: string };

/** Evaluates a fixed set of policy instances. */
export interface Engine {
  readonly name: string;
  /** Returns one evaluation for each manifest or AdmissionReview. `inventory` is in Gatekeeper's layout. */
  evaluate(documents: readonly JsonObject[], inventory: JsonObject): Promise<Evaluation[]>;
}
