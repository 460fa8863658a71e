// Helpers for defining the functions in this folder. One definition gives a signature, its meaning and its cost.
import type { CallCost } from "../cost/sizes";
import type { Feature } from "../syntax/nodes";
import { type CelType, typeVariable } from "../types";
import { Opaque, type Value } from "../values";

/** Where an overload exists. By default, everywhere. */
interface Availability {
  readonly feature?: Feature;
  readonly fromMinor?: number;
  readonly beforeMinor?: number;
}

export interface Overload extends Availability {
  readonly name: string;
  /** A method's first parameter is its receiver. */
  readonly isMethod: boolean;
  readonly params: readonly CelType[];
  /** What it accepts when it runs, if that is more than `params`. */
  readonly runtimeParams?: readonly CelType[];
  readonly result: CelType;
  readonly run: (...operands: Value[]) => Value;
  readonly cost: CallCost | undefined;
}

/** The type parameters of signatures. */
export const A = typeVariable("A");
export const B = typeVariable("B");

export class CallFailure extends Error {}

/** Ends a call with an error, which `||` and `&&` can still absorb. */
export function fail(reason: string): never {
  throw new CallFailure(reason);
}

type Natives<Params> = { [At in keyof Params]: Params[At] extends CelType<infer Native> ? Native : never };

export function func<const Params extends readonly CelType[], Native extends Value>(
  name: string,
  params: Params,
  result: CelType<Native>,
  run: (...operands: Natives<Params>) => NoInfer<Native>,
  cost?: CallCost,
): Overload {
  // The interpreter checks the operands against `params` before each call.
  return { name, isMethod: false, params, result, run: run as unknown as Overload["run"], cost };
}

export const method: typeof func = (...definition) => ({ ...func(...definition), isMethod: true });

/** For an operator that the interpreter runs itself, because it does not always evaluate every operand. */
export function signature(name: string, params: readonly CelType[], result: CelType, cost?: CallCost): Overload {
  return { name, isMethod: false, params, result, run: () => fail(`${name} cannot be called`), cost };
}

export function only(availability: Availability, overloads: readonly Overload[]): Overload[] {
  return overloads.map((overload) => ({ ...overload, ...availability }));
}

export interface OpaqueType<Content> extends CelType<Opaque<Content>> {
  wrap(content: Content, isComparable?: boolean): Opaque<Content>;
}

/** A type of one of Kubernetes' libraries. Two of its values are equal if their identities are. */
export function opaqueType<Content>(name: string, identityOf: (content: Content) => string): OpaqueType<Content> {
  const wrap: OpaqueType<Content>["wrap"] = (content, isComparable) =>
    new Opaque(name, content, identityOf(content), isComparable);
  return { kind: "opaque", name, params: [], isNullable: true, wrap };
}
