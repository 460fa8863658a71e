// Checks of one field. `path` is where the holder stands in the object, as the message gives it.
// A required field that is not set is left to the schema check.
import type { Context, LabelSelector } from "gatewright";
import { selectorFaults } from "./selectors";

export type Deny = Context<unknown, unknown>["deny"];

/** Nothing for a good value, and otherwise the rest of a sentence that starts with the value. */
export type FaultOf<Value> = (value: Value) => string | undefined;

/** For a field in which only absence means "not set". */
export function checkValue<Key extends string, Value extends string | number>(
  deny: Deny,
  path: string,
  holder: Partial<Record<Key, Value>> | undefined,
  key: Key,
  faultOf: FaultOf<Value>,
): void {
  const value = holder?.[key];
  if (value === undefined) return;
  const fault = faultOf(value);
  if (fault !== undefined) deny(`${path}.${key} ${shown(value)} ${fault}`, holder, key);
}

/** For a field in which the API server also reads "" as "not set". */
export function checkText<Key extends string>(
  deny: Deny,
  path: string,
  holder: Partial<Record<Key, string>> | undefined,
  key: Key,
  faultOf: FaultOf<string>,
): void {
  if (holder?.[key] !== "") checkValue(deny, path, holder, key, faultOf);
}

/** For a field in which the API server also reads 0 as "not set". */
export function checkNumber<Key extends string>(
  deny: Deny,
  path: string,
  holder: Partial<Record<Key, number>> | undefined,
  key: Key,
  faultOf: FaultOf<number>,
): void {
  if (holder?.[key] !== 0) checkValue(deny, path, holder, key, faultOf);
}

/** Here `path` is that of the list itself. */
export function checkItems(deny: Deny, path: string, items: string[] | undefined, faultOf: FaultOf<string>): void {
  for (const [index, item] of (items ?? []).entries()) {
    const fault = faultOf(item);
    if (fault !== undefined) deny(`${path}[${index}] "${item}" ${fault}`, items, index);
  }
}

/** Here `path` is that of the selector itself. */
export function checkSelector(deny: Deny, path: string, selector: LabelSelector | undefined): void {
  for (const fault of selectorFaults(selector)) deny(`${path} ${fault}`, selector);
}

/** Here `path` is that of the list itself. */
export function checkLength(deny: Deny, path: string, items: unknown[] | undefined, most: number): void {
  const { length } = items ?? [];
  if (length > most) deny(`${path} has ${length} items; use at most ${most}`, items);
}

/** Denies each item that an earlier one equals, and judges the others. Here `path` is that of the list itself. */
export function checkDistinctItems(
  deny: Deny,
  path: string,
  items: string[] | undefined,
  faultOf: FaultOf<string>,
): void {
  for (const [index, item] of (items ?? []).entries()) {
    const fault = isRepeat(items ?? [], index) ? "is there twice; remove one" : faultOf(item);
    if (fault !== undefined) deny(`${path}[${index}] "${item}" ${fault}`, items, index);
  }
}

/** Not empty, but only white space. */
export function isBlank(text: string | undefined): boolean {
  return /^\s+$/.test(text ?? "");
}

export function shown(value: string | number): string {
  return typeof value === "string" ? `"${value}"` : `${value}`;
}

export function negativeFault(count: number): string | undefined {
  return count < 0 ? "is negative; use 0 or more" : undefined;
}

export function belowOneFault(count: number): string | undefined {
  return count < 1 ? "is too small; use 1 or more" : undefined;
}

export function outside(least: number, most: number): FaultOf<number> {
  return (count) => (count < least || count > most ? `is out of range; use ${least} to ${most}` : undefined);
}

export function noneOf(choices: readonly string[]): FaultOf<string> {
  return (text) => (choices.includes(text) ? undefined : `is not supported; use one of ${choices.join(", ")}`);
}

/** Whether an earlier item is the same. A `Set` would be linear in Node, but Rego and CEL would build it for each item. */
export function isRepeat(items: string[], index: number): boolean {
  return items.indexOf(items[index] ?? "") < index;
}
