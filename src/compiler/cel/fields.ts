// Lowers field accesses, with `?` only from the first key that may be missing.
import { constantOf } from "../../model/ir/constants";
import { type Expr, type ExprOf, operand } from "../../model/ir/expr";
import { canBe, isOnly } from "../../model/ir/types";
import { hasBytes, isNeverNull } from "./decoded";
import { lower } from "./expressions";
import { bind, fieldOr, mapped, orElse, remapped } from "./macros";
import { ITEM } from "./names";
import type { Order, Scope } from "./scope";
import { at, dyn, equals, has, method, NULL, optionalAt, resolved, type Term, ternary, tryAt, valueOr } from "./syntax";
import { isConstant, isReference } from "./terms";
import { hasType } from "./type-tests";

/** Whether a list or a map that is to be filled can still hold a null. The server has filled most of them itself. */
export function needsFill({ inputs, context }: Scope, { primitive }: ExprOf<"call">): boolean {
  return inputs.areAsWritten === true || (primitive !== "filledList" && hasBytes(context.kind));
}

/** Removes the zero-value filling that is not needed. */
export function withoutFill(scope: Scope, expr: Expr): Expr {
  if (expr.kind !== "call" || needsFill(scope, expr)) return expr;
  if (expr.primitive === "mapValue")
    return { kind: "field", object: operand(expr.args, 0), key: operand(expr.args, 1), type: expr.type };
  return expr.primitive === "filledList" || expr.primitive === "filledMap"
    ? withoutFill(scope, operand(expr.args, 0))
    : expr;
}

/** Rewrites a concatenation of lists that are filled alike, so that the result is filled instead, and only once. */
export function filledOnce(concat: ExprOf<"call">): ExprOf<"call"> | undefined {
  const parts = concat.args.flatMap((arg) => (arg.kind === "call" && arg.primitive === "filledList" ? arg : []));
  const zeros = new Set(parts.map(({ args }) => JSON.stringify(constantOf(operand(args, 1)))));
  const [first] = parts;
  if (!first || parts.length < concat.args.length || zeros.size > 1) return undefined;
  const whole = { ...concat, args: parts.map(({ args }) => operand(args, 0)) };
  return { ...first, args: [whole, operand(first.args, 1)], type: concat.type };
}

/** Reads the nulls in a list or a map of a manifest as the zero value, which is the call's last argument. */
export function filled(scope: Scope, { primitive, args }: ExprOf<"call">, order: Order): Term {
  const [holder, zero] = [operand(args, 0), lower(scope, operand(args, args.length - 1))];
  if (primitive === "mapValue") {
    const [root, keys] = holderOf(scope, holder);
    const path = [...keys, lower(scope, operand(args, 1))];
    return orElse(valueOr(root, path, NULL), ternary(has(root, ...path), zero, NULL));
  }
  const fill = (item: Term): Term => orElse(dyn(item), zero);
  const each = (all: Term): Term => (primitive === "filledList" ? mapped(all, ITEM, fill) : remapped(all, fill));
  const given = lower(scope, holder, order);
  if (isOnly(holder.type, primitive === "filledList" ? "array" : "object")) return each(given);
  return bind("given", given, (all) =>
    ternary(hasType(all, primitive === "filledList" ? "list" : "map"), each(all), all),
  );
}

/** A value that is known to exist, and the keys from there on that may be missing. */
type Path = readonly [Term, readonly Term[]];

function pathTo(scope: Scope, field: ExprOf<"field">): Path {
  const [root, keys] = holderOf(scope, field.object);
  const path = [...keys, lower(scope, field.key)];
  return canBe(field.type, "undefined") ? resolved(root, path) : [at(root, ...path), []];
}

function holderOf(scope: Scope, written: Expr): Path {
  const object = scope.find(written) ? written : withoutFill(scope, written);
  // Selecting a field of a list is an error, even with "?".
  if (canBe(object.type, "array"))
    return [bind("holder", lower(scope, object), (given) => ternary(hasType(given, "list"), NULL, given)), []];
  return object.kind === "field" && !scope.find(object) ? pathTo(scope, object) : [lower(scope, object), []];
}

export function fieldValue(scope: Scope, field: ExprOf<"field">): Term {
  const [root, keys] = pathTo(scope, field);
  return tryAt(root, ...keys);
}

/** `value ?? fallback` */
export function valueOrElse(scope: Scope, value: Expr, fallback: Term, order: Order = "ordered"): Term {
  if (!canBe(value.type, "undefined")) return lower(scope, value, order);
  return optionalField(scope, value)?.or(fallback) ?? orElse(lower(scope, value, order), fallback);
}

/** A field that may be missing, and the forms in which it can be read. */
export interface OptionalField {
  isPresent(): Term;
  or(fallback: Term): Term;
  /** Whether `or` gives the short form, with `orValue`. */
  readonly isNeverNull: boolean;
}

/** Undefined unless the expression reads a field that may be missing and is not already bound. */
export function optionalField(scope: Scope, written: Expr): OptionalField | undefined {
  const field = withoutFill(scope, written);
  if (field.kind !== "field" || !canBe(field.type, "undefined") || scope.find(written) || scope.find(field))
    return undefined;
  const isMapValue = written.kind === "call" && written.primitive === "mapValue";
  const { kind, variables } = scope.context;
  const neverNull = !scope.inputs.areAsWritten && isNeverNull(field, kind, variables.profile, isMapValue);
  return {
    isNeverNull: neverNull,
    isPresent(): Term {
      const [root, keys] = pathTo(scope, field);
      return neverNull ? has(root, ...keys) : equals(tryAt(root, ...keys), NULL, "!=");
    },
    or(fallback): Term {
      const [root, keys] = pathTo(scope, field);
      if (!neverNull || keys.length === 0 || isConstant(root, null))
        return isReference(root)
          ? fieldOr(root, keys, fallback)
          : bind("holder", root, (it) => fieldOr(it, keys, fallback));
      const optional = optionalAt(root, ...keys);
      const isString = optional.type === "optional" && fallback.type === "string";
      return isString && isOnly(field.type, "string", "undefined")
        ? method(optional, "orValue", "string", fallback)
        : valueOr(root, keys, fallback);
    },
  };
}
