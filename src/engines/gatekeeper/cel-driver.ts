// Evaluates a template's CEL as Gatekeeper's driver does.
import { admissionEvaluator } from "../../apiserver/cel";
import { arrayAt } from "../../kubernetes/review";
import { type Json, type JsonObject, stringAt } from "../../support/json";
import { reportsFindings } from "../apiserver/messages";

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
  const evaluate = admissionEvaluator(new Map([["params", "parameters"], ...declared]), inputs);
  const valueOf = (expression: string): boolean | string | undefined => {
    const result = evaluate(expression);
    if (result.kind === "value") return result.value;
    throw new Error(result.reason);
  };
  const [validation] = arrayAt(source, "validations");
  try {
    const isMatched = arrayAt(source, "matchCondition").every((one) => valueOf(expressionOf(one)) !== false);
    const isDenied = isMatched && valueOf(expressionOf(validation)) !== true;
    const message = isDenied ? String(valueOf(expressionOf(validation, "messageExpression"))) : undefined;
    const messages = [...new Set(String(valueOf("variables.findings")).split("\n").slice(1))].sort();
    return reportsFindings(message, messages)
      ? { messages }
      : { error: `its violation is not its findings: ${message ?? "none"}` };
  } catch (error) {
    return { error: String(error) };
  }
}
