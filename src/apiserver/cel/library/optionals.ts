import { type CelFunc, celFunc, type CelInput, celList, type CelMap, celMethod, type CelValue } from "@bufbuild/cel";
import { BOOL, DYN, fail, LIST, MAP, Opaque, STRING } from "./define";

/** An optional is represented as a list of zero values or one. */
export const OPTIONAL = new Opaque<readonly CelValue[]>("optional", (held) => held);

export function optional(value: CelInput | undefined): CelMap {
  return OPTIONAL.wrap(value === undefined ? [] : [...celList([value])]);
}

function isZero(value: CelValue): boolean {
  if (value instanceof Uint8Array) return value.length === 0;
  return typeof value === "object" && value !== null ? "size" in value && value.size === 0 : !value;
}

export const optionals: CelFunc[] = [
  celFunc("optional.of", [DYN], DYN, optional),
  celFunc("optional.none", [], DYN, () => optional(undefined)),
  celFunc("optional.ofNonZeroValue", [DYN], DYN, (value) => optional(isZero(value) ? undefined : value)),
  celFunc("optional.unwrap", [LIST], LIST, (list) => [...list].flatMap((item) => OPTIONAL.unwrap(item))),
  ...OPTIONAL.methods({
    hasValue: (held) => held.length > 0,
    value: ([value]) => (value === undefined ? fail("an optional has no value") : value),
  }),
  celMethod("first", LIST, [], DYN, function () {
    return optional(this.get(0));
  }),
  celMethod("last", LIST, [], DYN, function () {
    return optional(this.get(this.size - 1));
  }),
  // On the server, `or` and `orValue` of a value that is no optional give that value.
  celFunc("__isNone", [DYN], BOOL, (value) => OPTIONAL.peek(value)?.length === 0),
  celFunc("__unwrapped", [DYN], DYN, (value) => (OPTIONAL.peek(value) ?? [value])[0] ?? null),
  celFunc("__present", [DYN], LIST, (value) => OPTIONAL.unwrap(value)),
  celFunc("__entry", [STRING, DYN], MAP, (key, value) => new Map(OPTIONAL.unwrap(value).map((held) => [key, held]))),
];
