import type { ExprOf } from "../../model/ir/expr";
import type { Term } from "./syntax";

/** Thrown for a construct that CEL cannot express. The policy is then built for the other targets only. */
export class Inexpressible extends Error {}

export function inexpressible(what: string): never {
  throw new Inexpressible(what);
}

/** Returns the term for a call of a primitive, given the terms of its arguments. */
export type Lowering = (call: ExprOf<"call">, ...terms: Term[]) => Term;

export const unsupported =
  (what: string, rewrite: string): Lowering =>
  () =>
    inexpressible(`it uses ${what}, which the API server's CEL lacks; ${rewrite}`);
