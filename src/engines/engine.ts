import type { JsonObject } from "../support/json";
import type { Enforcement } from "../sdk";

/** What the engines must agree on. */
export interface EngineFinding {
  readonly policy: string;
  readonly enforcement: Enforcement;
  readonly message: string;
}

/** An engine has no opinion on what one policy finds in a document. */
export interface Abstention {
  readonly policy: string;
  readonly reason: string;
}

/** An engine's answer for one document. An error is an answer of its own, and never counts as a pass. */
export type Evaluation =
  | { readonly verdicts: readonly EngineFinding[]; readonly abstentions?: readonly Abstention[] }
  | { readonly error: string };

/** Something that runs a fixed set of policy instances. */
export interface Engine {
  readonly name: string;
  /**
   * Answers for each document in turn. A document is a manifest or an AdmissionReview.
   * `inventory` is the cluster's state in Gatekeeper's layout.
   */
  evaluate(documents: readonly JsonObject[], inventory: JsonObject): Promise<Evaluation[]>;
}
