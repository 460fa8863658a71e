// Evaluates a ValidatingAdmissionPolicy, in the server's order.
import { arrayAt, nonEmptyStringAt } from "../../kubernetes/review";
import { isJsonArray, valueAt } from "../../support/json";
import { computedMessage, CostBudget, fieldsReadOf, VALIDATION_BUDGET } from "../cel";
import { oneLine } from "../field-error";
import {
  budgetError,
  evaluateEach,
  type Invocation,
  isFalse,
  troubleIn,
  undecided,
  unmetConditionsOf,
  type Verdict,
} from "./invocation";

/** Gives no verdict for a request that the policy admits. */
export function verdictsOf(invocation: Invocation): Verdict[] {
  const unmet = unmetConditionsOf(invocation);
  if (!unmet) return [];
  const open = unmet.find(({ is }) => is === "undecided");
  if (unmet.length > 0 && !open) return unmet.slice(0, 1);
  const verdicts = [...validationVerdicts(invocation), ...annotationVerdicts(invocation)];
  // Whether an open condition matches does not matter for an object that passes anyway.
  return open ? (verdicts.length + unmet.length > 1 ? [open] : []) : verdicts;
}

function validationVerdicts(invocation: Invocation): Verdict[] {
  // No server stores such a policy, but the state may have been written by hand.
  const written = valueAt(invocation.policy, "validations") ?? [];
  if (!isJsonArray(written) || written.some((one) => nonEmptyStringAt(one, "expression") === undefined))
    return [undecided("its validations are not a list of which each item has an expression")];
  const { budget = new CostBudget(VALIDATION_BUDGET) } = invocation;
  const validations = evaluateEach({ ...invocation, budget }, "validations", "expression");
  const messages = budgetError(validations)
    ? []
    : evaluateEach({ ...invocation, budget, authorizer: undefined }, "validations", "messageExpression");
  const overBudget = budgetError([...validations, ...messages]);
  if (overBudget) return [overBudget];
  return validations.flatMap((validation, index): Verdict | [] => {
    if (!validation || !isFalse(validation)) return (validation && troubleIn(validation)) ?? [];
    const [{ expression }, message] = [validation, messages[index]];
    const text =
      (message && computedMessage(message.result)) ??
      nonEmptyStringAt(arrayAt(invocation.policy, "validations"), index, "message") ??
      `failed expression: ${expression.trim()}`;
    return { is: "violation", text: oneLine(text), path: fieldsReadOf(expression, "object") };
  });
}

/** An annotation is not a verdict, so one that depends on the cluster is no reason for doubt. */
function annotationVerdicts(invocation: Invocation): Verdict[] {
  const annotations = evaluateEach({ ...invocation, authorizer: undefined }, "auditAnnotations", "valueExpression");
  const overBudget = budgetError(annotations);
  if (overBudget) return [overBudget];
  return annotations
    .flatMap((one) => (one && troubleIn(one)) ?? [])
    .filter(({ is }) => is === "error")
    .map(({ text }) => ({ is: "fatal error", text, path: [] }));
}
