// The value that generated expressions read, and schemas for it with random limits.
import type { Random } from "../../../src/commands/parity/fuzz/random";
import type { JsonObject } from "../../../src/support/json";
import type { Readable, Vocabulary } from "./expressions";

// prettier-ignore
const FIELDS: ReadonlyMap<string, readonly Readable[]> = new Map<string, readonly Readable[]>([
  ["Root", [
    ["flag", "bool"], ["count", "int"], ["ratio", "double"], ["text", "string"], ["absent", "string"], ["blob", "bytes"],
    ["wait", "duration"], ["time", "timestamp"], ["either", "dyn"], ["numbers", "list(int)"], ["words", "list(string)"],
    ["rows", "list(list(int))"], ["labels", "map(string, string)"], ["sizes", "map(string, int)"], ["main", "Item"], ["items", "list(Item)"],
  ]],
  ["Item", [["name", "string"], ["namespace", "string"], ["port", "int"], ["tags", "list(string)"], ["parts", "list(Part)"]]],
  ["Part", [["id", "int"], ["note", "string"], ["codes", "list(int)"]]],
]);

const ITEM = {
  name: "a",
  namespace: "team-one",
  port: 3,
  tags: ["a", "b"],
  parts: [{ id: 1, note: "12", codes: [1, 2] }],
};

// prettier-ignore
export const SUBJECT: JsonObject = {
  flag: true, count: 2, ratio: 0.5, text: "a,b and a longer tail", blob: "YWJj", wait: "90s", time: "2024-01-02T03:04:05+02:00",
  either: "50%", numbers: [3, 1, 2], words: ["b", "a", "b"], rows: [[1], [], [2, 3]], labels: { a: "1.2.3" }, sizes: { a: 1 },
  main: ITEM, items: [ITEM, { name: "10.0.0.1", port: 0, tags: [], parts: [] }],
};

export function vocabularyAt(root: string, ...more: readonly Readable[]): Vocabulary {
  const below = (holder: string, type: string): Readable[] =>
    (FIELDS.get(type) ?? []).flatMap(([name, one]): Readable[] => [
      [`${holder}.${name}`, one],
      ...below(`${holder}.${name}`, one),
    ]);
  return { readables: [...more, ...below(root, "Root")], fields: FIELDS };
}

const SCALARS: Readonly<Record<string, JsonObject>> = {
  bool: { type: "boolean" },
  int: { type: "integer" },
  double: { type: "number" },
  string: { type: "string" },
  bytes: { type: "string", format: "byte" },
  duration: { type: "string", format: "duration" },
  timestamp: { type: "string", format: "date-time" },
  dyn: { "x-kubernetes-int-or-string": true },
};

/** With `isStrict`, the schema also leaves limits out, and has enums and required fields that SUBJECT may not meet. */
export function schemaOf(random: Random, isStrict: boolean, type = "Root"): JsonObject {
  const limit = (keyword: string, least: number): JsonObject =>
    isStrict && random.percent(12) ? {} : { [keyword]: random.between(least, 10 * least) };
  const [, outer, inner = ""] = /^(list|map)\((?:string, )?(.*)\)$/.exec(type) ?? [];
  if (outer === "list") return { type: "array", items: schemaOf(random, isStrict, inner), ...limit("maxItems", 3) };
  if (outer === "map")
    return { type: "object", additionalProperties: schemaOf(random, isStrict, inner), ...limit("maxProperties", 3) };
  if (type === "string" && isStrict && random.percent(10)) return { type, enum: ["a", "quite a long choice é"] };
  if (/^(string|bytes|dyn)$/.test(type)) return { ...SCALARS[type], ...limit("maxLength", 30) };
  const fields = FIELDS.get(type);
  if (!fields) return SCALARS[type] ?? {};
  return {
    type: "object",
    properties: Object.fromEntries(fields.map(([name, one]) => [name, schemaOf(random, isStrict, one)])),
    required: fields.map(([name]) => name).filter(() => isStrict && random.percent(30)),
  };
}
