// Optional values. The planner runs the selections, and `or` and `orValue`.
import { numberIn } from "../comparison";
import { countSteps } from "../doubt";
import { shapedSourceOf } from "../json-values";
import { SECOND } from "../syntax/time";
import { BOOL, INT, listOf, mapOf, optionalOf } from "../types";
import { CelMap, Duration, isList, type List, Optional, Struct, Timestamp, type Value } from "../values";
import { A, B, fail, func, method, only, type Overload, signature } from "./define";
import { FIRST_SECOND } from "./time";

const OPTIONAL = optionalOf(A);
const LIST = listOf(A);
const MAP = mapOf(A, B);

function isZero(value: Value): boolean {
  // To the server, no list or map of a custom resource is a zero value.
  if (shapedSourceOf(value) !== undefined) return false;
  if (isList(value) || value instanceof Uint8Array) return value.length === 0;
  if (value instanceof CelMap) return value.keys().length === 0;
  if (value instanceof Struct) return value.fields.size === 0;
  if (value instanceof Duration) return value.nanos === 0n;
  if (value instanceof Timestamp) return value.nanos === FIRST_SECOND * SECOND;
  return value === null || value === false || value === "" || Number(numberIn(value)) === 0;
}

function unwrap(optionals: List): List {
  countSteps(optionals.length);
  return optionals
    .map((item) => (item instanceof Optional ? item.value : fail("an item is not an optional")))
    .filter((value) => value !== undefined);
}

export function optionalFunctions(): Overload[] {
  return [
    func("optional.of", [A], OPTIONAL, (value) => new Optional(value)),
    func("optional.ofNonZeroValue", [A], OPTIONAL, (value) => (isZero(value) ? Optional.NONE : new Optional(value))),
    func("optional.none", [], OPTIONAL, () => Optional.NONE),
    method("value", [OPTIONAL], A, ({ value }) => (value === undefined ? fail("an optional has no value") : value)),
    method("hasValue", [OPTIONAL], BOOL, ({ value }) => value !== undefined),
    { ...signature("or", [OPTIONAL, OPTIONAL], OPTIONAL), isMethod: true },
    { ...signature("orValue", [OPTIONAL, A], A), isMethod: true },
    signature("_[?_]", [LIST, INT], OPTIONAL),
    signature("_[?_]", [optionalOf(LIST), INT], OPTIONAL),
    signature("_[?_]", [MAP, A], optionalOf(B)),
    signature("_[?_]", [optionalOf(MAP), A], optionalOf(B)),
    signature("_[_]", [optionalOf(LIST), INT], OPTIONAL),
    signature("_[_]", [optionalOf(MAP), A], optionalOf(B)),
    ...only({ feature: "optionalLists" }, [
      method("first", [LIST], OPTIONAL, (items) => new Optional(items[0])),
      method("last", [LIST], OPTIONAL, (items) => new Optional(items.at(-1))),
      func("optional.unwrap", [listOf(OPTIONAL)], LIST, unwrap),
      method("unwrapOpt", [listOf(OPTIONAL)], LIST, unwrap),
    ]),
  ];
}
