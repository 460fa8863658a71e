import type { ExprOf } from "../../model/ir/expr";
import type { Term } from "./syntax";

/** Something that CEL cannot say. The policy then builds for the other targets only. */
export class Inexpressible extends Error {}

export function inexpressible(what: string): never {
  throw new Inexpressible(what);
}

/** Gives the term for a call of a primitive, from the terms of its arguments. */
export type Lowering = (call: ExprOf<"call">, ...terms: Term[]) => Term;

export const lacking =
  (what: string, rewrite: string): Lowering =>
  () =>
    inexpressible(`it uses ${what}, which the API server's CEL lacks; ${rewrite}`);
