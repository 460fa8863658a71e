import { constantOf, FALSE, literal, TRUE } from "../../model/ir/constants";
import { argumentsOf, type Expr, isLiteral, unnamed } from "../../model/ir/expr";
import { exprKey } from "../../model/ir/traverse";
import {
  ALL_TAGS,
  BOOLEAN,
  canBe,
  isClosed,
  isOnly,
  NULLISH_TAGS,
  NUMBER_TAGS,
  objectsOf,
  type ObjectVariant,
  optional,
  stringValues,
  type Tag,
  tagsOf,
  type Type,
} from "../../model/ir/types";
import { conditional, field, narrowed, otherwise, shared } from "./values";

/** Caches negations. `and` and `or` negate each operand to find contradictions, which is otherwise exponential. */
const negations = new WeakMap<Expr, Expr>();

export function not(operand: Expr): Expr {
  if (operand.kind === "literal") return literal(operand.value !== true);
  if (operand.kind === "not") return operand.operand;
  const known = negations.get(operand);
  if (known) return known;
  const negation: Expr =
    operand.kind === "and" || operand.kind === "or"
      ? connective(operand.kind === "and" ? "or" : "and", operand.operands.map(not))
      : { kind: "not", operand, type: BOOLEAN };
  negations.set(operand, negation);
  if (negation.kind === "and" || negation.kind === "or") negations.set(negation, operand);
  return negation;
}

export function and(...operands: readonly Expr[]): Expr {
  return connective("and", operands);
}

export function or(...operands: readonly Expr[]): Expr {
  return connective("or", operands);
}

function connective(kind: "and" | "or", all: readonly Expr[]): Expr {
  const decisive = kind === "or";
  const operands = new Map<string, Expr>();
  for (const operand of all.flatMap((part) => (part.kind === kind ? part.operands : [part]))) {
    if (operand.kind === "literal" && (operand.value === true) !== decisive) continue;
    if (operand.kind === "literal" || operands.has(exprKey(not(operand)))) return literal(decisive);
    if (!operands.has(exprKey(operand))) operands.set(exprKey(operand), operand);
  }
  const [first = literal(!decisive), second] = operands.values();
  return second ? { kind, operands: [...operands.values()], type: BOOLEAN } : first;
}

/** Tests whether a value has one of these type tags. */
export function is(operand: Expr, ...wanted: readonly Tag[]): Expr {
  if (!canBe(operand.type, ...wanted)) return FALSE;
  if (isOnly(operand.type, ...wanted)) return TRUE;
  const tags = ALL_TAGS.filter((tag) => wanted.includes(tag) && canBe(operand.type, tag));
  const testsAbsence = tags.length === 1 && tags[0] === "undefined";

  const [unfilled] = argumentsOf(operand, "filledList") ?? argumentsOf(operand, "filledMap") ?? [];
  if (unfilled && testsAbsence) return is(unfilled, "undefined");
  if (operand.kind === "conditional") {
    const [whenTrue, whenFalse] = [is(operand.whenTrue, ...tags), is(operand.whenFalse, ...tags)];
    if (whenTrue.kind === "literal" || whenFalse.kind === "literal")
      return conditional(operand.test, whenTrue, whenFalse);
  }
  return { kind: "is", operand, tags, type: BOOLEAN };
}

export function isAbsent(operand: Expr): Expr {
  return is(operand, "undefined");
}

export function isPresent(operand: Expr): Expr {
  return not(isAbsent(operand));
}

export function isNullish(operand: Expr): Expr {
  return is(operand, ...NULLISH_TAGS);
}

export function equals(left: Expr, right: Expr): Expr {
  if (left.kind === "literal" && right.kind === "literal") return literal(Object.is(left.value, right.value));
  if (left.kind === "literal") return equals(right, left);
  if (!canBe(left.type, ...tagsOf(right.type)) || haveOtherKeys(left.type, right.type)) return FALSE;
  if (exprKey(left) === exprKey(right)) return TRUE;
  return (
    (right.kind === "literal" ? equalsLiteral(left, right) : undefined) ?? {
      kind: "equals",
      left,
      right,
      type: BOOLEAN,
    }
  );
}

/** Whether one type's objects always have a field that the other's lack. OPA refuses to compile their comparison. */
function haveOtherKeys(a: Type, b: Type): boolean {
  const lacksField = (one: ObjectVariant, other: ObjectVariant): boolean =>
    isClosed(one) && [...other.fields].some(([key, type]) => !one.fields.has(key) && !canBe(type, "undefined"));
  const differ = (one: ObjectVariant): boolean =>
    objectsOf(b).every((other) => lacksField(one, other) || lacksField(other, one));
  return isOnly(a, "object") && objectsOf(a).every(differ);
}

function equalsLiteral(left: Expr, right: Expr): Expr | undefined {
  if (isOnly(right.type, "undefined", "null", "nan")) return is(left, ...tagsOf(right.type));
  if (isOnly(left.type, "boolean")) return isLiteral(right, true) ? left : not(left);
  const [text] = stringValues(right.type) ?? [];
  if (text !== undefined && stringValues(left.type)?.includes(text) === false) return FALSE;

  const differs = (other: Expr): boolean => constantOf(other) !== undefined && exprKey(other) !== exprKey(right);
  const value = unnamed(left);
  if (value.kind === "otherwise" && differs(value.fallback)) return equals(value.value, right);
  const [map, key, zero] = argumentsOf(left, "mapValue") ?? [];
  if (map && key && zero && differs(zero)) return equals(field(map, key, optional(left.type)), right);
  if (left.kind === "conditional" && (left.whenTrue.kind === "literal" || left.whenFalse.kind === "literal")) {
    return conditional(left.test, equals(left.whenTrue, right), equals(left.whenFalse, right));
  }
  return undefined;
}

/** JavaScript's conversion to a boolean, with only the tests that the operand's type requires. */
export function truthy(operand: Expr): Expr {
  const { type } = operand;
  if (operand.kind === "literal") return literal(Boolean(operand.value));
  if (isOnly(type, "boolean")) return operand;
  if (operand.kind === "conditional")
    return conditional(operand.test, truthy(operand.whenTrue), truthy(operand.whenFalse));
  if (isOnly(type, "boolean", ...NULLISH_TAGS)) return equals(operand, TRUE);
  if (!canBe(type, "boolean", "string", ...NUMBER_TAGS)) return not(isNullish(operand));
  if (isOnly(type, "string", "undefined")) return not(equals(otherwise(operand, literal("")), literal("")));
  if (isOnly(type, "integer", "decimal", "undefined")) return not(equals(otherwise(operand, literal(0)), literal(0)));

  const value = shared(operand);
  const defined = narrowed(
    value,
    ALL_TAGS.filter((tag) => tag !== "undefined"),
  );
  const differs = [false, 0, ""].map((falsy) => not(equals(defined, literal(falsy))));
  return and(not(is(value, ...NULLISH_TAGS, "nan")), ...differs);
}
