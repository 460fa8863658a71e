// Validates the list type, map type and default of one node in a CRD's schema.
import { type JsonPath, stringAt } from "../../../support/json";
import { type FieldError, errorAt, errorIf, quoted } from "../../field-error";
import { pruned } from "../pruning";
import { DEFAULT_PROFILE } from "../../../kubernetes/profiles";
import { ruleErrors } from "../rules";
import type { Schema } from "../schema";
import { schemaErrors } from "../validation";

export const LIST_TYPE = "x-kubernetes-list-type";
const LIST_KEYS = "x-kubernetes-list-map-keys";
const MAP_TYPE = "x-kubernetes-map-type";
const MERGE_HINTS = [
  { keyword: LIST_TYPE, type: "array", choices: ["atomic", "set", "map"] },
  { keyword: MAP_TYPE, type: "object", choices: ["atomic", "granular"] },
];

export function listErrors(schema: Schema, path: JsonPath): FieldError[] {
  const { listType, listKeys, items } = schema;
  const hints = MERGE_HINTS.flatMap(({ keyword, type, choices }) => {
    const [hint, at] = [stringAt(schema.source, keyword), [...path, keyword]];
    if (hint === undefined) return [];
    if (schema.type !== type) return [errorAt(at, `is only for an ${type}; remove it`)];
    return errorIf(!choices.includes(hint), at, `cannot be ${quoted(hint)}; use one of: ${choices.join(", ")}`);
  });
  return [
    ...hints,
    ...errorIf(
      listType === "map" && listKeys.length === 0,
      [...path, LIST_KEYS],
      "is required in a list of type map; name the fields that identify an item",
    ),
    ...errorIf(
      listType !== "map" && listKeys.length > 0,
      [...path, LIST_KEYS],
      `is only for a list of type map; set "${LIST_TYPE}: map"`,
    ),
    ...errorIf(
      listType === "set" && items?.type === "object" && items.string(MAP_TYPE) !== "atomic",
      [...path, "items", MAP_TYPE],
      "must be atomic in a set of objects; set it, or use a list of type map",
    ),
    ...errorIf(
      (listType === "set" || listType === "map") && items?.isNullable === true,
      [...path, "items", "nullable"],
      `cannot be true in a list of type ${listType ?? ""}; remove it`,
    ),
    ...(listType === "map" && items
      ? listKeys.flatMap((key, at) => keyErrors(key, items, [...path, LIST_KEYS, at]))
      : []),
  ];
}

function keyErrors(key: string, items: Schema, path: JsonPath): FieldError[] {
  const property = items.property(key);
  const names = `names ${quoted(key)}, which`;
  if (!property) return [errorAt(path, `${names} is no property of the items; add it there`)];
  const isAlwaysSet = items.strings("required").includes(key) || property.default !== undefined;
  return [
    ...errorIf(
      property.type === "object" || property.type === "array",
      path,
      `${names} is no scalar; choose another key`,
    ),
    ...errorIf(
      !isAlwaysSet || property.isNullable,
      path,
      `${names} an item may lack; make it required or give it a default, and not nullable`,
    ),
  ];
}

/** The server validates a default as it is written, without applying the defaults of its own fields. */
export function defaultErrors(schema: Schema, path: JsonPath): FieldError[] {
  const value = schema.default;
  if (value === undefined) return [];
  const at = [...path, "default"];
  // Metadata is never pruned, whatever its schema lists.
  const unknown = path.includes("metadata") ? [] : pruned(value, schema, at).unknown;
  const errors = [...unknown, ...schemaErrors(value, schema, at)];
  if (errors.length > 0) return errors;
  // The newest profile can run every rule. Whether the chosen one accepts the rule is checked apart from this.
  return ruleErrors(value, schema, undefined, DEFAULT_PROFILE, at).filter(({ level }) => level === undefined);
}
