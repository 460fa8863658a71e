// Checks of one field. `holder` is the object that has the field, and `path` is its field path, for messages.
// A required field that is not set is left to the schema check.
import type { Context, LabelSelector } from "gatewright";
import { selectorErrors } from "./selectors";

export type Deny = Context<unknown, unknown>["deny"];

/** Returns undefined for a valid value, and otherwise the rest of a sentence that starts with the value. */
export type Validator<Value> = (value: Value) => string | undefined;

/** For a field in which only absence means "not set". */
export function checkValue<Key extends string, Value extends string | number>(
  deny: Deny,
  path: string,
  holder: Partial<Record<Key, Value>> | undefined,
  key: Key,
  validate: Validator<Value>,
): void {
  const value = holder?.[key];
  if (value === undefined) return;
  const error = validate(value);
  if (error !== undefined) deny(`${path}.${key} ${formatValue(value)} ${error}`, holder, key);
}

/** For a field in which the API server also reads "" as "not set". */
export function checkString<Key extends string>(
  deny: Deny,
  path: string,
  holder: Partial<Record<Key, string>> | undefined,
  key: Key,
  validate: Validator<string>,
): void {
  if (holder?.[key] !== "") checkValue(deny, path, holder, key, validate);
}

/** For a field in which the API server also reads 0 as "not set". */
export function checkNumber<Key extends string>(
  deny: Deny,
  path: string,
  holder: Partial<Record<Key, number>> | undefined,
  key: Key,
  validate: Validator<number>,
): void {
  if (holder?.[key] !== 0) checkValue(deny, path, holder, key, validate);
}

/** `path` is the field path of the list. */
export function checkItems(deny: Deny, path: string, items: string[] | undefined, validate: Validator<string>): void {
  for (const [index, item] of (items ?? []).entries()) {
    const error = validate(item);
    if (error !== undefined) deny(`${path}[${index}] "${item}" ${error}`, items, index);
  }
}

/** `path` is the field path of the selector. */
export function checkSelector(deny: Deny, path: string, selector: LabelSelector | undefined): void {
  for (const error of selectorErrors(selector)) deny(`${path} ${error}`, selector);
}

/** `path` is the field path of the list. */
export function checkLength(deny: Deny, path: string, items: unknown[] | undefined, maximum: number): void {
  const { length } = items ?? [];
  if (length > maximum) deny(`${path} has ${length} items; use at most ${maximum}`, items);
}

/** Denies each item that repeats an earlier one, and validates the others. `path` is the field path of the list. */
export function checkDistinctItems(
  deny: Deny,
  path: string,
  items: string[] | undefined,
  validate: Validator<string>,
): void {
  for (const [index, item] of (items ?? []).entries()) {
    const error = isRepeat(items ?? [], index) ? "is there twice; remove one" : validate(item);
    if (error !== undefined) deny(`${path}[${index}] "${item}" ${error}`, items, index);
  }
}

/** Whether the string consists of white space and is not empty. */
export function isBlank(text: string | undefined): boolean {
  return /^\s+$/.test(text ?? "");
}

export function formatValue(value: string | number): string {
  return typeof value === "string" ? `"${value}"` : `${value}`;
}

export function negativeError(count: number): string | undefined {
  return count < 0 ? "is negative; use 0 or more" : undefined;
}

export function belowOneError(count: number): string | undefined {
  return count < 1 ? "is too small; use 1 or more" : undefined;
}

export function outside(minimum: number, maximum: number): Validator<number> {
  return (count) => (count < minimum || count > maximum ? `is out of range; use ${minimum} to ${maximum}` : undefined);
}

export function noneOf(choices: readonly string[]): Validator<string> {
  return (text) => (choices.includes(text) ? undefined : `is not supported; use one of ${choices.join(", ")}`);
}

/** Whether an earlier item is the same. A `Set` would be linear in Node, but Rego and CEL would build it for each item. */
export function isRepeat(items: string[], index: number): boolean {
  return items.indexOf(items[index] ?? "") < index;
}
