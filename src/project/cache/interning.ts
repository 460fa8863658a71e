/** A copy of plain data in which equal parts are one object. Policies read much the same fields, so it decodes faster. */
export function withEqualPartsShared<T>(data: T): T {
  const byContent = new Map<string, object>();
  const numbers = new Map<unknown, number>();

  function keyOf(part: unknown): string {
    if (typeof part === "string") return JSON.stringify(part);
    return numbers.has(part) ? `#${String(numbers.get(part))}` : Object.is(part, -0) ? "-0" : String(part);
  }

  function shared(part: unknown): unknown {
    if (typeof part !== "object" || part === null) return part;
    const shape = part instanceof Map ? "map" : Array.isArray(part) ? "list" : "record";
    const written: [unknown, unknown][] = part instanceof Map ? [...part] : Object.entries(part);
    const entries = written.map(([key, value]) => [key, shared(value)] as const);
    const content = shape + entries.flat().map(keyOf).join();
    const known = byContent.get(content);
    if (known) return known;

    const copy = {
      map: new Map(entries),
      list: entries.map(([, value]) => value),
      record: Object.fromEntries(entries) as object,
    }[shape];
    byContent.set(content, copy);
    numbers.set(copy, numbers.size);
    return copy;
  }
  return shared(data) as T;
}
