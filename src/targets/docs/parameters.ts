// The table of a policy's parameters, from their JSON Schema.
import { isJsonObject, type Json, type JsonObject, stringAt, valueAt } from "../../support/json";
import { arrayAt, objectAt } from "../../kubernetes/review";
import { code, prose, table } from "./markdown";

export function parameterTable(schema: JsonObject): string | undefined {
  const rows = rowsBelow(schema, "");
  return rows.length > 0 ? table(["Name", "Type", "Default", "Meaning"], rows) : undefined;
}

/** A row for each property at any depth, under a name such as `labels[].key`. */
function rowsBelow(schema: Json | undefined, path: string): string[][] {
  if (!isJsonObject(schema)) return [];
  const own = Object.entries(objectAt(schema, "properties") ?? {}).flatMap(([key, property]) => {
    const name = path === "" ? key : `${path}.${key}`;
    const defaultValue = valueAt(property, "default");
    const withoutDefault = arrayAt(schema, "required").includes(key) ? "required" : "none";
    const row = [
      code(name),
      code(typeAlternatives(property).join(" | ")),
      defaultValue === undefined ? withoutDefault : code(inlineJson(defaultValue)),
      prose(stringAt(property, "description") ?? ""),
    ];
    return [row, ...rowsBelow(property, name)];
  });
  return [
    ...own,
    ...rowsBelow(schema.items, `${path}[]`),
    ...rowsBelow(schema.additionalProperties, `${path}.*`),
    ...arrayAt(schema, "anyOf").flatMap((choice) => rowsBelow(choice, path)),
  ];
}

/** The alternatives that a schema allows, as TypeScript would write them. */
function typeAlternatives(schema: Json | undefined): string[] {
  const [values, choices] = [arrayAt(schema, "enum"), arrayAt(schema, "anyOf")];
  if (values.length > 0) return values.map(inlineJson);
  if (choices.length > 0) return [...new Set(choices.flatMap(typeAlternatives))];
  const names = [valueAt(schema, "type") ?? "unknown"].flat().filter((name) => typeof name === "string");
  return names.map((name) => {
    if (name === "array") return listType(schema);
    const mapped = name === "object" ? objectAt(schema, "additionalProperties") : undefined;
    return mapped ? `Record<string, ${typeAlternatives(mapped).join(" | ")}>` : name;
  });
}

function listType(schema: Json | undefined): string {
  const positions = arrayAt(schema, "items");
  if (positions.length > 0) return `[${positions.map((item) => typeAlternatives(item).join(" | ")).join(", ")}]`;
  const types = typeAlternatives(valueAt(schema, "items"));
  return types.length > 1 ? `(${types.join(" | ")})[]` : `${types.join("")}[]`;
}

/** JSON on one line, with a space after each comma so that a long list can wrap. */
export function inlineJson(value: Json): string {
  return JSON.stringify(value, undefined, 1).replace(/(,?)\n */g, (_, comma: string) => (comma ? ", " : ""));
}
