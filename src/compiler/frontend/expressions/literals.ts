// Array and object literals.
import ts from "typescript";
import { withoutPosition } from "../state/identity";
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { ABSENT, list, literal, record } from "../../../model/ir/constants";
import { argumentsOf, type Expr, isEmpty, operand, stringLiteralOf } from "../../../model/ir/expr";
import { canBe, closedFields, otherTags } from "../../../model/ir/types";
import { field, shared } from "../../ir/values";
import { byTag, toString } from "./conversions";
import { evaluate } from ".";
import { canHoldUndefined, hasInput } from "./fields";
import { allocate, contentOf, copyOf, newObject, peek, stored } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { withLocation, refuse, refuseAt } from "../compile-error";
import { arrayFrom, spreadOf } from "../loops/sequences";
import { type Argument, Cell, type Ref, type Value } from "../state/value";
import { createdAt } from "../state/allocation-sites";
import { byLiteral } from "../state/closed-records";
import { privateKey, SERIAL, setterKey, symbolKey } from "../classes/keys";
import { plainObject } from "../classes/properties";

export function evaluateArguments(m: Machine, nodes: readonly ts.Expression[]): Argument[] {
  return nodes.flatMap((node) => {
    if (ts.isOmittedExpression(node)) refuse("unsupported-syntax", "an array cannot have holes", "write `undefined`");
    return ts.isSpreadElement(node)
      ? withLocation(node, () => spreadOf(m, evaluate(m, node.expression), node.expression))
      : [evaluate(m, node)];
  });
}

export function arrayLiteral(m: Machine, { elements }: ts.ArrayLiteralExpression): Value {
  return arrayFrom(m, evaluateArguments(m, elements));
}

export function propertyKey(m: Machine, name: ts.PropertyName): Expr {
  if (ts.isComputedPropertyName(name)) return toString(m, computedKey(m, name.expression), name);
  return literal(ts.isPrivateIdentifier(name) ? privateKey(name) : name.text);
}

/** What is between the brackets of `object[key]`. */
export function computedKey(m: Machine, key: ts.Expression): Expr {
  const symbol = symbolKey(key);
  return symbol === undefined ? peek(m, evaluate(m, key)) : literal(symbol);
}

/** One part of an object literal: either fields with known names, or an object that is known only at run time. */
export type Layer = Expr | (readonly [string, Value])[];

export function objectLiteral(m: Machine, node: ts.ObjectLiteralExpression): Value {
  const { properties } = node;
  const layers = properties.map((property) => withLocation(property, () => layerOf(m, property)));
  const isOfModule = m.isLoading && m.firstRepeatedCell === Infinity;
  if (isOfModule && m.fallbacks.has("identity", node)) layers.push([[SERIAL, literal(m.classes.nextSerial++)]]);
  // A region records the order of the keys only for layers, and two literals may differ in nothing else.
  const isInRegion = m.fallbacks.has("handle", node);
  const object = properties.some(ts.isAccessor) ? withAccessors(properties, layers) : objectFrom(m, layers, isInRegion);
  if (isOfModule) m.moduleSites.set(object.cell, node);
  return object;
}

/** Each accessor gets both a getter's and a setter's key, so that the keys show which objects have one. */
function withAccessors(properties: readonly ts.ObjectLiteralElementLike[], layers: readonly Layer[]): Ref {
  const fields = new Map<string, Value>();
  for (const [index, layer] of layers.entries()) {
    if (!Array.isArray(layer))
      refuse("unsupported-syntax", "an object with an accessor must have constant keys", "use a method");
    const property = properties[index];
    for (const [key, value] of layer) {
      if (property && ts.isAccessor(property) && !fields.has(setterKey(key)))
        fields.set(key, ABSENT).set(setterKey(key), ABSENT);
      fields.set(property && ts.isSetAccessor(property) ? setterKey(key) : key, value);
    }
  }
  return newObject(fields);
}

/** A new object in which the fields of each layer override those of the earlier layers. */
export function objectFrom(m: Machine, all: readonly Layer[], keepsLayers = true): Ref {
  const layers: Layer[] = [];
  for (const layer of all) {
    const last = layers.at(-1);
    if (Array.isArray(last) && Array.isArray(layer)) last.push(...layer);
    else layers.push(Array.isArray(layer) ? [...layer] : layer);
  }
  const [first = [], second] = layers;
  if (Array.isArray(first) && !second) return newObject(first);

  const objects = layers.map((layer) =>
    Array.isArray(layer) ? record(layer.map(([key, value]) => [key, stored(m, value)])) : layer,
  );
  return allocate((keepsLayers ? undefined : asLiterals(objects)) ?? objects.reduce(mergeLayers));
}

const MAX_LITERALS = 4;

/** Spreading one of a few object literals gives one of a few literals too, whose type is precise and cannot nest. */
function asLiterals(layers: readonly Expr[]): Expr | undefined {
  const [spread, other] = layers.filter(({ kind }) => kind !== "record");
  if (!spread || other || layers.length === 1 || spread.type.length > MAX_LITERALS) return undefined;
  const fixed = new Map(
    layers.map((layer) => [
      layer,
      layer.kind === "record"
        ? layer.keys.map((key, at) => [key, shared(operand(layer.values, at))] as const)
        : undefined,
    ]),
  );
  return byLiteral(spread, (object, fields) =>
    record(
      layers.flatMap(
        (layer) =>
          fixed.get(layer) ?? [...fields].map(([key, type]) => [key, field(object, literal(key), type)] as const),
      ),
    ),
  );
}

function mergeLayers(under: Expr, over: Expr): Expr {
  if (isEmpty(under) || !hasInput(over.type)) return isEmpty(under) ? over : call("merge", under, over);
  const [lower, upper] = argumentsOf(over, "merge") ?? [];
  if (lower && upper) return call("merge", mergeLayers(under, lower), upper);
  if (canHoldUndefined(over.type))
    refuse("key-order", "cannot tell a missing field from an undefined one", "spread the parts one by one");
  // A null in the input counts as absent, so it must not override a field.
  return call("merge", under, call("withoutNulls", over));
}

function layerOf(m: Machine, property: ts.ObjectLiteralElementLike): Layer {
  if (ts.isSpreadAssignment(property)) return spreadLayer(m, evaluate(m, property.expression), property);
  const key = propertyKey(m, property.name);
  const name = stringLiteralOf(key);
  if (name === "__proto__" && !ts.isComputedPropertyName(property.name))
    refuseAt(property.name, "unsupported-syntax", "this would set a prototype");
  const value: Value =
    ts.isMethodDeclaration(property) || ts.isAccessor(property)
      ? createdAt(m, property, { kind: "closure", declaration: property, env: m.env }, Cell.latest)
      : evaluate(m, ts.isPropertyAssignment(property) ? property.initializer : property.name);
  return name === undefined ? call("fromEntries", list([list([key, stored(m, value)])])) : [[name, value]];
}

export function spreadLayer(m: Machine, given: Value, site: ts.Node): Layer {
  const value = plainObject(m, given, site, true);
  const content = contentOf(m, value);
  if (content.kind === "struct") return [...content.fields].map(([key, cell]) => [key, m.read(cell) as Value]);
  const spread = shared(copyOf(m, value));
  if (!canBe(spread.type, "object") && canBe(spread.type, "array", "set", "map")) {
    refuse("unsupported-syntax", "only an object can be spread into an object", "use Object.fromEntries()");
  }
  const object = byTag(spread, [
    // Only a value of unknown type gets here as an array or a string.
    [canBe(spread.type, "object") ? ["array", "string"] : [], (sequence): Expr => indexedFields(m, sequence, site)],
    [otherTags(["object"]), (): Expr => record([])],
    [["object"], (present): Expr => present],
  ]);
  const fields = closedFields(object.type);
  return fields ? [...fields].map(([key, type]) => [key, field(object, literal(key), type)]) : withoutPosition(object);
}

function indexedFields(m: Machine, sequence: Expr, site: ts.Node): Expr {
  const items = byTag(sequence, [
    [["array"], (array): Expr => array],
    [["string"], (text): Expr => call("codePoints", text)],
  ]);
  return call(
    "fromEntries",
    mapped(items, (item, index) => list([toString(m, index, site), item])),
  );
}
