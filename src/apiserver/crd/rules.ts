// Evaluates the CEL rules of `x-kubernetes-validations`.
import type { ServerProfile } from "../../kubernetes/profiles";
import { nonEmptyStringAt } from "../../kubernetes/review";
import type { Json, JsonObject, JsonPath } from "../../support/json";
import { once } from "../../support/memo";
import { computedMessage, CostBudget, type EvaluationResult, readsVariable, VALIDATION_BUDGET } from "../cel";
import { execute, resultOf } from "../cel/evaluation";
import { fromJson } from "../cel/json-values";
import { Optional, type Value } from "../cel/values";
import { errorAt, type FieldError, fieldName, oneLine } from "../field-error";
import { correlate, isUnchanged } from "./correlation";
import { stepsOf } from "./field-path";
import { compiledExpression, hasOptionalOldSelf, type RuleExpression } from "./rule-compiler";
import type { Schema } from "./schema";

/** A value that may have rules. */
interface RuleTarget {
  readonly value: Json;
  /** The value before an update. */
  readonly old: Json | undefined;
  readonly schema: Schema;
  readonly path: JsonPath;
  /** Whether an update leaves the value unchanged, in which case ratcheting ignores a failed rule. */
  readonly isRatcheted: () => boolean;
}

/** `value` is a whole object, unless it has a `path`. */
export function ruleErrors(
  value: Json,
  schema: Schema,
  old: Json | undefined,
  profile: ServerProfile,
  path: JsonPath = [],
): FieldError[] {
  const run = new RuleRun(profile);
  run.visit({ value, old, schema, path, isRatcheted: () => isUnchanged(value, old, schema) });
  return run.errors;
}

/** The rules of one object, which share a cost budget. */
class RuleRun {
  readonly errors: FieldError[] = [];
  private readonly budget = new CostBudget(VALIDATION_BUDGET);
  /** The server runs no rule after one that exceeds a cost limit. */
  private isStopped = false;

  constructor(private readonly profile: ServerProfile) {}

  visit(target: RuleTarget): void {
    const { value, old, schema, path } = target;
    if (value === null) return;
    const self = once(() => fromJson(value, schema));
    for (const rule of schema.rules) {
      const error = this.isStopped ? undefined : this.errorOf(rule, target, self());
      if (error) this.errors.push(error);
    }
    for (const part of schema.partsOf(value)) {
      const before = correlate(part, old, schema);
      // Without an old value of its own, a value is unchanged if its nearest correlated parent is.
      const isRatcheted =
        before === undefined ? target.isRatcheted : (): boolean => isUnchanged(part.value, before, part.schema);
      this.visit({ value: part.value, old: before, schema: part.schema, path: [...path, part.step], isRatcheted });
    }
  }

  private errorOf(rule: JsonObject, target: RuleTarget, self: Value): FieldError | undefined {
    const { old, schema, path, isRatcheted } = target;
    const source = nonEmptyStringAt(rule, "rule") ?? "";
    const isTransition = readsVariable(source, "oldSelf");
    const hasOld = old !== undefined && old !== null;
    if (isTransition && !hasOld && !hasOptionalOldSelf(rule)) return undefined;

    const evaluate = (field: RuleExpression["field"], oldSelf: Value): EvaluationResult =>
      this.evaluate({ schema, isRoot: path.length === 0, rule, field }, new Map(Object.entries({ self, oldSelf })));
    const oldSelf = hasOld ? fromJson(old, schema) : undefined;
    const outcome = evaluate("rule", hasOptionalOldSelf(rule) ? new Optional(oldSelf) : (oldSelf ?? null));
    const help = `The CRD's rule is: ${oneLine(source)}`;
    if (outcome.kind === "error") {
      const about = oneLine(nonEmptyStringAt(rule, "message") ?? source);
      return {
        ...errorAt(path, `makes a rule of its CRD fail, as ${oneLine(outcome.reason)}; the rule says: ${about}`),
        help,
      };
    }
    if (outcome.kind === "unsupported") {
      const text = `has a rule in its CRD that was not run, as ${outcome.reason}; try the object with kubectl --dry-run=server`;
      return { ...errorAt(path, text), level: "unchecked", help };
    }
    if (outcome.value === true || (!isTransition && isRatcheted())) return undefined;

    const at = [...path, ...stepsOf(nonEmptyStringAt(rule, "fieldPath") ?? "")];
    // The server does not wrap `oldSelf` in an optional for the message.
    const computed =
      nonEmptyStringAt(rule, "messageExpression") && computedMessage(evaluate("messageExpression", oldSelf ?? null));
    const message = computed ?? nonEmptyStringAt(rule, "message");
    if (message === undefined) return errorAt(at, `breaks a rule of its CRD; make it hold that ${oneLine(source)}`);
    return { path: at, message: `${fieldName(at)} breaks a rule of its CRD: ${oneLine(message)}`, help };
  }

  private evaluate(expression: RuleExpression, variables: ReadonlyMap<string, Value>): EvaluationResult {
    const compiled = compiledExpression(expression, this.profile, true);
    if (!compiled) return { kind: "unsupported", reason: "its schema gives no type" };
    const result = resultOf(execute(compiled.compilation, variables, this.budget), this.budget);
    const isOverCost = result.kind === "error" && (result.isOverLimit ?? result.isOverBudget) === true;
    this.isStopped = isOverCost || (result.kind === "unsupported" && this.budget.isExhausted);
    return result;
  }
}
