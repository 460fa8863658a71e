// Evaluates CEL as the API server does.
import type { Json } from "../../support/json";
import { admissionEvaluator } from "./admission";
import type { EvaluationResult } from "./evaluation";

export { admissionEvaluator, type Evaluate, type EvaluatorOptions } from "./admission";
export { fieldsReadOf, readsVariable } from "./analysis";
export { CostBudget, MATCH_CONDITIONS_BUDGET, VALIDATION_BUDGET } from "./cost/limits";
export { computedMessage, type EvaluationResult } from "./evaluation";
export type { Shape } from "./json-values";
export type { AccessCheck, Authorizer } from "./library/authorizer";
export type { PatchForm } from "./library/patches";
export type { Gap, PartlyKnown } from "./partly-known";

/** Evaluates over plain JSON. It never throws. */
export function evaluate(expression: string, variables: Readonly<Record<string, Json>>): EvaluationResult {
  const inputs = Object.entries(variables).map(([name, value]) => [name, { value }] as const);
  return admissionEvaluator(new Map(), Object.fromEntries(inputs))(expression);
}
