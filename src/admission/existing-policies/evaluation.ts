// Evaluates the CEL of one policy on one request, with one parameter object, in the server's order.
import { admissionEvaluator, type EvaluationResult, fieldsReadOf, type PartlyKnown } from "../../apiserver/cel";
import { oneLine } from "../../apiserver/field-error";
import { arrayAt, nonEmptyStringAt } from "../../kubernetes/review";
import { type Json, type JsonPath, stringAt } from "../../support/json";
import { type Inputs, NULL } from "./inputs";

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
}

const MAX_MESSAGE_BYTES = 5120;

type Evaluate = (expression: string) => EvaluationResult;

/** Gives no verdict for a request that the policy admits. */
export function verdictsOf(
  policy: Json | undefined,
  given: Inputs,
  params: PartlyKnown,
  { conditionsReadVariables = false } = {},
): Verdict[] {
  const variables = arrayAt(policy, "variables").map(
    (one) => [stringAt(one, "name") ?? "", stringAt(one, "expression") ?? ""] as const,
  );
  const conditions = expressionsIn(policy, "matchConditions", "expression");
  // The server looks the Namespace up only after the conditions have matched.
  const beforeMatch = admissionEvaluator(new Map(conditionsReadVariables ? variables : []), {
    ...given,
    params,
    namespaceObject: NULL,
  });
  const results = conditions.map((expression) => [expression, beforeMatch(expression)] as const);
  if (results.some(([, result]) => result.kind === "value" && result.value === false)) return [];
  const unmatched = results.flatMap(([expression, result]) => troubleIn(expression, result) ?? []);
  const open = unmatched.find(({ is }) => is === "undecided");
  if (unmatched.length > 0 && !open) return unmatched.slice(0, 1);

  const evaluate = admissionEvaluator(new Map(variables), { ...given, params });
  const verdicts = [
    ...arrayAt(policy, "validations").flatMap((validation) => validated(validation, evaluate) ?? []),
    ...expressionsIn(policy, "auditAnnotations", "valueExpression").flatMap((expression): Verdict[] => {
      const result = evaluate(expression);
      // An annotation is not a verdict, so one that depends on the cluster is no reason for doubt.
      return result.kind === "error"
        ? [{ is: "fatal error", text: failureText(expression, result.reason), path: [] }]
        : [];
    }),
  ];
  // Whether an open condition matches does not matter for an object that passes anyway.
  return open ? (verdicts.length + unmatched.length > 1 ? [open] : []) : verdicts;
}

function expressionsIn(policy: Json | undefined, list: string, key: string): string[] {
  return arrayAt(policy, list).map((item) => stringAt(item, key) ?? "");
}

function validated(validation: Json, evaluate: Evaluate): Verdict | undefined {
  const expression = stringAt(validation, "expression") ?? "";
  const result = evaluate(expression);
  if (result.kind !== "value" || result.value !== false) return troubleIn(expression, result);
  const text =
    computedMessage(validation, evaluate) ??
    nonEmptyStringAt(validation, "message")?.trim() ??
    `failed expression: ${expression.trim()}`;
  return { is: "violation", text: oneLine(text), path: fieldsReadOf(expression, "object") };
}

function troubleIn(expression: string, result: EvaluationResult): Verdict | undefined {
  const path = fieldsReadOf(expression, "object");
  if (result.kind === "error") return { is: "error", text: failureText(expression, result.reason), path };
  if (result.kind === "unsupported") return { is: "undecided", text: result.reason, path };
  return typeof result.value === "boolean"
    ? undefined
    : { is: "undecided", text: "an expression gives no boolean", path };
}

function failureText(expression: string, reason: string): string {
  return `the expression \`${oneLine(expression)}\` fails, as ${oneLine(reason)}`;
}

/** The server falls back on `message` if `messageExpression` fails, or is blank, too long or of several lines. */
function computedMessage(validation: Json, evaluate: Evaluate): string | undefined {
  const source = nonEmptyStringAt(validation, "messageExpression");
  const result = source === undefined ? undefined : evaluate(source);
  const text = result?.kind === "value" && typeof result.value === "string" ? result.value.trim() : "";
  return text === "" || text.includes("\n") || Buffer.byteLength(text) > MAX_MESSAGE_BYTES ? undefined : text;
}
