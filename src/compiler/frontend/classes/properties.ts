// Reads and writes the properties that are more than a field: inherited methods, accessors and static members.
import ts from "typescript";
import { ABSENT, FALSE, fromConstant, literal, TRUE, UNREACHABLE } from "../../../model/ir/constants";
import { type Expr, stringLiteralOf } from "../../../model/ir/expr";
import { stringValues } from "../../../model/ir/types";
import { call } from "../../ir/calls";
import { equals } from "../../ir/logic";
import { shared } from "../../ir/values";
import { refuse } from "../compile-error";
import { writeMember } from "../expressions/assignment";
import { toString } from "../expressions/conversions";
import { hasField, readOwnField } from "../expressions/fields";
import { invoke } from "../expressions/functions";
import { type Layer } from "../expressions/literals";
import { readMember, readOwnMember } from "../expressions/members";
import { ancestorsOf, type Class, classValue, type Keys } from "../state/classes";
import { writeEntry } from "../state/entry-aliases";
import { hasHiddenKeys, isHiddenKey } from "../state/handles";
import { newObject, peek } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { alternativesOf, type Content, isExpr, type Value } from "../state/value";
import { eachShape, possibleKeys } from "./dispatch";
import { isPrivateKey, ITERATOR, isSymbolKey, setterKey, UNDECLARED } from "./keys";
import { homeClass, implicitValue, isStatic, THIS } from "./this";
import { usesProtocol } from "../iterators";
import { builtinIteratorMethod } from "../iterators/list-iterator";

/** One object of a prototype chain. */
interface Holder {
  readonly keys: Keys;
  readonly get: (key: string) => Value;
}

/** Whether a value can be an instance, a class, or an object with an accessor. */
export function hasHiddenProperties(m: Machine, value: Value): boolean {
  return possibleKeys(m, value).some(hasHiddenKeys);
}

/** Whether the object with these keys has a property, or inherits it. */
export function hasProperty(m: Machine, keys: Keys, key: string): boolean {
  return keys.has(key) || ancestorsOf(m.classes.ofInstance(keys)).some(({ prototype }) => prototype.has(key));
}

function holderOf(m: Machine, object: Value, keys: Keys | undefined, site: ts.Node): Holder {
  return { keys: keys ?? new Map(), get: (key) => readOwnMember(m, object, literal(key), site) };
}

function prototypesOf(type: Class | undefined): Holder[] {
  return ancestorsOf(type).map((one) => {
    const keys = new Map<string, Value>([["constructor", classValue(one)], ...one.prototype]);
    return { keys, get: (key) => keys.get(key) ?? ABSENT };
  });
}

function staticsOf(m: Machine, type: Class | undefined, site: ts.Node): Holder[] {
  return ancestorsOf(type).map(({ name, statics }) => {
    const [keys, ...others] = possibleKeys(m, statics);
    // Every class has a name. Without it, the keys are those of a record that is known only at run time.
    if (!keys?.has("name") || others.some((other) => other.size !== keys.size))
      refuse(
        "unsupported-syntax",
        `whether ${name} has its own copy of an inherited static field is not known until run time`,
        "declare the static field in the subclass too",
      );
    return holderOf(m, statics, keys, site);
  });
}

function chainOf(m: Machine, value: Value, keys: Keys | undefined, site: ts.Node): Holder[] {
  const type = m.classes.ofValue(value);
  return type
    ? staticsOf(m, type, site)
    : [holderOf(m, value, keys, site), ...prototypesOf(m.classes.ofInstance(keys))];
}

function find(chain: readonly Holder[], key: string): Holder | undefined {
  return chain.find(({ keys }) => keys.has(key) || keys.has(setterKey(key)));
}

function visibleKeys(chain: readonly Holder[]): string[] {
  return [...new Set(chain.flatMap(({ keys }) => [...keys.keys()]))].filter((key) => !isHiddenKey(key));
}

function refuseUndeclared(keys: Keys | undefined): void {
  if (keys?.has(UNDECLARED))
    refuse(
      "unsupported-syntax",
      "Object.assign() may have given this instance properties that its class does not declare",
      "assign each field by name",
    );
}

/** Branches on which of the names a key is. */
function byName(
  m: Machine,
  given: Expr,
  names: readonly string[],
  use: (name: string) => Value,
  other: () => Value,
): Value {
  const [key, possible] = [shared(given), stringValues(given.type)];
  const candidates = names.filter((name) => possible?.includes(name) ?? true);
  const from = (at: number): Value => {
    const name = candidates[at];
    if (name === undefined) return other();
    if (at + 1 === possible?.length) return use(name);
    return m.branch(
      equals(key, literal(name)),
      () => use(name),
      () => from(at + 1),
    );
  };
  return from(0);
}

/** The names that a key can select in a chain. Only a constant key can be hidden or "constructor". */
function namesFor(key: Expr, chain: readonly Holder[]): string[] {
  const name = stringLiteralOf(key);
  if (name === undefined) return visibleKeys(chain).filter((one) => one !== "constructor");
  return find(chain, name) ? [name] : [];
}

/** What is stored for a property along the prototype chain. A getter is not called. */
export function lookUp(m: Machine, object: Value, key: Expr, site: ts.Node, readOwn: (object: Value) => Value): Value {
  const name = stringLiteralOf(key);
  if (name === ITERATOR && !usesProtocol(m, object)) return builtinIteratorMethod(m, object);
  const isPlain = (keys: Keys): boolean => !hasHiddenKeys(keys) || (name !== undefined && keys.has(name));
  if (possibleKeys(m, object).every(isPlain)) return readOwn(object);
  return eachShape(m, object, (value, keys) => {
    if (!keys) return readOwn(value);
    const chain = chainOf(m, value, keys, site);
    const missing = (): Value => {
      refuseUndeclared(keys);
      return name !== undefined && isPrivateKey(name) ? failed(m, site) : ABSENT;
    };
    // A subclass does not inherit private static members.
    const searched = name !== undefined && isPrivateKey(name) && m.classes.ofValue(value) ? chain.slice(0, 1) : chain;
    const text = toString(m, key, site);
    return byName(m, text, namesFor(text, searched), (one) => find(searched, one)?.get(one) ?? ABSENT, missing);
  });
}

function failed(m: Machine, site: ts.Node): Value {
  m.fail(site);
  return UNREACHABLE;
}

/** The value of a property, given what is stored for it. */
export function throughGetter(m: Machine, found: Value, receiver: Value, site: ts.Node): Value {
  const isGetter = (one: Content): boolean => one.kind === "closure" && ts.isGetAccessor(one.declaration);
  const alternatives = alternativesOf(found);
  if (alternatives.every(isGetter)) return invoke(m, found, [], site, receiver);
  if (!alternatives.some((one) => (isExpr(one) ? m.functionHandles.canBeGetter(one.type) : isGetter(one))))
    return found;
  return m.each(found, (one) => (isGetter(one) ? invoke(m, one, [], site, receiver) : one));
}

function superChain(m: Machine, site: ts.Node): Holder[] {
  const member = ts.findAncestor(
    site,
    (node) => ts.isClassElement(node) || (ts.isObjectLiteralElement(node) && ts.isFunctionLike(node)),
  );
  if (!member || !ts.isClassLike(member.parent))
    return refuse("unsupported-syntax", "`super` compiles only in a class", "name the object");
  const { parent } = homeClass(m);
  return isStatic(member) ? staticsOf(m, parent, site) : prototypesOf(parent);
}

/** `super[key]`. */
export function readSuper(m: Machine, key: Expr, site: ts.Node): Value {
  const chain = superChain(m, site);
  const found = byName(
    m,
    key,
    namesFor(key, chain),
    (name) => find(chain, name)?.get(name) ?? ABSENT,
    () => refuse("unsupported-builtin", "the superclass does not declare this member"),
  );
  return throughGetter(m, found, implicitValue(m, THIS), site);
}

/** `super[key] = value`. */
export function writeSuper(m: Machine, key: Expr, value: Value, site: ts.Node): void {
  writeAlong(m, superChain(m, site), implicitValue(m, THIS), key, value, site);
}

/** `object[key] = value`, for an object that may have hidden properties. */
export function writeProperty(
  m: Machine,
  object: Value,
  key: Expr,
  value: Value,
  site: ts.Node,
  writeOwn: (object: Value) => void,
): void {
  eachShape(m, object, (target, keys) => {
    if (keys) writeAlong(m, chainOf(m, target, keys, site), target, toString(m, key, site), value, site);
    else writeOwn(target);
    return ABSENT;
  });
}

function writeAlong(m: Machine, chain: readonly Holder[], target: Value, key: Expr, value: Value, site: ts.Node): void {
  const write = (name: string): Value => {
    const holder = find(chain, name);
    if (holder?.keys.has(setterKey(name))) return invoke(m, holder.get(setterKey(name)), [value], site, target);
    writeEntry(m, m.classes.ofValue(target)?.statics ?? target, literal(name), value);
    return ABSENT;
  };
  const names =
    stringValues(key.type) ??
    refuse(
      "unsupported-syntax",
      "the name of this property of an instance is not known at compile time",
      "keep such properties in a field that is a Map or a record",
    );
  byName(m, key, names, write, () => UNREACHABLE);
}

/** Whether `key in object` is true because of the prototype chain. */
export function inheritsProperty(m: Machine, object: Value, key: Expr, site: ts.Node): Expr {
  if (!hasHiddenProperties(m, object)) return FALSE;
  const result = eachShape(m, object, (value, keys) => {
    if (!keys) return FALSE;
    refuseUndeclared(keys);
    const names = namesFor(key, chainOf(m, value, keys, site));
    return key.kind === "literal" ? literal(names.length > 0) : call("includes", fromConstant(names), key);
  });
  return peek(m, result);
}

export function requireListableKeys(m: Machine, object: Value): void {
  for (const keys of possibleKeys(m, object)) {
    refuseUndeclared(keys);
    if ([...keys.keys()].some((key) => m.classes.isHandle(key)) && !m.classes.ofInstance(keys))
      refuse("not-data", "the static members of a class cannot be listed", "use an object");
  }
}

/**
 * An object with only the own, enumerable properties of a value, whose getters have been called. Any value that has no
 * hidden properties is returned as it is.
 */
export function plainObject(m: Machine, object: Value, site: ts.Node, keepsSymbols = false): Value {
  if (!hasHiddenProperties(m, object)) return object;
  requireListableKeys(m, object);
  return eachShape(m, object, (value, keys) => {
    if (!keys) return value;
    const listed = [...keys.keys()].filter((key) => !isHiddenKey(key) || (keepsSymbols && isSymbolKey(key)));
    return newObject(listed.map((key) => [key, readMember(m, value, literal(key), site)]));
  });
}

/** `Object.assign`, for a target that has hidden properties. */
export function assignProperties(m: Machine, target: Value, source: Layer, site: ts.Node): void {
  const write = (object: Value, name: string, value: Value): Value => {
    writeMember(m, object, literal(name), value, site);
    return ABSENT;
  };
  if (Array.isArray(source)) {
    for (const [name, value] of source) write(target, name, value);
    return;
  }
  eachShape(m, target, (object, keys) => {
    const chain = chainOf(m, object, keys, site);
    const isWritable = (name: string): boolean => keys?.has(name) ?? false;
    for (const name of visibleKeys(chain).filter((one) => isWritable(one) || find(chain, setterKey(one)))) {
      m.branch(
        hasField(source, literal(name)),
        () => write(object, name, readOwnField(source, literal(name))),
        () => ABSENT,
      );
    }
    return write(object, UNDECLARED, TRUE);
  });
}
