import { asScalar } from "./prelude/json";

export interface WalkEntry {
  /** The keys and indexes that lead from the root to the value. */
  path: (string | number)[];
  value: unknown;
}

function isComposite(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/**
 * Whether two values have the same contents, at any depth. The order of an object's keys does not matter, and a field
 * that is `undefined` counts as missing.
 */
export function deepEqual(a: unknown, b: unknown): boolean {
  if (!isComposite(a) || !isComposite(b))
    return !isComposite(a) && !isComposite(b) && Object.is(withoutSign(a), withoutSign(b));
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  const [keys, otherKeys] = [presentKeys(a), presentKeys(b)];
  return keys.length === otherKeys.length && keys.every((key) => otherKeys.includes(key) && deepEqual(a[key], b[key]));
}

function withoutSign(scalar: unknown): unknown {
  return scalar === 0 ? 0 : asScalar(scalar);
}

function presentKeys(holder: Record<string, unknown>): string[] {
  return Object.keys(holder).filter((key) => Array.isArray(holder) || holder[key] !== undefined);
}

/** Lists a value and everything in it. An array or object comes before its parts, which keep their order. */
export function walk(root: unknown): WalkEntry[] {
  return entriesAt([], root);
}

function entriesAt(path: (string | number)[], value: unknown): WalkEntry[] {
  const parts = isComposite(value)
    ? Object.entries(value).flatMap(([key, part], index) =>
        entriesAt([...path, Array.isArray(value) ? index : key], part),
      )
    : [];
  return [{ path, value }, ...parts];
}
