// What one node of a CRD's schema says beyond its structure: its list type, its rules and its default.
import { type JsonPath, stringAt, valueAt } from "../../../json";
import { suggestionFor } from "../../../project/nearest";
import { readsVariable } from "../../cel";
import { fieldsOfSelf, unescaped } from "../../cel/syntax/source";
import { type Problem, problemAt, problemIf, shown } from "../problem";
import { pruned } from "../pruning";
import { ruleProblems } from "../rules";
import { RESOURCE_FIELDS, type Schema } from "../schema";
import { schemaProblems } from "../validation";

const LIST_TYPE = "x-kubernetes-list-type";
const LIST_KEYS = "x-kubernetes-list-map-keys";
const MAP_TYPE = "x-kubernetes-map-type";
const MERGE_HINTS = [
  { keyword: LIST_TYPE, type: "array", choices: ["atomic", "set", "map"] },
  { keyword: MAP_TYPE, type: "object", choices: ["atomic", "granular"] },
];
const REASONS = ["FieldValueInvalid", "FieldValueForbidden", "FieldValueRequired", "FieldValueDuplicate"];

export function listProblems(schema: Schema, path: JsonPath): Problem[] {
  const { listType, listKeys, items } = schema;
  const hints = MERGE_HINTS.flatMap(({ keyword, type, choices }) => {
    const [hint, at] = [schema.text(keyword), [...path, keyword]];
    if (hint === undefined) return [];
    if (schema.type !== type) return [problemAt(at, `is only for an ${type}; remove it`)];
    return problemIf(!choices.includes(hint), at, `cannot be ${shown(hint)}; use one of: ${choices.join(", ")}`);
  });
  return [
    ...hints,
    ...problemIf(
      listType === "map" && listKeys.length === 0,
      [...path, LIST_KEYS],
      "is required in a list of type map; name the fields that identify an item",
    ),
    ...problemIf(
      listType !== "map" && listKeys.length > 0,
      [...path, LIST_KEYS],
      `is only for a list of type map; set "${LIST_TYPE}: map"`,
    ),
    ...problemIf(
      listType === "set" && items?.type === "object" && items.text(MAP_TYPE) !== "atomic",
      [...path, "items", MAP_TYPE],
      "must be atomic in a set of objects; set it, or use a list of type map",
    ),
    ...(listType === "map" && items
      ? listKeys.flatMap((key, at) => keyProblems(key, items, [...path, LIST_KEYS, at]))
      : []),
  ];
}

function keyProblems(key: string, items: Schema, path: JsonPath): Problem[] {
  const property = items.property(key);
  const names = `names ${shown(key)}, which`;
  if (!property) return [problemAt(path, `${names} is no property of the items; add it there`)];
  const isAlwaysSet = items.texts("required").includes(key) || property.default !== undefined;
  return [
    ...problemIf(
      property.type === "object" || property.type === "array",
      path,
      `${names} is no scalar; choose another key`,
    ),
    ...problemIf(
      !isAlwaysSet || property.isNullable,
      path,
      `${names} an item may lack; make it required or give it a default, and not nullable`,
    ),
  ];
}

export function ruleFormProblems(schema: Schema, path: JsonPath, isRoot: boolean, hasOldValue: boolean): Problem[] {
  return schema.rules.flatMap((rule, index) => {
    const at = (field: string): JsonPath => [...path, "x-kubernetes-validations", index, field];
    const [source = "", message = "", reason] = ["rule", "message", "reason"].map((field) => stringAt(rule, field));
    return [
      ...[...new Set(fieldsOfSelf(source).flatMap((chain) => unreadableField(chain, schema, isRoot) ?? []))].map(
        (text) => problemAt(at("rule"), text),
      ),
      ...problemIf(message.trim().includes("\n"), at("message"), "has a line break; write it on one line"),
      ...problemIf(
        reason !== undefined && !REASONS.includes(reason),
        at("reason"),
        `cannot be ${shown(reason ?? "")}; use one of: ${REASONS.join(", ")}`,
      ),
      ...problemIf(
        !hasOldValue && readsVariable(source, "oldSelf"),
        at("rule"),
        `uses oldSelf inside a list whose items have no identity; set "${LIST_TYPE}: map" on the list, or move the rule above it`,
      ),
      ...problemIf(
        valueAt(rule, "optionalOldSelf") !== undefined && !readsVariable(source, "oldSelf"),
        at("optionalOldSelf"),
        "is only for a rule that uses oldSelf; remove it",
      ),
    ];
  });
}

/** Why a rule cannot read a chain of fields, if it cannot. */
function unreadableField([name, ...rest]: readonly string[], schema: Schema, isRoot: boolean): string | undefined {
  if (name === undefined || schema.type !== "object" || "additionalProperties" in schema.source) return undefined;
  if ((isRoot || schema.isEmbeddedResource) && RESOURCE_FIELDS.includes(name)) {
    const [field = "name"] = rest;
    const isHidden = isRoot && name === "metadata" && field !== "name" && field !== "generateName";
    return isHidden
      ? `reads metadata.${field}, but a rule sees only name and generateName; use an admission policy`
      : undefined;
  }
  const property = schema.property(unescaped(name)) ?? schema.property(name);
  if (property) return unreadableField(rest, property, false);
  return `reads the field ${shown(name)}, which the schema does not list there${suggestionFor(name, schema.propertyNames)}`;
}

/** The server judges a default as it is written, without the defaults of its own fields. */
export function defaultProblems(schema: Schema, path: JsonPath): Problem[] {
  const value = schema.default;
  if (value === undefined) return [];
  const at = [...path, "default"];
  // Metadata keeps its fields, whatever its schema lists.
  const unknown = path.includes("metadata") ? [] : pruned(value, schema, at).unknown;
  const problems = [...unknown, ...schemaProblems(value, schema, at)];
  return problems.length > 0 ? problems : ruleProblems(value, schema, at).filter(({ level }) => level === undefined);
}
