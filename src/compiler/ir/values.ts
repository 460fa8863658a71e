// Builds and simplifies variables, bindings, field accesses, fallbacks and conditionals.
import type { Span } from "../../model/span";
import { call } from "./calls";
import { ABSENT, constantOf } from "../../model/ir/constants";
import {
  argumentsOf,
  type Expr,
  isEmpty,
  isLiteral,
  operand,
  stringLiteralOf,
  unnamed,
  type Variable,
} from "../../model/ir/expr";
import { and, not, or } from "./logic";
import { exprKey, mentions, same } from "../../model/ir/traverse";
import { canBe, isOnly, only, optional, type Tag, tagsOf, type Type, union, without } from "../../model/ir/types";

export function variable(bound: Variable, type: Type): Expr {
  return { kind: "variable", variable: bound, type };
}

/** The same value, with its type narrowed to these tags. */
export function narrowed(expr: Expr, tags: readonly Tag[]): Expr {
  const type = only(expr.type, ...tags);
  if (type === expr.type || expr.kind === "literal") return expr;
  if (expr.kind === "conditional" && type.length > 0) {
    if (!canBe(expr.whenFalse.type, ...tags)) return narrowed(expr.whenTrue, tags);
    if (!canBe(expr.whenTrue.type, ...tags)) return narrowed(expr.whenFalse, tags);
  }
  return { ...expr, type };
}

/** The same value, with undefined removed from its type. */
export function defined(expr: Expr): Expr {
  return narrowed(expr, tagsOf(without(expr.type, "undefined")));
}

/** Whether a value is only an access path into the input or a variable, and so is free to duplicate. */
export function isReference(expr: Expr): boolean {
  switch (expr.kind) {
    case "literal":
    case "variable":
    case "input":
    case "named":
      return true;
    case "field":
      return isReference(expr.object) && isReference(expr.key);
    case "otherwise":
      return isReference(expr.value) && (expr.fallback.kind === "literal" || isEmpty(expr.fallback));
    case "call":
      return ["filledList", "filledMap", "mapValue"].includes(expr.primitive) && isReference(operand(expr.args, 0));
    default:
      return isEmpty(expr);
  }
}

/** Binds a value that will be used more than once, so that it is computed only once. */
export function shared(expr: Expr): Expr {
  return isReference(expr) ? expr : { kind: "named", name: "", value: expr, type: expr.type };
}

export function named(name: string, value: Expr, span?: Span): Expr {
  if (value.kind === "named" && value.name === "") return { ...value, name, span };
  return isReference(value) ? value : { kind: "named", name, value, span, type: value.type };
}

export function field(object: Expr, key: Expr, type: Type): Expr {
  const source = unnamed(object);
  const name = stringLiteralOf(key);
  if (source.kind === "record" && name !== undefined) {
    const value = source.values[source.keys.indexOf(name)] ?? ABSENT;
    return object.kind === "named" && !constantOf(value) ? named(name, value) : value;
  }
  if (source.kind === "literal" || isEmpty(source)) return ABSENT;
  if (source.kind === "otherwise" && isEmpty(source.fallback)) return field(source.value, key, type);

  const [log] = argumentsOf(source, "fromEntries") ?? [];
  if (log) return narrowed(call("lastValue", log, key), tagsOf(type));
  const [map, zero] = argumentsOf(source, "filledMap") ?? [];
  if (map && zero) return { kind: "call", primitive: "mapValue", args: [map, key, zero], type };
  return { kind: "field", object, key, type };
}

export function otherwise(value: Expr, fallback: Expr): Expr {
  if (!canBe(value.type, "undefined") || isLiteral(fallback, undefined)) return value;
  if (isOnly(value.type, "undefined")) return fallback;
  if (value.kind === "conditional" && isLiteral(value.whenFalse, undefined) && fallback.kind === "literal") {
    return conditional(value.test, otherwise(value.whenTrue, fallback), fallback);
  }
  const type = union(without(value.type, "undefined"), fallback.type);
  if (value.kind === "call" && value.primitive === "filledList" && isEmpty(fallback)) {
    return { ...value, args: value.args.with(0, otherwise(operand(value.args, 0), fallback)), type };
  }
  const [map, key, zero] = argumentsOf(value, "mapValue") ?? [];
  const isZero = map && key && zero && exprKey(zero) === exprKey(fallback);
  return { kind: "otherwise", value: isZero ? field(map, key, optional(value.type)) : value, fallback, type };
}

export function conditional(test: Expr, whenTrue: Expr, whenFalse: Expr): Expr {
  if (test.kind === "literal") return test.value === true ? whenTrue : whenFalse;
  if (whenTrue === whenFalse || (whenTrue.kind === "literal" && exprKey(whenTrue) === exprKey(whenFalse)))
    return whenFalse;
  if (whenTrue.type.length === 0) return whenFalse;
  if (whenFalse.type.length === 0) return whenTrue;

  const type = union(whenTrue.type, whenFalse.type);
  if (isOnly(type, "boolean")) return booleanConditional(test, whenTrue, whenFalse);
  const simpler =
    test.kind === "not" ? asFallback(test.operand, whenFalse, whenTrue) : asFallback(test, whenTrue, whenFalse);
  if (simpler) return simpler;

  // Keep the conversion outermost, so that fold elimination can see how the underlying list grows.
  for (const wrapper of ["fromEntries", "asMap", "asSet"] as const) {
    const [ifTrue, ifFalse] = [whenTrue, whenFalse].map((side) => argumentsOf(side, wrapper)?.[0]);
    if (ifTrue && ifFalse) return call(wrapper, conditional(test, ifTrue, ifFalse));
  }

  if (whenFalse.kind === "conditional" && isSameConstant(whenTrue, whenFalse.whenTrue)) {
    return conditional(or(test, whenFalse.test), whenTrue, whenFalse.whenFalse);
  }
  if (whenTrue.kind === "conditional" && isSameConstant(whenFalse, whenTrue.whenFalse)) {
    return conditional(and(test, whenTrue.test), whenTrue.whenTrue, whenFalse);
  }
  return { kind: "conditional", test, whenTrue, whenFalse, type };
}

function isSameConstant(a: Expr, b: Expr): boolean {
  return constantOf(a) !== undefined && exprKey(a) === exprKey(b);
}

function booleanConditional(test: Expr, whenTrue: Expr, whenFalse: Expr): Expr {
  if (exprKey(whenTrue) === exprKey(test)) return or(test, whenFalse);
  if (exprKey(whenFalse) === exprKey(test)) return and(test, whenTrue);
  if (exprKey(whenTrue) === exprKey(not(test))) return and(whenTrue, whenFalse);
  if (exprKey(whenFalse) === exprKey(not(test))) return or(whenFalse, whenTrue);
  if (whenTrue.kind === "literal") return whenTrue.value === true ? or(test, whenFalse) : and(not(test), whenFalse);
  if (whenFalse.kind === "literal") return whenFalse.value === true ? or(not(test), whenTrue) : and(test, whenTrue);
  return or(and(test, whenTrue), and(not(test), whenFalse));
}

function asFallback(test: Expr, whenTrue: Expr, whenFalse: Expr): Expr | undefined {
  if (test.kind !== "equals") return onAbsence(test, whenTrue, whenFalse);
  // Recognizes `x || 0`, where 0 is the only falsy value that `x` can have besides undefined.
  const { left, right } = test;
  const isKept =
    exprKey(left.kind === "otherwise" && exprKey(left.fallback) === exprKey(right) ? left.value : left) ===
    exprKey(whenFalse);
  return isKept && isSameConstant(right, whenTrue) ? left : undefined;
}

/** Recognizes `x ?? fallback` and `x?.a.b` in a conditional that tests whether `x` is undefined. */
function onAbsence(test: Expr, whenAbsent: Expr, whenPresent: Expr): Expr | undefined {
  if (test.kind !== "is" || test.tags.length !== 1 || test.tags[0] !== "undefined") return undefined;
  if (!isLiteral(whenAbsent, undefined) && !isReference(whenPresent) && !same(whenPresent, test.operand))
    return undefined;
  const chain = chainFrom(test.operand, whenPresent);
  if (!chain || (canBe(whenPresent.type, "undefined") && !isLiteral(whenAbsent, undefined))) return undefined;
  return otherwise(chain, whenAbsent);
}

/** Whether a key is safe to evaluate outside the test that `subject` is defined, because that says nothing about it. */
function isIndependent(key: Expr, subject: Expr): boolean {
  if (key.kind === "variable" || constantOf(key)) return true;
  let root = key.kind === "otherwise" && constantOf(key.fallback) ? key.value : key;
  while (root.kind === "field" && root.key.kind === "literal") root = root.object;
  return root.kind === "variable" && !mentions(subject, root.variable);
}

/** Rewrites `expr` as an optional chain on `subject`, provided that it is undefined whenever `subject` is. */
export function chainFrom(subject: Expr, expr: Expr): Expr | undefined {
  if (exprKey(expr) === exprKey(subject)) return subject;
  const type = optional(expr.type);
  if (expr.kind === "field" && isIndependent(expr.key, subject)) {
    const object = chainFrom(subject, expr.object);
    return object && { ...expr, object, type };
  }
  if (expr.kind === "call" && isReference(expr) && expr.args.slice(1).every((key) => isIndependent(key, subject))) {
    const first = chainFrom(subject, operand(expr.args, 0));
    return first && { ...expr, args: expr.args.with(0, first), type };
  }
  return undefined;
}
