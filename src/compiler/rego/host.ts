// What the program that runs a policy's Rego gives it, and what it has already made sure of.
import type { Operation } from "../../sdk";
import type { Program } from "../../model/ir/program";
import type { Branch, Statement, Term } from "./syntax";

export interface Host {
  readonly params: Params;
  readonly request: Term;
  /** Where the policy can read the request's object as it stands. Undefined where it needs `review`'s reading. */
  readonly object?: Term;
  /** Where the object that is judged has all but its `metadata`, unless it is a Pod. */
  readonly objectAsSent?: Term;
  /** Undefined if nothing ever guarantees the types that the policy reads. */
  readonly guarantee?: Guarantee;
}

export interface Params {
  /** The definition of the rule `params`. */
  readonly all: readonly Branch[];
  /** Nothing has made sure that the required ones are there. */
  readonly needGuard: boolean;
  /** A term for one parameter that costs less than the rule. */
  readonly one: (key: string) => Term | undefined;
  /** A term with the same items as one parameter, which may be undefined if it has none. */
  readonly itemsOf: (key: string) => Term | undefined;
}

export interface Guarantee {
  /** Holds for an input whose types are guaranteed. */
  readonly holds: readonly Statement[];
  /** Holds only if `holds` does, and for one of these operations on an object of the program's own kind. */
  readonly holdsFor: (program: Program, operations: readonly Operation[]) => readonly Statement[];
}
