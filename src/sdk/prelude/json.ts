// What cannot be done by a value's type alone, because it can contain itself or a callback decides.
import { abort } from "./abort";

type Replacer = ((key: string, value: unknown) => unknown) | readonly (string | number)[] | null | undefined;

/** Tells the compiler that a value is not an array or an object. */
export function asScalar(value: unknown): unknown {
  return value;
}

function hasToJson(value: unknown): value is { toJSON(key: string): unknown } {
  return typeof value === "object" && typeof (value as { toJSON?: unknown } | null)?.toJSON === "function";
}

/** `JSON.stringify(root, replacer, gap)` */
export function stringify(root: unknown, replacer: Replacer, gap: string): string | undefined {
  const allowed = typeof replacer === "object" && replacer !== null ? [...new Set(replacer.map(String))] : undefined;
  function serialize(key: string, given: unknown, indentation: string): string | undefined {
    const own = hasToJson(given) ? given.toJSON(key) : given;
    const value = typeof replacer === "function" ? replacer(key, own) : own;
    if (typeof value === "bigint") throw new TypeError("Do not know how to serialize a BigInt");
    if (typeof value === "function") return undefined;
    if (typeof value !== "object" || value === null) return JSON.stringify(asScalar(value));
    const isArray = Array.isArray(value);
    const [outer, inner] = gap === "" ? ["", ""] : [`\n${indentation}`, `\n${indentation}${gap}`];
    const members = (allowed && !isArray ? allowed : Object.keys(value)).flatMap((name) => {
      const text = serialize(name, (value as Record<string, unknown>)[name], indentation + gap);
      if (isArray) return [text ?? "null"];
      return text === undefined ? [] : [`${JSON.stringify(name)}:${gap === "" ? "" : " "}${text}`];
    });
    const inside = members.length === 0 ? "" : inner + members.join(`,${inner}`) + outer;
    return isArray ? `[${inside}]` : `{${inside}}`;
  }
  return serialize("", root, "");
}

/** `JSON.parse(text, reviver)`, once the text is parsed. */
export function revive(root: unknown, reviver: (key: string, value: unknown) => unknown): unknown {
  function revived(key: string, given: unknown): unknown {
    if (typeof given !== "object" || given === null) return reviver(key, asScalar(given));
    const [items, fields]: [unknown[], Record<string, unknown>] = [[], {}];
    for (const [name, part] of Object.entries(given)) {
      const value = revived(name, part);
      if (Array.isArray(given)) items.push(value === undefined ? abort("a reviver would leave a hole") : value);
      else if (value !== undefined) fields[name] = value;
    }
    return reviver(key, Array.isArray(given) ? items : fields);
  }
  return revived("", root);
}

/** `structuredClone(root)` */
export function clone(root: unknown): unknown {
  const copies = new Map<unknown, unknown>();
  function copy(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return asScalar(value);
    if (value instanceof Date) return new Date(value);
    if (copies.has(value)) return copies.get(value);
    if (Array.isArray(value)) {
      const items: unknown[] = [];
      copies.set(value, items);
      for (const item of Object.values(value)) items.push(copy(item));
      return items;
    }
    const fields: Record<string, unknown> = {};
    copies.set(value, fields);
    for (const [key, part] of Object.entries(value)) fields[key] = copy(part);
    return fields;
  }
  return copy(root);
}
