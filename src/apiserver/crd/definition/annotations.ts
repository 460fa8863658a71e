// What one node of a CRD's schema says beyond its structure: its list type and its default.
import { type JsonPath, stringAt } from "../../../support/json";
import { type FieldError, problemAt, problemIf, shown } from "../../field-error";
import { pruned } from "../pruning";
import { ruleProblems } from "../rules";
import type { Schema } from "../schema";
import { schemaProblems } from "../validation";

export const LIST_TYPE = "x-kubernetes-list-type";
const LIST_KEYS = "x-kubernetes-list-map-keys";
const MAP_TYPE = "x-kubernetes-map-type";
const MERGE_HINTS = [
  { keyword: LIST_TYPE, type: "array", choices: ["atomic", "set", "map"] },
  { keyword: MAP_TYPE, type: "object", choices: ["atomic", "granular"] },
];

export function listProblems(schema: Schema, path: JsonPath): FieldError[] {
  const { listType, listKeys, items } = schema;
  const hints = MERGE_HINTS.flatMap(({ keyword, type, choices }) => {
    const [hint, at] = [stringAt(schema.source, keyword), [...path, keyword]];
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

function keyProblems(key: string, items: Schema, path: JsonPath): FieldError[] {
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

/** The server judges a default as it is written, without the defaults of its own fields. */
export function defaultProblems(schema: Schema, path: JsonPath): FieldError[] {
  const value = schema.default;
  if (value === undefined) return [];
  const at = [...path, "default"];
  // Metadata keeps its fields, whatever its schema lists.
  const unknown = path.includes("metadata") ? [] : pruned(value, schema, at).unknown;
  const problems = [...unknown, ...schemaProblems(value, schema, at)];
  return problems.length > 0 ? problems : ruleProblems(value, schema, at).filter(({ level }) => level === undefined);
}
