import ts from "typescript";
import { call } from "../../ir/calls";
import { ABSENT, FALSE, literal, TRUE } from "../../../model/ir/constants";
import { type Expr, stringLiteralOf } from "../../../model/ir/expr";
import { not } from "../../ir/logic";
import { COMPOSITE_TAGS, isOnly, NUMBER_TAGS } from "../../../model/ir/types";
import { assign, deleteMember, withLValue } from "./assignment";
import { byTag, toNumber, toString } from "./conversions";
import { construct, invoke } from "./functions";
import { newArray, nullishnessOf, peek, truthOf } from "../state/heap";
import { arrayLiteral, computedKey, evaluateArguments, objectLiteral, propertyKey } from "./literals";
import { ownProperty } from "../inputs/declared-types";
import type { Machine } from "../state/symbolic-machine";
import { nonNullish, readMember } from "./members";
import { hasOwnProperty } from "../builtins/object-prototype";
import { OPERATORS } from "./operators";
import { ifBigInt, negated, newBigInt, withBigInts } from "./bigints";
import { constantLimbs } from "../state/bigints";
import { refuseLocalTime } from "../builtins/dates";
import { withLocation, refuse } from "../compile-error";
import { refuseStackTrace } from "../exceptions/error-objects";
import { isTransparent } from "./throw-site";
import { alternativesOf, Cell, isExpr, reusable, type Value } from "../state/value";
import { valueOfName } from "./variables";
import { createdAt } from "../state/allocation-sites";
import { callSuper } from "../classes/construction";
import { defineClass } from "../classes/declaration";
import { instanceOf } from "../classes/dispatch";
import { toPrimitive } from "../classes/primitives";
import { hasHiddenProperties, readSuper } from "../classes/properties";
import { implicitValue, isNewTarget, isSuperProperty, NEW_TARGET, THIS } from "../classes/this";
import { namespaceMember } from "../statements/namespaces";
import { yieldExpression } from "../iterators/yield";
import { regexLiteral } from "../regex/regex";

const { SyntaxKind } = ts;

export function evaluate(m: Machine, node: ts.Expression): Value {
  const lastCell = Cell.latest;
  return withLocation(node, () => m.narrow(createdAt(m, node, evaluateNode(m, node), lastCell)));
}

function evaluateNode(m: Machine, node: ts.Expression): Value {
  if (ts.isIdentifier(node)) return valueOfName(m, node);
  if (ts.isStringLiteralLike(node)) return stringLiteral(node.text);
  if (ts.isBigIntLiteral(node)) return newBigInt(m, constantLimbs(BigInt(node.text.slice(0, -1))));
  if (ts.isNumericLiteral(node)) return literal(Number(node.text));
  if (node.kind === SyntaxKind.TrueKeyword || node.kind === SyntaxKind.FalseKeyword)
    return literal(node.kind === SyntaxKind.TrueKeyword);
  if (node.kind === SyntaxKind.NullKeyword) return literal(null);
  if (ts.isRegularExpressionLiteral(node)) return regexLiteral(m, node);
  if (isLink(node)) return chain(m, node, (value) => value);
  if (isTransparent(node)) return evaluate(m, node.expression);
  if (ts.isTemplateExpression(node)) return template(m, node);
  if (ts.isTaggedTemplateExpression(node))
    return node.tag.getText() === "String.raw" ? template(m, node.template, true) : taggedTemplate(m, node);
  if (node.kind === SyntaxKind.ThisKeyword || node.kind === SyntaxKind.SuperKeyword) return implicitValue(m, THIS);
  if (isNewTarget(node)) return implicitValue(m, NEW_TARGET);
  if (ts.isPrivateIdentifier(node)) return propertyKey(m, node);
  if (ts.isYieldExpression(node)) return yieldExpression(m, node);
  if (ts.isClassExpression(node)) return defineClass(m, node);
  if (ts.isArrayLiteralExpression(node)) return arrayLiteral(m, node);
  if (ts.isObjectLiteralExpression(node)) return objectLiteral(m, node);
  if (ts.isArrowFunction(node) || ts.isFunctionExpression(node))
    return { kind: "closure", declaration: node, env: m.env };
  if (ts.isBinaryExpression(node)) return binary(m, node);
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) return unary(m, node);
  if (ts.isConditionalExpression(node)) {
    return m.branch(
      truthOf(m, evaluate(m, node.condition)),
      () => evaluate(m, node.whenTrue),
      () => evaluate(m, node.whenFalse),
    );
  }
  if (ts.isNewExpression(node))
    return construct(m, evaluate(m, node.expression), evaluateArguments(m, node.arguments ?? []), node);
  if (ts.isTypeOfExpression(node))
    return ifBigInt(
      m,
      evaluate(m, node.expression),
      () => literal("bigint"),
      (other) => typeOf(m, other),
    );
  if (ts.isDeleteExpression(node)) return deleteMember(m, node.expression);
  if (!ts.isVoidExpression(node)) return refuseExpression(node);
  evaluate(m, node.expression);
  return ABSENT;
}

function refuseExpression(node: ts.Expression): never {
  if (ts.isAwaitExpression(node)) refuse("outside-world", "a policy cannot be asynchronous");
  return refuse("unsupported-syntax", "this expression cannot be compiled");
}

function stringLiteral(text: string): Expr {
  return text.isWellFormed()
    ? literal(text)
    : refuse("unsupported-syntax", "this string has an unpaired surrogate", "write the whole character");
}

function templateString({ text, rawText }: ts.TemplateLiteralLikeNode, isRaw: boolean): Expr {
  return stringLiteral(isRaw ? (rawText ?? text).replace(/\r\n?/g, "\n") : text);
}

function taggedTemplate(m: Machine, node: ts.TaggedTemplateExpression): Value {
  const [tag, receiver] = withReceiver(m, node.tag);
  const { head, templateSpans = [] } = ts.isTemplateExpression(node.template) ? node.template : { head: node.template };
  const parts = [head, ...templateSpans.map((span) => span.literal)];
  const strings = (isRaw: boolean): Expr[] => parts.map((part) => templateString(part, isRaw));
  const values = templateSpans.map(({ expression }) => evaluate(m, expression));
  const first = newArray(strings(false), new Map([["raw", newArray(strings(true))]]));
  return invoke(m, tag, [first, ...values], node, receiver);
}

function template(m: Machine, node: ts.TemplateLiteral, isRaw = false): Expr {
  const stringOf = (part: ts.TemplateLiteralLikeNode): Expr => templateString(part, isRaw);
  if (!ts.isTemplateExpression(node)) return stringOf(node);
  const parts = node.templateSpans.flatMap(({ expression, literal: after }) => [
    withLocation(expression, () =>
      toString(m, peek(m, toPrimitive(m, evaluate(m, expression), "string", expression)), expression),
    ),
    stringOf(after),
  ]);
  return call("joinTexts", stringOf(node.head), ...parts);
}

type Link = ts.PropertyAccessExpression | ts.ElementAccessExpression | ts.CallExpression;

function isLink(node: ts.Node): node is Link {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node) || ts.isCallExpression(node);
}

/** Evaluates `a?.b.c()` one link at a time. `rest` is the continuation, which `?.` skips for a nullish value. */
export function chain(m: Machine, node: ts.Expression, rest: (value: Value, holder?: Value) => Value): Value {
  if (ts.isNonNullExpression(node) && ts.isOptionalChain(node)) return chain(m, node.expression, rest);
  if (!isLink(node)) return rest(evaluate(m, node));
  if (ts.isPropertyAccessExpression(node)) {
    const exported = namespaceMember(m, node.name);
    if (exported) return rest(exported);
  }
  const proceed = (base: Value, receiver?: Value): Value => {
    const lastCell = Cell.latest;
    const value = withLocation(node, () => m.narrow(createdAt(m, node, link(m, node, base, receiver), lastCell)));
    return rest(value, ts.isCallExpression(node) ? undefined : base);
  };
  const afterBase = (given: Value, receiver?: Value): Value => {
    if (!node.questionDotToken) return proceed(given, receiver);
    const base = reusable(given);
    return m.branch(
      nullishnessOf(m, base),
      () => ABSENT,
      () => proceed(m.narrow(base), receiver),
    );
  };
  if (ts.isOptionalChain(node)) return chain(m, node.expression, afterBase);
  const { expression } = node;
  return ts.isCallExpression(node) ? afterBase(...withReceiver(m, expression)) : afterBase(evaluate(m, expression));
}

/** Evaluates the callee of a call, and gives the object that it was read from. */
function withReceiver(m: Machine, callee: ts.Expression): [callee: Value, receiver?: Value] {
  if (isTransparent(callee)) return withReceiver(m, callee.expression);
  let receiver: Value | undefined;
  const value = chain(m, callee, (member, holder) => {
    receiver = holder;
    return member;
  });
  return [value, receiver];
}

function canBePattern(m: Machine, value: Value): boolean {
  return alternativesOf(value).some((one) =>
    isExpr(one) ? m.functionHandles.canBePattern(one.type) : one.kind === "regex",
  );
}

function link(m: Machine, node: Link, base: Value, receiver?: Value): Value {
  if (ts.isCallExpression(node)) {
    const args = evaluateArguments(m, node.arguments);
    if (node.expression.kind === SyntaxKind.SuperKeyword) return callSuper(m, args, node);
    return invoke(m, base, args, node, receiver && m.narrow(receiver));
  }
  if (ts.isPropertyAccessExpression(node) && node.name.text === "hasOwnProperty")
    return hasOwnProperty(m, nonNullish(m, base, node));
  if (
    ts.isPropertyAccessExpression(node) &&
    base.kind !== "native" &&
    !(node.name.text === "toString" && canBePattern(m, base)) &&
    isInherited(m, node.name) &&
    !(["constructor", "toString"].includes(node.name.text) && hasHiddenProperties(m, base)) &&
    !(isExpr(base) && isOnly(base.type, "boolean", "undefined"))
  ) {
    refuse(
      "unsupported-builtin",
      `objects in a policy have no prototype, so ${node.name.text} is not available`,
      "read the fields that you need",
    );
  }
  if (ts.isPropertyAccessExpression(node)) refuseLocalTime(m, node.name);
  if (ts.isPropertyAccessExpression(node)) refuseStackTrace(m, node);
  const key = ts.isPropertyAccessExpression(node) ? propertyKey(m, node.name) : computedKey(m, node.argumentExpression);
  if (isSuperProperty(node)) return readSuper(m, key, node);
  return readMember(m, base, key, node, assertedType(m, node.expression, key));
}

function isInherited({ sources }: Machine, name: ts.MemberName): boolean {
  const owner = sources.symbolAt(name)?.valueDeclaration?.parent;
  return owner !== undefined && ts.isInterfaceDeclaration(owner) && owner.name.text === "Object";
}

/** TypeScript's type for a property of `holder`. After a cast, it may be one that the input does not declare. */
export function assertedType(m: Machine, holder: ts.Node, key: Expr): ts.Type | undefined {
  const { checker, typeAt } = m.sources;
  const name = stringLiteralOf(key);
  const property = name === undefined ? undefined : ownProperty(checker, typeAt(holder).getNonNullableType(), name);
  return property && checker.getTypeOfSymbol(property);
}

/** `&&`, `||` and `??`. */
function shortCircuit(m: Machine, operator: string, given: Value, right: () => Value): Value {
  const isBoolean = isExpr(given) && isOnly(given.type, "boolean");
  const left = isBoolean ? given : reusable(given);
  const keep = (known: Expr) => (): Value => (isBoolean ? known : m.narrow(left));
  if (operator === "??") return m.branch(nullishnessOf(m, left), right, () => m.narrow(left));
  return operator === "&&"
    ? m.branch(truthOf(m, left), right, keep(FALSE))
    : m.branch(truthOf(m, left), keep(TRUE), right);
}

function binary(m: Machine, node: ts.BinaryExpression): Value {
  const { left, right, operatorToken } = node;
  const isAssignment =
    operatorToken.kind >= SyntaxKind.FirstAssignment && operatorToken.kind <= SyntaxKind.LastAssignment;
  const operator = isAssignment ? operatorToken.getText().slice(0, -1) : operatorToken.getText();
  if (!isAssignment) return operation(m, node, operator, evaluate(m, left), (value) => value);
  if (ts.isArrayLiteralExpression(left) || ts.isObjectLiteralExpression(left)) {
    const value = evaluate(m, right);
    assign(m, left, value);
    return value;
  }
  return withLValue(m, left, (lvalue) => {
    const store = (given: Value): Value => {
      const value = reusable(given);
      lvalue.write(value);
      return value;
    };
    return operator === "" ? store(evaluate(m, right)) : operation(m, node, operator, lvalue.read(), store);
  });
}

/** `finish` receives the result, unless the operator short-circuits. */
function operation(
  m: Machine,
  node: ts.BinaryExpression,
  operator: string,
  left: Value,
  finish: (result: Value) => Value,
): Value {
  const right = (): Value => evaluate(m, node.right);
  if (operator === ",") return right();
  if (["&&", "||", "??"].includes(operator)) return shortCircuit(m, operator, left, () => finish(right()));
  if (operator === "instanceof") return instanceOf(m, left, right());
  const operate = OPERATORS[operator] ?? refuse("unsupported-syntax", `\`${operator}\` cannot be compiled`);
  const other = right();
  const converted = (operand: Value): Value =>
    /^([=!]==?|in)$/.test(operator) ? operand : toPrimitive(m, operand, operator === "+" ? "default" : "number", node);
  return finish(withBigInts(m, operator, [left, other], node, (a, b) => operate(m, converted(a), converted(b), node)));
}

function unary(m: Machine, node: ts.PrefixUnaryExpression | ts.PostfixUnaryExpression): Value {
  const { operator, operand } = node;
  if (operator === SyntaxKind.ExclamationToken) return not(truthOf(m, evaluate(m, operand)));
  if (operator === SyntaxKind.PlusPlusToken || operator === SyntaxKind.MinusMinusToken) {
    return withLValue(m, operand, (lvalue) => {
      const [old, isIncrement] = [lvalue.read(), operator === SyntaxKind.PlusPlusToken];
      const before = reusable(
        numeric(
          m,
          old,
          node,
          (limbs) => limbs,
          (number) => number,
        ),
      );
      const after = reusable(
        numeric(
          m,
          before,
          node,
          (limbs) => call("bigAdd", limbs, constantLimbs(isIncrement ? 1n : -1n)),
          (number) => call(isIncrement ? "add" : "subtract", number, literal(1)),
        ),
      );
      lvalue.write(after);
      return ts.isPrefixUnaryExpression(node) ? after : before;
    });
  }
  const value = evaluate(m, operand);
  if (operator === SyntaxKind.PlusToken) return toNumber(m, peek(m, value), node);
  if (operator === SyntaxKind.MinusToken)
    return numeric(m, value, node, negated, (number) => call("subtract", literal(0), number));
  const inverted = (limbs: Expr): Expr => call("bigXor", limbs, constantLimbs(-1n));
  return numeric(m, value, node, inverted, (number) => call("bitXor", number, literal(-1)));
}

/** Applies a unary operator to a BigInt's limbs, or to any other value as a number. */
function numeric(
  m: Machine,
  value: Value,
  site: ts.Node,
  ofLimbs: (limbs: Expr) => Expr,
  ofNumber: (number: Expr) => Expr,
): Value {
  return ifBigInt(
    m,
    value,
    (limbs) => newBigInt(m, ofLimbs(limbs)),
    (other) => ofNumber(toNumber(m, peek(m, other), site)),
  );
}

function typeOf(m: Machine, value: Value): Value {
  return m.each(value, (known) => {
    if (m.classes.ofValue(known)) return literal("function");
    if (!isExpr(known))
      return literal(known.kind === "closure" || (known.kind === "native" && known.call) ? "function" : "object");
    return byTag(known, [
      [["undefined"], (): Expr => literal("undefined")],
      [["string"], (): Expr => literal("string")],
      [["boolean"], (): Expr => literal("boolean")],
      [NUMBER_TAGS, (): Expr => literal("number")],
      [["null", ...COMPOSITE_TAGS], (): Expr => literal("object")],
    ]);
  });
}
