// Array and object literals.
import ts from "typescript";
import { call } from "../../ir/calls";
import { list, literal, record } from "../../../model/ir/constants";
import { argumentsOf, type Expr, isEmpty, stringLiteralOf } from "../../../model/ir/expr";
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
  return ts.isComputedPropertyName(name)
    ? toString(m, peek(m, evaluate(m, name.expression)), name)
    : literal(name.text);
}

/** One part of an object literal: either fields with known names, or an object that is known only at run time. */
type Layer = Expr | (readonly [string, Value])[];

export function objectLiteral(m: Machine, { properties }: ts.ObjectLiteralExpression): Value {
  return objectFrom(
    m,
    properties.map((property) => withLocation(property, () => layerOf(m, property))),
  );
}

/** A new object in which the fields of each layer override those of the earlier layers. */
export function objectFrom(m: Machine, all: readonly Layer[]): Ref {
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
  return allocate(objects.reduce(mergeLayers));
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
  if (ts.isSpreadAssignment(property)) return spreadLayer(m, evaluate(m, property.expression));
  if (ts.isAccessor(property)) refuse("unsupported-syntax", "a getter or setter cannot be compiled", "use a function");
  const key = propertyKey(m, property.name);
  const name = stringLiteralOf(key);
  if (name === "__proto__" && !ts.isComputedPropertyName(property.name))
    refuseAt(property.name, "unsupported-syntax", "this would set a prototype");
  const value: Value = ts.isMethodDeclaration(property)
    ? createdAt(m, property, { kind: "closure", declaration: property, env: m.env }, Cell.latest)
    : evaluate(m, ts.isPropertyAssignment(property) ? property.initializer : property.name);
  return name === undefined ? call("fromEntries", list([list([key, stored(m, value)])])) : [[name, value]];
}

export function spreadLayer(m: Machine, value: Value): Layer {
  const content = contentOf(m, value);
  if (content.kind === "struct") return [...content.fields].map(([key, cell]) => [key, m.read(cell) as Value]);
  const spread = shared(copyOf(m, value));
  if (!canBe(spread.type, "object") && canBe(spread.type, "array", "set", "map")) {
    refuse("unsupported-syntax", "only an object can be spread into an object", "use Object.fromEntries()");
  }
  const object = byTag(spread, [
    [otherTags(["object"]), (): Expr => record([])],
    [["object"], (present): Expr => present],
  ]);
  const fields = closedFields(object.type);
  return fields ? [...fields].map(([key, type]) => [key, field(object, literal(key), type)]) : object;
}
