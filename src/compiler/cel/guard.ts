// Checks the types of fields that the API server has not validated. src/engines/reference/guard.ts does the same.
import { expectedType } from "../../model/ir/guards";
import type { JsonType, Reads } from "../../model/ir/program";
import { inexpressible } from "./lowering";
import { bind, mapped, mappedEntries } from "./macros";
import { INDEX, ITEM } from "./names";
import { asDouble, isIntegral, matches } from "./numbers";
import { joined } from "./strings";
import { and, call, equals, fromJson, isIn, method, not, NULL, or, type Term, ternary, string, tryAt } from "./syntax";
import { isConstant } from "./terms";
import { hasType, isNumber } from "./type-tests";

const NOTHING = string("");
const CEL_TYPES: Readonly<Record<Exclude<JsonType, "number">, string>> = {
  string: "string",
  boolean: "bool",
  array: "list",
  object: "map",
};

/** One message line for each type mismatch inside a value. The parts of `path` concatenate to the value's path. */
export function mismatchesIn(value: Term, reads: Reads, path: readonly Term[]): Term {
  const { element, fields, rest, restKeys, arms, repeats } = reads;
  if (repeats) inexpressible("it reads a type that contains itself");
  const ofFields = (members: Iterable<readonly [string, Reads]>): Term[] =>
    [...members].map(([key, member]) =>
      mismatchesOf(tryAt(value, string(key)), member, [...path, string(stepText(key, path))]),
    );
  const inObject = [
    ...ofFields(fields),
    ...(rest && restKeys !== "all" ? ofFields(restKeys.map((key) => [key, rest])) : []),
    ...(rest && restKeys === "all" ? [mismatchesInOtherKeys(value, rest, [...fields.keys()], path)] : []),
    arms.reduceRight(
      (otherwise, { key, values, reads: arm }) =>
        ternary(isIn(tryAt(value, string(key)), fromJson(values)), lines(ofFields(arm.fields)), otherwise),
      NOTHING,
    ),
  ];
  const inArray =
    element &&
    mapped(value, [INDEX, ITEM], (item, index) =>
      mismatchesOf(item, element, [...path, string("["), call("string", "string", index), string("]")]),
    );
  return lines([
    onlyIf(hasType(value, "map"), lines(inObject)),
    inArray ? onlyIf(hasType(value, "list"), method(inArray, "join", "string")) : NOTHING,
  ]);
}

function mismatchesInOtherKeys(value: Term, reads: Reads, known: readonly string[], path: readonly Term[]): Term {
  const found = mappedEntries(value, (entry, key) => {
    const step = ternary(
      matches(key, String.raw`^[A-Za-z_]\w*$`),
      joined([string(path.length > 0 ? "." : ""), key]),
      joined([string('["'), key, string('"]')]),
    );
    return { test: not(isIn(key, fromJson(known))), value: mismatchesOf(entry, reads, [...path, step]) };
  });
  return method(found, "join", "string");
}

function mismatchesOf(found: Term, reads: Reads, path: readonly Term[]): Term {
  if (reads.types.length === 0) return NOTHING;
  const message = (wanted: string): Term => joined([string("\nmalformed: "), ...path, string(` must be ${wanted}`)]);
  return bind("found", found, (value) => {
    const fits = or(
      ...reads.types.map((type) => (type === "number" ? isNumber(value) : hasType(value, CEL_TYPES[type]))),
    );
    const inside = mismatchesIn(value, reads, path);
    const whenFits = reads.whole
      ? ternary(and(hasType(value, "double"), not(isIntegral(asDouble(value)))), message("integer"), inside)
      : inside;
    const checked = ternary(fits, whenFits, message(expectedType(reads).replace("integer", "number")));
    return reads.absence === "malformed" ? checked : ternary(equals(value, NULL), NOTHING, checked);
  });
}

function stepText(key: string, above: readonly Term[]): string {
  return /^[A-Za-z_]\w*$/.test(key) ? `${above.length > 0 ? "." : ""}${key}` : `["${key}"]`;
}

function onlyIf(test: Term, messages: Term): Term {
  return isConstant(messages, "") ? NOTHING : ternary(test, messages, NOTHING);
}

export function lines(parts: readonly Term[]): Term {
  return joined(parts.filter((part) => !isConstant(part, "")));
}
