/** `items.flat(depth)`, for a depth or a nesting that is known only at run time. */
export function flat(items: readonly unknown[], depth: number): unknown[] {
  let flattened = [...items];
  for (let level = 0; level < depth && flattened.some((item) => Array.isArray(item)); level++)
    flattened = flattened.flat();
  return flattened;
}

/** `target.set(source, offset)`, for a typed array. */
export function setItems(target: number[], source: Iterable<number>, offset = 0): void {
  const [items, start] = [[...source], Math.trunc(offset) || 0];
  if (start < 0 || start + items.length > target.length) throw new RangeError("the offset is out of bounds");
  for (const [at, item] of items.entries()) target[start + at] = item;
}

/** The methods that read a hole as `undefined`. Any other, but for a `fill` of the whole array, aborts on a hole. */
const METHODS_THAT_READ_HOLES =
  /^(at|entries|find(Last)?(Index)?|includes|join|keys|to(Reversed|Sorted|Spliced|String)|values|with)$/;

export function acceptsHoles(method: string, argumentCount: number): boolean {
  return METHODS_THAT_READ_HOLES.test(method) || (method === "fill" && argumentCount <= 1);
}
