/**
 * Copies plain data so that equal parts become one object. Policies read many of the same fields, so this makes the
 * cache faster to decode.
 */
export function internEqualParts<T>(data: T): T {
  const byContent = new Map<string, object>();
  const ids = new Map<unknown, number>();

  function contentKey(part: unknown): string {
    if (typeof part === "string") return JSON.stringify(part);
    return ids.has(part) ? `#${String(ids.get(part))}` : Object.is(part, -0) ? "-0" : String(part);
  }

  function intern(part: unknown): unknown {
    if (typeof part !== "object" || part === null) return part;
    const shape = part instanceof Map ? "map" : Array.isArray(part) ? "list" : "record";
    const written: [unknown, unknown][] = part instanceof Map ? [...part] : Object.entries(part);
    const entries = written.map(([key, value]) => [key, intern(value)] as const);
    const content = shape + entries.flat().map(contentKey).join();
    const known = byContent.get(content);
    if (known) return known;

    const copy = {
      map: new Map(entries),
      list: entries.map(([, value]) => value),
      record: Object.fromEntries(entries) as object,
    }[shape];
    byContent.set(content, copy);
    ids.set(copy, ids.size);
    return copy;
  }
  return intern(data) as T;
}
