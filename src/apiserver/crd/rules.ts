// The CEL rules of `x-kubernetes-validations`.
import { type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { nonEmptyStringAt } from "../../kubernetes/review";
import { evaluateTyped, readsVariable, type Variable } from "../cel";
import { counterpart, isUnchanged } from "./correlation";
import { stepsOf } from "./field-path";
import { nameOf, oneLine, type FieldError, problemAt } from "../field-error";
import type { Schema } from "./schema";

/** A value that rules are about. */
interface Site {
  readonly self: Variable;
  readonly oldSelf: Variable;
  readonly path: JsonPath;
  /** Whether an update leaves it as it is, so that a rule which it already broke is let pass. */
  readonly isKept: () => boolean;
}

/** `old` is the value that an update replaces. A value that has none is kept if the nearest one that has is. */
export function ruleProblems(
  value: Json,
  schema: Schema,
  path: JsonPath,
  old?: Json,
  isHolderKept = (): boolean => false,
): FieldError[] {
  if (value === null) return [];
  const site: Site = {
    self: { value, shape: schema },
    oldSelf: { value: old ?? undefined, shape: schema },
    path,
    isKept: old === undefined ? isHolderKept : (): boolean => isUnchanged(value, old, schema),
  };
  return [
    ...schema.rules.flatMap((rule) => problemOf(rule, site) ?? []),
    ...schema
      .partsOf(value)
      .flatMap((part) =>
        ruleProblems(part.value, part.schema, [...path, part.step], counterpart(part, old, schema), site.isKept),
      ),
  ];
}

function problemOf(rule: JsonObject, { self, oldSelf, path, isKept }: Site): FieldError | undefined {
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
      ...problemAt(path, `makes a rule of its CRD fail, as ${oneLine(outcome.reason)}; the rule says: ${about}`),
      help,
    };
  }
  if (outcome.kind === "unsupported" || typeof outcome.value !== "boolean") {
    const reason = outcome.kind === "unsupported" ? outcome.reason : "it gives no boolean";
    const text = `has a rule in its CRD that was not run, as ${reason}; try the object with kubectl --dry-run=server`;
    return { ...problemAt(path, text), level: "unchecked", help };
  }
  if (outcome.value || (!isTransition && isKept())) return undefined;

  const at = [...path, ...stepsOf(nonEmptyStringAt(rule, "fieldPath") ?? "")];
  const message = computedMessage(rule, variables) ?? nonEmptyStringAt(rule, "message");
  if (message === undefined) return problemAt(at, `breaks a rule of its CRD; make it hold that ${oneLine(source)}`);
  return { path: at, message: `${nameOf(at)} breaks a rule of its CRD: ${oneLine(message)}`, help };
}

/** The server falls back on `message` if this fails, is blank or has several lines. */
function computedMessage(rule: JsonObject, variables: Readonly<Record<string, Variable>>): string | undefined {
  const source = nonEmptyStringAt(rule, "messageExpression");
  const outcome = source === undefined ? undefined : evaluateTyped(source, variables);
  const text = outcome?.kind === "value" && typeof outcome.value === "string" ? outcome.value.trim() : "";
  return text === "" || text.includes("\n") ? undefined : text;
}
