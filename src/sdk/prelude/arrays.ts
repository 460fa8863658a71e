import { isEnclosing } from "./primitives";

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

/** The order of a Float64Array, in which NaN comes last. */
export function compareFloats(a: number, b: number): number {
  return a < b ? -1 : a > b ? 1 : Number(Number.isNaN(a)) - Number(Number.isNaN(b));
}

/** `String(value)`, for arrays that nest without bound. One that contains itself is empty there. */
export function nestedText(value: unknown, outer: readonly unknown[] = []): string {
  if (!Array.isArray(value)) return String(value);
  if (outer.some((one) => isEnclosing(one, value))) return "";
  return value.map((item) => (item === undefined || item === null ? "" : nestedText(item, [...outer, value]))).join();
}

/** The methods that read a hole as `undefined`. Any other, but for a `fill` of the whole array, aborts on a hole. */
const METHODS_THAT_READ_HOLES =
  /^(at|entries|find(Last)?(Index)?|includes|join|keys|to(Reversed|Sorted|Spliced|String)|values|with)$/;

export function acceptsHoles(method: string, argumentCount: number): boolean {
  return METHODS_THAT_READ_HOLES.test(method) || (method === "fill" && argumentCount <= 1);
}
