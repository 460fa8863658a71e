// Reading a property of any value: a field, an item, a length or a method.
import type ts from "typescript";
import { call } from "../../ir/calls";
import { ABSENT, FALSE, fromConstant, literal, UNREACHABLE } from "../../../model/ir/constants";
import { type Expr, numberLiteralOf, stringLiteralOf } from "../../../model/ir/expr";
import { and, equals, is, or } from "../../ir/logic";
import { canBe, isOnly, NULLISH_TAGS, NUMBER_TAGS, otherTags, stringValues, type Tag } from "../../../model/ir/types";
import { conditional, narrowed, shared } from "../../ir/values";
import { hasTag, toString } from "./conversions";
import { isFieldNamedLikeMethod, requireRecord } from "./untyped-receivers";
import { readEntry } from "../state/entry-aliases";
import { hasField, readField } from "./fields";
import { contentOf, copyOf, holdsComposites, isMutable, nullishnessOf, peek } from "../state/heap";
import { isBuiltinName, memberOf, type Receiver } from "../builtins";
import type { Machine } from "../state/symbolic-machine";
import { mergeValues } from "../state/merge";
import { refuse } from "../compile-error";
import { isData } from "../state/snapshot";
import { alternativesOf, isExpr, type Ref, type Struct, type Tuple, type Value } from "../state/value";
import { inheritsProperty, lookUp, requireListableKeys, throughGetter } from "../classes/properties";
import { memberOfBuffer } from "../builtins/buffers";
import { isHiddenKey } from "../state/handles";
import { refuseOwnPropertyOfError } from "../exceptions/error-objects";
import { functionMethod } from "./function-methods";
import { noteArrayProperty } from "../regex/matches";

const RECEIVERS: readonly (readonly [Receiver, readonly Tag[]])[] = [
  ["String", ["string"]],
  ["Number", NUMBER_TAGS],
  ["Boolean", ["boolean"]],
  ["Array", ["array"]],
  ["Set", ["set"]],
  ["Map", ["map"]],
];

/** Records that JavaScript throws if the value is undefined or null, and returns it narrowed accordingly. */
export function nonNullish(m: Machine, value: Value, site: ts.Node): Value {
  m.failIf(nullishnessOf(m, value), site);
  const strip = (part: Value): Value => {
    if (isExpr(part)) return isOnly(part.type, ...NULLISH_TAGS) ? UNREACHABLE : narrowed(part, otherTags(NULLISH_TAGS));
    if (part.kind !== "choice") return part;
    const merged = mergeValues(part.test, strip(part.whenTrue), strip(part.whenFalse));
    return merged.kind === "choice" ? { ...merged, name: part.name } : merged;
  };
  return strip(m.narrow(value));
}

/** `object[key]`. `asserted` is the type that TypeScript gives the property at this site. */
export function readMember(m: Machine, given: Value, key: Expr, site: ts.Node, asserted?: ts.Type): Value {
  const object = nonNullish(m, given, site);
  if (key.type.length === 0) return UNREACHABLE;
  const ofBuffer = memberOfBuffer(m, object, key, site);
  if (ofBuffer) return ofBuffer;
  const found = lookUp(m, object, key, site, (holder) => readOwnMember(m, holder, key, site, asserted));
  return throughGetter(m, found, object, site);
}

/** Like `readMember`, but without regard to classes and getters. */
export function readOwnMember(m: Machine, object: Value, key: Expr, site: ts.Node, asserted?: ts.Type): Value {
  const name = stringLiteralOf(key);

  // Compile `(list ?? []).map(…)` as one call, instead of one call for each alternative.
  if (object.kind === "choice" && isData(m.store, object)) {
    const { type } = peek(m, object);
    const receiver = RECEIVERS.find(([, tags]) => isOnly(type, ...tags));
    if (receiver && name !== undefined && !isIndex(name)) return memberOf(m, receiver[0], object, name);
    if (receiver && !holdsComposites(type)) return m.narrow(ofExpr(m, peek(m, object), key, site));
  }
  const isField = name !== undefined && isFieldNamedLikeMethod(name, site) && isUntyped(m, object);
  return m.narrow(
    m.each(object, (value) => {
      const data = isField && isExpr(value) ? shared(peek(m, value)) : undefined;
      if (data && canBe(data.type, "array", "string")) {
        requireRecord(m, data, site, name);
        const other = narrowed(data, otherTags(["array", "string"]));
        return m.branch(
          is(data, "array", "string"),
          () => ABSENT,
          () => ofExpr(m, other, key, site, asserted),
        );
      }
      if (value.kind === "ref") return ofRef(m, value, key, site);
      if (isExpr(value) && m.regions.cellsOf(value.type).length > 0) return ofContainer(m, value, key, site);
      if (isExpr(value)) return ofExpr(m, value, key, site, asserted);
      if (name === undefined) return refuse("unsupported-syntax", "this property's name must be a constant");
      if (value.kind === "regex") return memberOf(m, "RegExp", value, name);
      const label = value.kind === "native" ? value.name : "a function's";
      const member = value.kind === "native" ? value.member?.(name) : undefined;
      return (
        member ??
        functionMethod(m, value, name) ??
        refuse("unsupported-builtin", `${label}${value.kind === "native" ? "." : " "}${name} cannot be compiled`)
      );
    }),
  );
}

function ofRef(m: Machine, ref: Ref, key: Expr, site: ts.Node): Value {
  const content = contentOf(m, ref);
  if (content.kind === "struct") return ofStruct(m, ref, content, toString(m, key, site));
  if (content.kind === "tuple") return ofTuple(m, ref, content, key, site);
  return ofContainer(m, ref, key, site);
}

/** Reads from something that the policy can change, and whose parts are not known individually. */
function ofContainer(m: Machine, ref: Value, key: Expr, site: ts.Node): Value {
  const { type } = peek(m, ref);
  if (type.length === 0) return UNREACHABLE;
  if (isOnly(type, "object")) return readEntry(m, ref, toString(m, key, site));
  const [receiver, name] = [RECEIVERS.find(([, tags]) => isOnly(type, ...tags)), stringLiteralOf(key)];
  return receiver && name !== undefined && !isIndex(name)
    ? memberOf(m, receiver[0], ref, name)
    : ofExpr(m, copyOf(m, ref), key, site);
}

/** Whether a value cannot be replaced by a copy, because it is not data or is still mutable. */
function needsIdentity(m: Machine, value: Value): boolean {
  return (
    !isData(m.store, value) || alternativesOf(value).some((part) => part.kind === "ref" && isMutable(m, part.cell))
  );
}

function ofStruct(m: Machine, ref: Ref, { fields }: Struct, key: Expr): Value {
  const candidates = stringValues(key.type);
  const members = [...fields]
    .filter(([name]) => candidates?.includes(name) ?? true)
    .map(([name, cell]) => [name, m.read(cell) as Value] as const);
  if (key.kind !== "literal" && isData(m.store, ref) && !members.some(([, value]) => needsIdentity(m, value))) {
    return readField(peek(m, ref), key);
  }
  const isCovered = candidates?.length === members.length;
  const sought = shared(key);
  return members.reduceRight<Value>(
    (rest, [name, value]) => mergeValues(equals(sought, literal(name)), value, rest),
    isCovered ? UNREACHABLE : ABSENT,
  );
}

function ofTuple(m: Machine, ref: Ref, { items, extras }: Tuple, key: Expr, site: ts.Node): Value {
  const name = stringLiteralOf(key);
  if (name !== undefined && !isIndex(name)) return extras?.get(name) ?? memberOf(m, "Array", ref, name);
  const position = name === undefined ? numberLiteralOf(key) : Number(name);
  const isFixed = items.every(({ guard }) => !guard);
  if (isFixed && position !== undefined) return items[position]?.value ?? ABSENT;
  if (!isFixed || isData(m.store, ref)) return ofExpr(m, copyOf(m, ref), key, site);
  return items.reduceRight<Value>(
    (rest, { value }, index) => mergeValues(equals(key, literal(index)), value, rest),
    ABSENT,
  );
}

function isIndex(name: string): boolean {
  return /^(0|[1-9]\d*)$/.test(name);
}

/** Whether a value that may be an array can also be an object, as a part of parsed JSON can. */
export function isUntyped(m: Machine, value: Value): boolean {
  return alternativesOf(value).some((one) => isExpr(one) && canBe(peek(m, one).type, "object"));
}

function isIndexText(text: Expr): Expr {
  return call("matches", literal("^(0|[1-9][0-9]*)$"), text);
}

function ofExpr(m: Machine, object: Expr, key: Expr, site: ts.Node, asserted?: ts.Type): Value {
  const name = stringLiteralOf(key);
  if (name === "raw" && isOnly(object.type, "array"))
    refuse("not-data", "the raw strings of a template cannot be stored", "read them in the tag function");
  noteArrayProperty(m, object, name);
  const isPosition = name === undefined ? canBe(key.type, ...NUMBER_TAGS) : isIndex(name);
  const [special] = RECEIVERS.filter(([receiver, tags]) => {
    const isIndexable = receiver === "String" || receiver === "Array";
    return (
      canBe(object.type, ...tags) && (name === undefined || isPosition ? isIndexable : isBuiltinName(receiver, name))
    );
  });
  if (!special)
    return canBe(object.type, "object")
      ? readField(object, toString(m, key, site), asserted)
      : object.type.length > 0
        ? ABSENT
        : UNREACHABLE;

  const [receiver, tags] = special;
  const value = isOnly(object.type, ...tags) ? object : shared(object);
  return m.branch(
    hasTag(value, tags),
    () => {
      const self = narrowed(value, tags);
      if (name !== undefined && !isPosition) return memberOf(m, receiver, self, name);
      return itemAt(self, name === undefined ? key : literal(Number(name)));
    },
    () => ofExpr(m, narrowed(value, otherTags(tags)), key, site, asserted),
  );
}

/** `sequence[key]`, of an array or a string. */
export function itemAt(sequence: Expr, key: Expr): Expr {
  const position = isOnly(key.type, "integer") ? key : shared(key);
  const index = narrowed(position, ["integer"]);
  const item = (at: Expr): Expr =>
    isOnly(sequence.type, "array") ? call("item", sequence, at) : characterAt(sequence, at);
  const byNumber = conditional(is(position, "integer"), canBe(key.type, "integer") ? item(index) : ABSENT, ABSENT);
  if (!canBe(key.type, "string")) return byNumber;
  const text = narrowed(position, ["string"]);
  const isDigits = and(is(position, "string"), isIndexText(text));
  return conditional(isDigits, item(narrowed(call("parseNumber", text), ["integer"])), byNumber);
}

function characterAt(text: Expr, given: Expr): Expr {
  const index = shared(given);
  const character = shared(call("textSlice", text, index, call("add", index, literal(1))));
  const isInside = and(call("lessOrEqual", literal(0), index), call("less", literal(""), character));
  return conditional(isInside, character, ABSENT);
}

/** `key in object`. */
export function hasMember(m: Machine, object: Value, key: Expr, site: ts.Node, throwsOnScalars = true): Expr {
  const canBeRecord = isUntyped(m, object);
  if (!throwsOnScalars) {
    requireListableKeys(m, object);
    refuseOwnPropertyOfError(m, object, key);
  }
  const result = m.each(nonNullish(m, object, site), (value) => {
    const content = contentOf(m, value);
    if (content.kind === "struct") {
      const keys = [...content.fields.keys()].filter((name) => !isHiddenKey(name));
      return call("includes", fromConstant(keys), key);
    }
    const data = shared(peek(m, value));
    const name = stringLiteralOf(key);
    const isPlainName = name !== undefined && !isIndex(name) && !isBuiltinName("Array", name);
    if (throwsOnScalars && !isPlainName && canBe(data.type, "array", "set", "map") && !canBeRecord) {
      refuse("unsupported-syntax", "`in` tests for a property, not for an item", "use includes() or has()");
    }
    if (throwsOnScalars) m.failIf(is(data, "string", "boolean", ...NUMBER_TAGS), site);
    const inObject = and(is(data, "object"), hasField(narrowed(data, ["object"]), key));
    if (isPlainName) return inObject;
    const names = fromConstant(throwsOnScalars ? Object.getOwnPropertyNames(Array.prototype) : ["length"]);
    const inSequence = (tag: Tag, length: "length" | "textLength"): Expr => {
      const isInside = call("less", call("parseNumber", key), call(length, narrowed(data, [tag])));
      return canBe(data.type, tag)
        ? and(is(data, tag), or(call("includes", names, key), and(isIndexText(key), isInside)))
        : FALSE;
    };
    return or(inObject, inSequence("array", "length"), throwsOnScalars ? FALSE : inSequence("string", "textLength"));
  });
  return throwsOnScalars ? or(peek(m, result), inheritsProperty(m, object, key, site)) : peek(m, result);
}
