// Evaluates the CEL rules of `x-kubernetes-validations`.
import { type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { nonEmptyStringAt } from "../../kubernetes/review";
import { evaluateTyped, readsVariable, type Variable } from "../cel";
import { correlate, isUnchanged } from "./correlation";
import { stepsOf } from "./field-path";
import { fieldName, oneLine, type FieldError, errorAt } from "../field-error";
import type { Schema } from "./schema";

/** The value that a set of rules is evaluated on. */
interface RuleTarget {
  readonly self: Variable;
  readonly oldSelf: Variable;
  readonly path: JsonPath;
  /** Whether an update leaves the value unchanged, in which case ratcheting ignores a failed rule. */
  readonly isRatcheted: () => boolean;
}

/** `old` is the value before an update. Without one, a value is unchanged if its nearest correlated parent is. */
export function ruleErrors(
  value: Json,
  schema: Schema,
  path: JsonPath,
  old?: Json,
  isParentRatcheted = (): boolean => false,
): FieldError[] {
  if (value === null) return [];
  const target: RuleTarget = {
    self: { value, shape: schema },
    oldSelf: { value: old ?? undefined, shape: schema },
    path,
    isRatcheted: old === undefined ? isParentRatcheted : (): boolean => isUnchanged(value, old, schema),
  };
  return [
    ...schema.rules.flatMap((rule) => evaluateRule(rule, target) ?? []),
    ...schema
      .partsOf(value)
      .flatMap((part) =>
        ruleErrors(part.value, part.schema, [...path, part.step], correlate(part, old, schema), target.isRatcheted),
      ),
  ];
}

function evaluateRule(rule: JsonObject, { self, oldSelf, path, isRatcheted }: RuleTarget): FieldError | undefined {
  const source = nonEmptyStringAt(rule, "rule") ?? "";
  const isOptional = valueAt(rule, "optionalOldSelf") === true;
  const isTransition = readsVariable(source, "oldSelf");
  if (isTransition && oldSelf.value === undefined && !isOptional) return undefined;

  const variables = { self, oldSelf: isOptional ? { ...oldSelf, isOptional } : oldSelf };
  const outcome = evaluateTyped(source, variables);
  const help = `The CRD's rule is: ${oneLine(source)}`;
  if (outcome.kind === "error") {
    const about = oneLine(nonEmptyStringAt(rule, "message") ?? source);
    return {
      ...errorAt(path, `makes a rule of its CRD fail, as ${oneLine(outcome.reason)}; the rule says: ${about}`),
      help,
    };
  }
  if (outcome.kind === "unsupported" || typeof outcome.value !== "boolean") {
    const reason = outcome.kind === "unsupported" ? outcome.reason : "it gives no boolean";
    const text = `has a rule in its CRD that was not run, as ${reason}; try the object with kubectl --dry-run=server`;
    return { ...errorAt(path, text), level: "unchecked", help };
  }
  if (outcome.value || (!isTransition && isRatcheted())) return undefined;

  const at = [...path, ...stepsOf(nonEmptyStringAt(rule, "fieldPath") ?? "")];
  const message = computedMessage(rule, variables) ?? nonEmptyStringAt(rule, "message");
  if (message === undefined) return errorAt(at, `breaks a rule of its CRD; make it hold that ${oneLine(source)}`);
  return { path: at, message: `${fieldName(at)} breaks a rule of its CRD: ${oneLine(message)}`, help };
}

/** The server falls back on `message` if `messageExpression` fails, is blank or has several lines. */
function computedMessage(rule: JsonObject, variables: Readonly<Record<string, Variable>>): string | undefined {
  const source = nonEmptyStringAt(rule, "messageExpression");
  const outcome = source === undefined ? undefined : evaluateTyped(source, variables);
  const text = outcome?.kind === "value" && typeof outcome.value === "string" ? outcome.value.trim() : "";
  return text === "" || text.includes("\n") ? undefined : text;
}
