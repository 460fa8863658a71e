// Validates the `x-kubernetes-validations` of one node in a CRD's schema, apart from compiling them.
import { type JsonObject, type JsonPath, stringAt, valueAt } from "../../../support/json";
import { readsVariable } from "../../cel";
import { isFieldPath } from "../field-path";
import { type FieldError, errorIf, quoted } from "../../field-error";
import type { Schema } from "../schema";
import { LIST_TYPE } from "./annotations";

const REASONS = ["FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"];

export function validationRuleErrors(schema: Schema, path: JsonPath, hasOldValue: boolean): FieldError[] {
  return schema.rules.flatMap((rule, index) => {
    const at = (field: string): JsonPath => [...path, "x-kubernetes-validations", index, field];
    const source = stringAt(rule, "rule") ?? "";
    return [
      ...messageErrors(rule, at),
      ...errorIf(
        !isFieldPath(stringAt(rule, "fieldPath") ?? "", schema),
        at("fieldPath"),
        "is no path to a field of the schema; write one from the rule's own place, such as .a.b or ['a'], that enters no list",
      ),
      ...errorIf(
        !hasOldValue && readsVariable(source, "oldSelf"),
        at("rule"),
        `uses oldSelf inside a list whose items have no identity; set "${LIST_TYPE}: map" on the list, or move the rule above it`,
      ),
      ...errorIf(
        valueAt(rule, "optionalOldSelf") !== undefined && !readsVariable(source, "oldSelf"),
        at("optionalOldSelf"),
        "is only for a rule that uses oldSelf; remove it",
      ),
    ];
  });
}

function messageErrors(rule: JsonObject, at: (field: string) => JsonPath): FieldError[] {
  const [source = "", message = "", reason] = ["rule", "message", "reason"].map((field) => stringAt(rule, field));
  const hasLines = (text: string): boolean => /[\r\n]/.test(text.trim());
  return [
    ...["rule", "message", "messageExpression"].flatMap((field) =>
      errorIf(/^\s+$/.test(stringAt(rule, field) ?? ""), at(field), "is blank; fill it in"),
    ),
    ...errorIf(hasLines(message), at("message"), "has a line break; write it on one line"),
    ...errorIf(hasLines(source) && message === "", at("message"), "is required for a rule of several lines; add it"),
    ...errorIf(
      reason !== undefined && !REASONS.includes(reason),
      at("reason"),
      `cannot be ${quoted(reason ?? "")}; use one of: ${REASONS.join(", ")}`,
    ),
  ];
}
