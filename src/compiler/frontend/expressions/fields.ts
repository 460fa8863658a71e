// Reads the fields of run-time objects, and applies the API server's rules for missing and null values.
import type ts from "typescript";
import { isJsonObject, type Json } from "../../../support/json";
import { call } from "../../ir/calls";
import { ABSENT, FALSE, fromConstant, literal, record, UNREACHABLE } from "../../../model/ir/constants";
import { argumentsOf, type Expr, isLiteral, unnamed } from "../../../model/ir/expr";
import { and, isPresent, not, or } from "../../ir/logic";
import {
  canBe,
  closedFields,
  elementOf,
  isOnly,
  objectsOf,
  type ObjectVariant,
  optional,
  stringValues,
  type Type,
  union,
} from "../../../model/ir/types";
import { conditional, defined, field, otherwise } from "../../ir/values";
import { refuse } from "../compile-error";
import { ANY_KEY } from "../inputs/positions";
import { type Shape, shapeOf } from "../inputs/shape";

/** Where a field's value can come from. */
interface Origins {
  /** Locations in the input, where zero values may have to be filled in. */
  readonly shapes: readonly Shape[];
  /** The types of the values that do not come from the input. */
  readonly others: readonly Type[];
  /** True if an object that `shapes` does not describe may lack the field. */
  readonly mayLack: boolean;
}

function combined(all: readonly Origins[]): Origins {
  return {
    shapes: all.flatMap(({ shapes }) => shapes),
    others: all.flatMap(({ others }) => others),
    mayLack: all.some(({ mayLack }) => mayLack),
  };
}

/** `name` is undefined if the key is not known at compile time. */
function originsIn(type: Type, name: string | undefined, asserted?: ts.Type): Origins {
  const notAnObject: Origins = { shapes: [], others: [], mayLack: !isOnly(type, "object") };
  const isUntyped = name === undefined && descendsByAnyKey(type);
  const origins = objectsOf(type).map((variant) => {
    const shape = isUntyped ? shapeOf(variant) : undefined;
    shape?.readWhole();
    return shape
      ? { shapes: [], others: [shape.unknownType], mayLack: true }
      : originsInVariant(variant, name, asserted);
  });
  return combined([notAnObject, ...origins]);
}

/** Code that reads any key of both an object and its parts would otherwise be typed with every location below them. */
function descendsByAnyKey(type: Type): boolean {
  const shapes = type.flatMap((variant) => shapeOf(variant) ?? []);
  return shapes.some((outer) => shapes.some((inner) => outer.isStructAbove(inner)));
}

function originsInVariant(variant: ObjectVariant, name: string | undefined, asserted?: ts.Type): Origins {
  const { layers, fields, rest } = variant;
  const input = shapeOf(variant);
  if (input) {
    const shapes = name === undefined ? input.allChildren() : [input.child(name, asserted)];
    // A map may lack a key even if a null in it is malformed.
    return { shapes, others: [], mayLack: shapes.some(({ location }) => location.at(-1) === ANY_KEY) };
  }
  if (layers) {
    const [under, over] = [originsIn(layers[0], name), originsIn(layers[1], name)];
    // A zero value in the upper layer would have to override the lower layer's field, so require the field instead.
    for (const shape of over.shapes) shape.refuseZero();
    const fallsThrough = over.mayLack || over.shapes.some(({ absence }) => absence === "undefined");
    return fallsThrough ? { ...combined([under, over]), mayLack: under.mayLack } : over;
  }
  const own = name === undefined ? undefined : fields.get(name);
  if (own) return { shapes: [], others: [own], mayLack: false };
  return { shapes: [], others: name === undefined ? [...fields.values(), rest] : [rest], mayLack: true };
}

function originsOf(object: Expr, key: Expr, asserted?: ts.Type): Origins {
  const names = stringValues(key.type) ?? [undefined];
  return combined(names.map((name) => originsIn(object.type, name, asserted)));
}

/** The value that `get` returns for all the shapes, or undefined if they disagree. */
function common(shapes: readonly Shape[], get: (shape: Shape) => Json | undefined): Json | undefined {
  const values = shapes.map(get);
  return values.every((value) => JSON.stringify(value) === JSON.stringify(values[0])) ? values[0] : undefined;
}

/** `object[key]`, read as the API server would decode it. This also records that the field is read. */
export function readField(object: Expr, key: Expr, asserted?: ts.Type): Expr {
  if (object.type.length === 0 || key.type.length === 0) return UNREACHABLE;
  const [under, over] = argumentsOf(object, "merge") ?? [];
  if (under && over) {
    const upper = argumentsOf(over, "withoutNulls")?.[0] ?? over;
    const isOver = hasField(upper, key);
    if (isOver.kind === "literal") return readField(isOver.value === true ? upper : under, key);
    return conditional(isOver, readOwnField(upper, key), readField(under, key));
  }
  const source = unnamed(object);
  if (source.kind === "otherwise" && closedFields(source.fallback.type)?.size === 0 && isOnly(object.type, "object")) {
    return conditional(isPresent(source.value), readField(defined(source.value), key, asserted), ABSENT);
  }

  const [kindName] = object.type.map((variant) => shapeOf(variant)?.kindName);
  if (kindName !== undefined && object.type.length === 1 && isLiteral(key, "kind")) return literal(kindName);

  const { shapes, others, mayLack } = originsOf(object, key, asserted);
  const otherType = union(...others);
  const zero =
    mayLack || canBe(otherType, "undefined")
      ? undefined
      : common(shapes, (shape) => (shape.absence === "zero" ? shape.zero : undefined));
  // If the possible objects share no zero value, report a missing field as malformed instead of guessing.
  if (zero === undefined) for (const shape of shapes) shape.refuseZero();

  const type = union(otherType, ...shapes.map((shape) => shape.type));
  const isCertain = !mayLack && shapes.every(({ absence }) => absence === "malformed" || absence === "null");
  const raw = field(object, key, isCertain ? type : optional(type));
  return withNullsFilled(zero === undefined ? raw : otherwise(raw, zeroValue(zero, type)), shapes, otherType);
}

/** An empty object that replaces a missing one takes its type, so that its own fields have zero values too. */
function zeroValue(zero: Json, type: Type): Expr {
  const inputs = isJsonObject(zero) ? objectsOf(type).filter(({ input }) => input) : [];
  return inputs.length > 0 ? { ...record([]), type: inputs } : fromConstant(zero);
}

/** Wraps part of the input so that the nulls in it read as zero values. */
export function withNullsFilled(value: Expr, shapes: readonly Shape[], otherType: Type = []): Expr {
  const fills = [
    { primitive: "filledList", tag: "array", get: (shape: Shape): Json | undefined => shape.nullItem },
    { primitive: "filledMap", tag: "object", get: (shape: Shape): Json | undefined => shape.nullValue },
  ] as const;
  return fills.reduce((filled, { primitive, tag, get }): Expr => {
    const concerned = shapes.filter((shape) => canBe(shape.type, tag));
    const zero = canBe(otherType, tag) ? undefined : common(concerned, get);
    if (zero !== undefined)
      return {
        kind: "call",
        primitive,
        args: [filled, zeroValue(zero, tag === "array" ? elementOf(filled.type) : [])],
        type: filled.type,
      };
    for (const shape of concerned) shape.refuseNullsInside();
    return filled;
  }, value);
}

/** `object[key]`, for a key that the object is known to have. */
export function readOwnField(object: Expr, key: Expr): Expr {
  const value = readField(object, key);
  return canHoldUndefined(object.type) ? value : defined(value);
}

/** Whether the policy may have stored `undefined` under a key. Unlike a null in the input, it counts as present. */
export function canHoldUndefined(type: Type): boolean {
  return objectsOf(type).some(({ input, layers, fields, rest }) =>
    layers
      ? layers.some(canHoldUndefined)
      : !input && [...fields.values(), rest].some((value) => canBe(value, "undefined")),
  );
}

export function hasInput(type: Type): boolean {
  return objectsOf(type).some(({ input, layers }) => input !== undefined || layers?.some(hasInput));
}

/** `key in object`. */
export function hasField(object: Expr, key: Expr): Expr {
  if (object.type.length === 0) return FALSE;
  const [under, over] = argumentsOf(object, "merge") ?? [];
  if (under && over) return or(hasField(argumentsOf(over, "withoutNulls")?.[0] ?? over, key), hasField(under, key));
  const [whole, omitted] = argumentsOf(object, "omit") ?? [];
  if (whole && omitted) return and(not(call("includes", omitted, key)), hasField(whole, key));
  if (!hasInput(object.type)) return call("hasKey", object, key);
  if (!canHoldUndefined(object.type)) return isPresent(readField(object, key));
  const source = unnamed(object);
  if (source.kind === "conditional")
    return conditional(source.test, hasField(source.whenTrue, key), hasField(source.whenFalse, key));
  return refuse("key-order", "cannot tell a missing field from an undefined one", "compare the field with undefined");
}
