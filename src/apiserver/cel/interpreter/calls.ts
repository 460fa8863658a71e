// Runs calls and operators.
import type { ResolvedCall } from "../checker";
import { countCharacters, countSteps } from "../doubt";
import type { Environment } from "../environment";
import { CallFailure, type Overload } from "../library/define";
import { operatorSignOf } from "../syntax/nodes";
import { type CelType, shortTypeName } from "../types";
import { Failure, hashKeyOf, isList, type List, Optional, type Result, typeNameOf, type Value } from "../values";
import type { Step } from "./frame";

/** Throwing is slow. */
const STEPS_FOR_A_FAILURE = 200;

/** `decisive` is the value of a term that settles the result, even after an error. */
export function logical(terms: readonly Step[], decisive: boolean): Step {
  return (frame) => {
    let failure: Failure | undefined;
    for (const term of terms) {
      const value = term(frame);
      if (value === decisive) return decisive;
      if (value !== !decisive) failure ??= notCondition(value);
    }
    return failure ?? !decisive;
  };
}

export function notCondition(value: Result): Failure {
  return value instanceof Failure ? value : new Failure(`a condition is ${typesOf([value])}, and not a bool`);
}

/** The condition of a loop, which goes on after an error. */
export function notFalse(operand: Step): Step {
  return (frame) => {
    const value = operand(frame);
    frame.meter.charge(1);
    return value !== false;
  };
}

/** `or` and `orValue`. On the server, they give a receiver that is no optional back as it is. */
export function withFallback(receiver: Step, fallback: Step, unwraps: boolean): Step {
  return (frame) => {
    const optional = receiver(frame);
    if (!(optional instanceof Optional)) return optional;
    if (optional.value === undefined) return fallback(frame);
    return unwraps ? optional.value : optional;
  };
}

/** `in` with a constant list of simple values, which is free. Undefined for any other list. */
export function constantMembership(item: Step, list: List): Step | undefined {
  const keys = new Set(list.map(hashKeyOf).filter((key) => !Number.isNaN(key)));
  if ([...keys].some((key) => typeof key === "object")) return undefined;
  return (frame) => {
    const value = item(frame);
    return value instanceof Failure ? value : keys.has(hashKeyOf(value));
  };
}

export function strictCall(call: ResolvedCall, operands: readonly Step[], environment: Environment): Step {
  const [invoke, costOf] = [dispatcher(call, environment), actualCostOf(call, environment)];
  const isOperator = operatorSignOf(call.name) !== undefined || call.name === "@append";
  return (frame) => {
    const { meter } = frame;
    const values: Value[] = [];
    let failure: Failure | undefined;
    let isTentative = false;
    for (const operand of operands) {
      const value = operand(frame);
      values.push(value instanceof Failure ? null : value);
      if (!(value instanceof Failure) || failure) continue;
      failure = value;
      // After an error, some functions evaluate their other operands and some do not.
      isTentative = !isOperator && values.length < operands.length;
      if (isTentative) meter.beginTentative();
    }
    meter.charge(costOf ? costOf(...values) : 1);
    if (isTentative) meter.endTentative(false);
    return failure ?? invoke(values);
  };
}

function actualCostOf(
  { overloads }: ResolvedCall,
  { hasFlatLibraryCost = false }: Environment,
): ((...operands: Value[]) => number) | undefined {
  const cost = overloads.at(-1)?.cost;
  return (cost?.isByName ? !hasFlatLibraryCost : overloads.length === 1) ? cost?.actual : undefined;
}

/** Chooses the overload by the operands' values. A static type can be wrong, as after `orValue` on an untyped field. */
export function dispatcher({ name, overloads }: ResolvedCall, { language }: Environment): (operands: List) => Result {
  const sign = operatorSignOf(name);
  const isFixed = overloads.length === 1 && sign === undefined && name !== "size";
  const candidates = isFixed ? overloads : [...new Set([...overloads, ...(language.functions.get(name) ?? [])])];
  return (operands) => {
    for (const overload of candidates) if (accepts(overload, operands)) return attempt(overload.run, operands);
    return new Failure(`${sign === undefined ? `${name}()` : `"${sign}"`} does not take ${typesOf(operands)}`);
  };
}

export function attempt<Output>(run: (...operands: Value[]) => Output, operands: List): Output | Failure {
  try {
    for (const one of operands) if (typeof one === "string" || one instanceof Uint8Array) countCharacters(one.length);
    return run(...operands);
  } catch (error) {
    if (!(error instanceof CallFailure)) throw error;
    countSteps(STEPS_FOR_A_FAILURE);
    return new Failure(error.message);
  }
}

function accepts(overload: Overload, operands: List): boolean {
  const params = overload.runtimeParams ?? overload.params;
  return params.length === operands.length && params.every((type, at) => hasType(operands[at] ?? null, type));
}

/** Like the server, this looks at only the first item of a list. */
function hasType(value: Value, { kind, name, params: [item] }: CelType): boolean {
  if (kind === "dyn" || kind === "variable") return true;
  if (name !== typeNameOf(value)) return false;
  return !item || !isList(value) || value[0] === undefined || hasType(value[0], item);
}

function typesOf(values: List): string {
  return values.map((value) => shortTypeName(typeNameOf(value))).join(" and ");
}
