// Validates the `x-kubernetes-validations` of one node in a CRD's schema.
import { type JsonObject, type JsonPath, stringAt, valueAt } from "../../../support/json";
import { suggestionFor } from "../../../support/suggestions";
import { readsVariable } from "../../cel";
import { readsOf } from "../../cel/analysis";
import { compileErrors, type Scope } from "../../cel/compilation";
import { unescaped } from "../../cel/syntax/property-names";
import { isFieldPath } from "../field-path";
import { type FieldError, errorAt, errorIf, quoted } from "../../field-error";
import { RESOURCE_FIELDS, type Schema } from "../schema";
import { LIST_TYPE } from "./annotations";

const REASONS = ["FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"];
const SCOPE: Scope = { variables: ["self", "oldSelf"] };

export function validationRuleErrors(
  schema: Schema,
  path: JsonPath,
  isRoot: boolean,
  hasOldValue: boolean,
): FieldError[] {
  return schema.rules.flatMap((rule, index) => {
    const at = (field: string): JsonPath => [...path, "x-kubernetes-validations", index, field];
    const source = stringAt(rule, "rule") ?? "";
    return [
      ...["rule", "messageExpression"].flatMap((field) =>
        expressionErrors(stringAt(rule, field) ?? "", schema, isRoot).map((text) => errorAt(at(field), text)),
      ),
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

function expressionErrors(source: string, schema: Schema, isRoot: boolean): string[] {
  if (source.trim() === "") return [];
  const reads = SCOPE.variables.flatMap((name) => readsOf(source, name));
  return [
    ...compileErrors(source, SCOPE),
    ...new Set(reads.flatMap(({ fields }) => unreadableField(fields, schema, isRoot) ?? [])),
  ];
}

/** The reason why a rule cannot read a chain of fields, or undefined if it can. */
function unreadableField([name, ...rest]: readonly string[], schema: Schema, isRoot: boolean): string | undefined {
  if (name === undefined || schema.type === undefined || schema.isIntOrString) return undefined;
  if (schema.type !== "object")
    return `reads the field ${quoted(name)} of a value of type ${schema.type}, which has none`;
  if ("additionalProperties" in schema.source) return undefined;
  if ((isRoot || schema.isEmbeddedResource) && RESOURCE_FIELDS.includes(name)) {
    const [field = "name"] = rest;
    const isHidden = isRoot && name === "metadata" && field !== "name" && field !== "generateName";
    return isHidden
      ? `reads metadata.${field}, but a rule sees only name and generateName; use an admission policy`
      : undefined;
  }
  const property = schema.property(unescaped(name)) ?? schema.property(name);
  if (property) return unreadableField(rest, property, false);
  return `reads the field ${quoted(name)}, which the schema does not list there${suggestionFor(name, schema.propertyNames)}`;
}
