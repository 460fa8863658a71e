// What validating and mutating admission policies have in common: their inputs, variables and match conditions.
import { arrayAt } from "../../kubernetes/review";
import { type Json, type JsonPath, stringAt } from "../../support/json";
import {
  admissionEvaluator,
  CostBudget,
  type Evaluate,
  type EvaluationResult,
  type EvaluatorOptions,
  fieldsReadOf,
  MATCH_CONDITIONS_BUDGET,
  type PartlyKnown,
} from "../cel";
import { oneLine } from "../field-error";

export type Inputs = Readonly<Record<"object" | "oldObject" | "request" | "namespaceObject", PartlyKnown>>;

export const NULL: PartlyKnown = { value: null };

/** One policy on one request, with one parameter object. */
export interface Invocation extends EvaluatorOptions {
  /** The policy's `spec`. */
  readonly policy: Json | undefined;
  readonly inputs: Inputs;
  readonly params: PartlyKnown;
}

export interface Verdict {
  /**
   * The binding's actions decide what a "violation" or an "error" leads to, and an error counts only under
   * `failurePolicy: Fail`. A "fatal error" is an error that denies whatever the actions are.
   */
  readonly is: "violation" | "error" | "fatal error" | "undecided";
  readonly text: string;
  /** The field of the object that the expression reads first. */
  readonly path: JsonPath;
  readonly help?: string;
  /** Whether the error is that the evaluation costs too much. */
  readonly isOverLimit?: boolean;
}

export interface Evaluated {
  readonly expression: string;
  readonly result: EvaluationResult;
}

export function undecided(text: string): Verdict {
  return { is: "undecided", text, path: [] };
}

/** Each evaluator computes the policy's variables afresh. */
export function evaluatorFor({ policy, inputs, params, ...options }: Invocation): Evaluate {
  const variables = arrayAt(policy, "variables").map(
    (one) => [stringAt(one, "name") ?? "", stringAt(one, "expression") ?? ""] as const,
  );
  return admissionEvaluator(new Map(variables), { ...inputs, params }, options);
}

/** Evaluates the field `key` of each item of one of the policy's lists. An item without it gives undefined. */
export function evaluateEach(invocation: Invocation, list: string, key: string): (Evaluated | undefined)[] {
  const expressions = arrayAt(invocation.policy, list).map((item) => stringAt(item, key) ?? "");
  if (expressions.every((expression) => expression === "")) return [];
  const evaluate = evaluatorFor(invocation);
  return expressions.map((expression) =>
    expression === "" ? undefined : { expression, result: evaluate(expression) },
  );
}

/** Once a list of expressions has used up its cost budget, the server gives this one error in place of their results. */
export function budgetError(all: readonly (Evaluated | undefined)[]): Verdict | undefined {
  const costly = all.find((one) => one?.result.kind === "error" && one.result.isOverBudget);
  return costly && troubleIn(costly);
}

/** Undefined if a match condition is false. Otherwise, the verdicts of the conditions that are not true either. */
export function unmetConditionsOf(invocation: Invocation): Verdict[] | undefined {
  // The server looks the Namespace up only after the conditions have matched.
  const inputs = { ...invocation.inputs, namespaceObject: NULL };
  const budget = new CostBudget(MATCH_CONDITIONS_BUDGET);
  const all = evaluateEach({ ...invocation, inputs, budget }, "matchConditions", "expression");
  const overBudget = budgetError(all);
  if (overBudget) return [overBudget];
  return all.some(isFalse) ? undefined : all.flatMap((one) => (one && troubleIn(one)) ?? []);
}

export function isFalse(evaluated: Evaluated | undefined): boolean {
  return evaluated?.result.kind === "value" && evaluated.result.value === false;
}

/** The verdict of an expression that should give a boolean, and does not. */
export function troubleIn({ expression, result }: Evaluated): Verdict | undefined {
  if (result.kind === "value" && typeof result.value === "boolean") return undefined;
  const path = fieldsReadOf(expression, "object");
  if (result.kind === "error") {
    const text = `the expression \`${oneLine(expression)}\` fails, as ${oneLine(result.reason)}`;
    return { is: "error", text, path, isOverLimit: result.isOverLimit ?? result.isOverBudget };
  }
  return { is: "undecided", text: result.kind === "value" ? "an expression gives no boolean" : result.reason, path };
}
