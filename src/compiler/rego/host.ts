// The host is the program that runs the Rego, such as conftest or Gatekeeper. Its target says how to read a request.
import type { InputName } from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import type { Branch, Statement, Term } from "./syntax";

export interface Host {
  readonly inputs: (program: Program) => Readonly<Record<InputName, Term>>;
  /** A direct reference to the object, valid for every field except `metadata`. It is not used for Pods. */
  readonly objectAsSent?: Term;
  readonly params: Params;
  /** The request's kind, as a key of `Kinds`. */
  readonly kind: Term;
  /** Statements that succeed for the requests that are the program's. They tell apart the programs of one policy. */
  readonly selects: (program: Program) => readonly Statement[];
  /** The branches that find values of the wrong type in the program's inputs. */
  readonly guard: (program: Program) => readonly Branch[];
  /** The conditions under which looked-up objects of this kind have their types checked, or undefined for never. */
  readonly inspects: (kind: string) => readonly Statement[] | undefined;
}

export interface Params {
  /** A term for one parameter that is cheaper than reading it from all of them, if there is one. */
  readonly one: (key: string) => Term | undefined;
  /** A term to read the items or the fields of a parameter from. It may be undefined if there are none. */
  readonly itemsOf: (key: string) => Term | undefined;
}
