// The host is the program that runs the Rego: conftest or Gatekeeper. It supplies inputs, and may have validated them.
import type { Operation } from "../../sdk";
import type { Program } from "../../model/ir/program";
import type { Branch, Statement, Term } from "./syntax";

export interface Host {
  readonly params: Params;
  readonly request: Term;
  /** The request's object, if the policy can read it directly instead of through the `review` package. */
  readonly object?: Term;
  /** A direct reference to the object, valid for every field except `metadata`. It is not used for Pods. */
  readonly objectAsSent?: Term;
  /** Undefined if the host never guarantees the types that the policy reads. */
  readonly guarantee?: Guarantee;
}

export interface Params {
  /** The definition of the rule `params`. */
  readonly all: readonly Branch[];
  /** True if the host does not check that the required parameters are present. */
  readonly needGuard: boolean;
  /** A term for one parameter that is cheaper than the rule `params`, if there is one. */
  readonly one: (key: string) => Term | undefined;
  /** A term to iterate over a list parameter. The term may be undefined if the list is empty. */
  readonly itemsOf: (key: string) => Term | undefined;
}

export interface Guarantee {
  /** Statements that succeed for an input whose types are guaranteed. */
  readonly holds: readonly Statement[];
  /** Statements that imply `holds`, and also require one of these operations and the program's own kind. */
  readonly holdsFor: (program: Program, operations: readonly Operation[]) => readonly Statement[];
}
