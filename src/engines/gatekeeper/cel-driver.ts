// Evaluates a template's CEL as Gatekeeper's driver does.
import {
  admissionEvaluator,
  CostBudget,
  type Evaluate,
  type EvaluationResult,
  MATCH_CONDITIONS_BUDGET,
} from "../../apiserver/cel";
import { arrayAt } from "../../kubernetes/review";
import { type Json, type JsonObject, stringAt } from "../../support/json";
import { reportsFindings } from "../apiserver/messages";

/** What all the validations and messages of a template may cost, which is a tenth of what the server allows a policy. */
export const TEMPLATE_BUDGET = 1_000_000;

/** Returns the lines of the findings, once it has checked that the template's one violation reports them. */
export function evaluateCel(
  source: JsonObject,
  { object = null, oldObject = null, ...request }: JsonObject,
  parameters: Json,
): { readonly messages: readonly string[] } | { readonly error: string } {
  const expressionOf = (entry: Json | undefined, key = "expression"): string => stringAt(entry, key) ?? "";
  const declared = arrayAt(source, "variables").map((one) => [expressionOf(one, "name"), expressionOf(one)] as const);
  const inputs = {
    object: { value: request.operation === "DELETE" ? null : object },
    oldObject: { value: oldObject },
    request: { value: request },
    parameters: { value: parameters },
  };
  const variables = new Map([["params", "parameters"], ...declared]);
  const evaluatorWith = (budget: CostBudget): Evaluate => admissionEvaluator(variables, inputs, { budget });
  // The message is computed for every object, from fresh variables, and out of what the validation has left.
  const budget = new CostBudget(TEMPLATE_BUDGET);
  const [ofValidation, ofMessage] = [evaluatorWith(budget), evaluatorWith(budget)];
  const ofConditions = evaluatorWith(new CostBudget(MATCH_CONDITIONS_BUDGET));
  const [validation] = arrayAt(source, "validations");
  try {
    const isMatched = arrayAt(source, "matchCondition").every(
      (one) => valueOf(ofConditions(expressionOf(one))) !== false,
    );
    const isDenied = isMatched && valueOf(ofValidation(expressionOf(validation))) !== true;
    const computed = isMatched ? ofMessage(expressionOf(validation, "messageExpression")) : undefined;
    if (computed?.kind === "error" && computed.isOverBudget) return { error: computed.reason };
    const message = isDenied && computed ? String(valueOf(computed)) : undefined;
    const messages = [
      ...new Set(
        String(valueOf(ofValidation("variables.findings")))
          .split("\n")
          .slice(1),
      ),
    ].sort();
    return reportsFindings(message, messages)
      ? { messages }
      : { error: `its violation is not its findings: ${message ?? "none"}` };
  } catch (error) {
    return { error: String(error) };
  }
}

function valueOf(result: EvaluationResult): boolean | string | undefined {
  if (result.kind === "value") return result.value;
  throw new Error(result.reason);
}
