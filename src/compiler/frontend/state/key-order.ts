// Lists an object's keys in JavaScript's order. The targets' objects are unordered, so the order is derived from how
// the object was built.
import { call } from "../../ir/calls";
import { filtered, mapped } from "../../ir/comprehensions";
import { constantOf, fromConstant, list, literal } from "../../../model/ir/constants";
import { argumentsOf, type Expr, isEmpty, itemsOf, operand, unnamed } from "../../../model/ir/expr";
import { inlined } from "../../ir/functions";
import { isPresent, not } from "../../ir/logic";
import { closedFields, isClosed, objectsOf } from "../../../model/ir/types";
import { conditional, defined, shared } from "../../ir/values";
import { readOwnField } from "../expressions/fields";
import { refuse, refuseUnless } from "../compile-error";
import { shapeOf } from "../inputs/shape";
import { byLiteral } from "./closed-records";
import { hasHiddenKeys, isHiddenKey } from "./handles";

function orderedKeys(keys: Expr): Expr {
  return call("propertyOrder", call("distinct", keys));
}

export function firstItem(pair: Expr): Expr {
  return call("item", pair, literal(0));
}

function visibleKeys(fields: ReadonlyMap<string, unknown>): Expr {
  return fromConstant([...fields.keys()].filter((key) => !isHiddenKey(key)));
}

export function keysOf(given: Expr): Expr {
  const object = unnamed(given);
  const fields = closedFields(given.type);
  if (fields || given.type.length === 0) return visibleKeys(fields ?? new Map());
  if (object.kind === "call") {
    const first = operand(object.args, 0);
    if (object.primitive === "fromEntries") return orderedKeys(mapped(first, firstItem, "entry"));
    if (object.primitive === "merge") return orderedKeys(call("concat", ...object.args.map(keysOf)));
    if (object.primitive === "withoutNulls") return keysOf(first);
    if (object.primitive === "omit")
      return filtered(keysOf(first), (key) => not(call("includes", operand(object.args, 1), key)), "key");
  }
  return keysOfInput(given) ?? keysOfParts(object);
}

function keysOfInput(object: Expr): Expr | undefined {
  const variants = objectsOf(object.type).filter((variant) => !isClosed(variant) || variant.fields.size > 0);
  if (!variants.every(({ input, json }) => input ?? json)) return undefined;
  const shapes = variants.flatMap((variant) => shapeOf(variant) ?? []);
  // A missing required field would have to be listed among the keys, so it counts as malformed instead.
  for (const field of shapes.flatMap((shape) => shape.filledFields)) field.refuseZero();

  const [leading = [], other] = new Map(shapes.map(({ leadingKeys }) => [leadingKeys.join(), leadingKeys])).values();
  if (other || (leading.length > 0 && shapes.length < variants.length)) return undefined;
  const sorted = call(variants.every(({ input }) => input) ? "inputKeys" : "jsonKeys", object);
  if (leading.length === 0) return sorted;
  return orderedKeys(
    call(
      "concat",
      filtered(fromConstant(leading), (key) => call("includes", sorted, key), "key"),
      sorted,
    ),
  );
}

function keysOfParts(object: Expr): Expr {
  if (object.kind === "apply") return keysOf(inlined(object));
  if (object.kind === "conditional") {
    const [whenTrue, whenFalse] = [object.whenTrue, object.whenFalse].map((side) =>
      keysOf({ ...side, type: objectsOf(side.type) }),
    );
    if (whenTrue && whenFalse) return conditional(object.test, whenTrue, whenFalse);
  }
  if (object.kind === "otherwise")
    return conditional(isPresent(object.value), keysOf(defined(object.value)), keysOf(object.fallback));
  return (
    byLiteral(object, (_, fields) => visibleKeys(fields)) ??
    refuseUnless({ culprits: [object] }, "key-order", "the order of this object's keys is not known")
  );
}

/** A list of `item(key, value)` for each field. */
export function mapFields(given: Expr, item: (key: Expr, value: Expr) => Expr): Expr {
  const object = shared(given);
  const keys = keysOf(object);
  const known = constantOf(keys) && itemsOf(keys);
  const forKey = (key: Expr): Expr => item(key, readOwnField(object, key));
  return known ? list(known.map(forKey)) : mapped(keys, forKey, "key");
}

/** A log of [key, value] writes that would build the object. A key may occur more than once. */
export function logOf(given: Expr): Expr {
  const object = unnamed(given);
  if (isEmpty(object)) return list([]);
  const isPlain = ({ type }: Expr): boolean => !objectsOf(type).some(({ fields }) => hasHiddenKeys(fields));
  if (!isPlain(given))
    refuse("key-order", "an instance cannot gain or lose a property here", "declare the field, and assign undefined");
  const [log] = argumentsOf(object, "fromEntries") ?? [];
  if (log) return log;
  // The type of a conditional can be narrower than those of its branches.
  if (object.kind === "conditional" && isPlain(object.whenTrue) && isPlain(object.whenFalse))
    return conditional(object.test, logOf(object.whenTrue), logOf(object.whenFalse));
  if (object.kind === "apply") return logOf(inlined(object));
  const layers = argumentsOf(object, "merge");
  return layers ? call("concat", ...layers.map(logOf)) : mapFields(given, (key, value) => list([key, value]));
}
