// Converts plain data, such as a compiled policy, to JSON text and back. Sharing and cycles are preserved.

/** The text is a table in which the root comes first. An array, map or record refers to its parts by their rows. */
type Row = null | boolean | number | string | readonly [kind: Kind, ...parts: number[]];

type Kind = "array" | "map" | "record";

/** The values that JSON lacks. Like those in `externals`, they have negative row numbers. */
const NOT_IN_JSON: readonly unknown[] = [undefined, NaN, Infinity, -Infinity];

/**
 * Throws if the data holds a function or an instance of a class other than Map. The strings in `externals` are stored
 * by their positions, so that `deserialize` can supply others, such as the same files' paths in another folder.
 */
export function serialize(data: object, externals: readonly string[] = []): string {
  const rows = new Map<unknown, number>([...NOT_IN_JSON, ...externals].map((value, index) => [value, -1 - index]));
  const values: unknown[] = [];
  function rowOf(value: unknown): number {
    const row = rows.get(value) ?? values.push(value) - 1;
    rows.set(value, row);
    return row;
  }

  rowOf(data);
  const table: Row[] = [];
  // The list grows while it is traversed.
  for (const value of values) {
    if (value === null || typeof value === "string" || typeof value === "number" || typeof value === "boolean") {
      table.push(value);
    } else {
      const [kind, parts] = partsOf(value);
      table.push([kind, ...parts.map(rowOf)]);
    }
  }
  return JSON.stringify(table);
}

function partsOf(value: unknown): [Kind, unknown[]] {
  if (Array.isArray(value)) return ["array", value];
  if (value instanceof Map) return ["map", [...(value as Map<unknown, unknown>)].flat()];
  const prototype: unknown = Object.getPrototypeOf(value);
  if (typeof value === "object" && value !== null && (prototype === null || Object.getPrototypeOf(prototype) === null))
    return ["record", Object.entries(value).flat()];
  throw new Error("only plain data can be serialized");
}

export function deserialize(text: string, externals: readonly string[] = []): unknown {
  const table = JSON.parse(text) as Row[];
  const outside = [...NOT_IN_JSON, ...externals];
  // Every object exists before any is filled, because a part may come later in the table than its holder, or earlier.
  const values = table.map((row): unknown => {
    if (typeof row !== "object" || row === null) return row;
    return row[0] === "array" ? [] : row[0] === "map" ? new Map() : {};
  });
  const valueAt = (row: unknown): unknown =>
    (row as number) < 0 ? outside[-1 - (row as number)] : values[row as number];
  table.forEach((row, index) => {
    if (typeof row === "object" && row !== null) fill(values[index] as object, row, valueAt);
  });
  return values[0];
}

/** This runs mostly before V8 has optimized it, when indexing is several times faster than iterators and destructuring. */
function fill(holder: object, row: readonly unknown[], valueAt: (row: unknown) => unknown): void {
  if (Array.isArray(holder)) {
    for (let at = 1; at < row.length; at++) holder.push(valueAt(row[at]));
    return;
  }
  for (let at = 1; at < row.length; at += 2) {
    const key = valueAt(row[at]);
    const value = valueAt(row[at + 1]);
    if (holder instanceof Map) holder.set(key, value);
    else if (key !== "__proto__") (holder as Record<string, unknown>)[key as string] = value;
    else Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });
  }
}
