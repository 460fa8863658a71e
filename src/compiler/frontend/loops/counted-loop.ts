// Lowers `for (let i = from; i < to; i += step)` to a loop over a range of iteration numbers.
import ts from "typescript";
import { call } from "../../ir/calls";
import { literal, list, TRUE } from "../../../model/ir/constants";
import { type Expr, numberLiteralOf } from "../../../model/ir/expr";
import { computesFraction } from "../../ir/fractions";
import { equals } from "../../ir/logic";
import { MAX_ITERATIONS } from "../../../model/ir/limits";
import { same } from "../../../model/ir/traverse";
import { canBe, isOnly, otherTags } from "../../../model/ir/types";
import { conditional, named, narrowed, shared } from "../../ir/values";
import { declare, declareAll } from "../statements/bindings";
import { toNumber } from "../expressions/conversions";
import { evaluate } from "../expressions";
import { completion, completionsOf, type Flow, fork } from "../state/control-flow";
import { peek, truthOf } from "../state/heap";
import { runLoop } from ".";
import { conditionalLoop, limitLoop } from "./conditional-loop";
import type { Machine } from "../state/symbolic-machine";
import { refuseUnless } from "../compile-error";
import { contentIn, Environment } from "../state/value";
import { rangeOf } from "../sources";

interface Header {
  readonly declarations: ts.VariableDeclarationList;
  readonly condition: ts.Expression;
  readonly counter: ts.Identifier;
  readonly bound: ts.Expression;
  readonly isUpward: boolean;
  readonly isInclusive: boolean;
  /** Further conditions, after `&&`. */
  readonly also: readonly ts.Expression[];
  /** Undefined for `++` and `--`. */
  readonly step?: ts.Expression;
  readonly stepsUp: boolean;
}

const { SyntaxKind } = ts;
const COMPARISONS = new Map([
  [SyntaxKind.LessThanToken, { isUpward: true, isInclusive: false }],
  [SyntaxKind.LessThanEqualsToken, { isUpward: true, isInclusive: true }],
  [SyntaxKind.GreaterThanToken, { isUpward: false, isInclusive: false }],
  [SyntaxKind.GreaterThanEqualsToken, { isUpward: false, isInclusive: true }],
]);

function conjunctsOf(node: ts.Expression): ts.Expression[] {
  const isAnd = ts.isBinaryExpression(node) && node.operatorToken.kind === SyntaxKind.AmpersandAmpersandToken;
  return isAnd ? [...conjunctsOf(node.left), node.right] : [node];
}

function incrementOf(
  node: ts.Expression,
): { target: ts.Expression; step?: ts.Expression; stepsUp: boolean } | undefined {
  if (ts.isPostfixUnaryExpression(node) || ts.isPrefixUnaryExpression(node)) {
    const stepsUp = node.operator === SyntaxKind.PlusPlusToken;
    return stepsUp || node.operator === SyntaxKind.MinusMinusToken ? { target: node.operand, stepsUp } : undefined;
  }
  if (!ts.isBinaryExpression(node)) return undefined;
  const { left, right } = node;
  const isSpelledOut =
    node.operatorToken.kind === SyntaxKind.EqualsToken &&
    ts.isBinaryExpression(right) &&
    right.left.getText() === left.getText();
  const [operator, step] = isSpelledOut
    ? [`${right.operatorToken.getText()}=`, right.right]
    : [node.operatorToken.getText(), right];
  return operator === "+=" || operator === "-=" ? { target: left, step, stepsUp: operator === "+=" } : undefined;
}

function headerOf({ initializer, condition, incrementor }: ts.ForStatement): Header | undefined {
  const increment = incrementor && incrementOf(incrementor);
  if (!initializer || !ts.isVariableDeclarationList(initializer) || !condition || !increment) return undefined;
  const name = increment.target.getText();
  const counter = initializer.declarations
    .map((declaration) => declaration.name)
    .filter(ts.isIdentifier)
    .find(({ text }) => text === name);
  const [test, ...also] = conjunctsOf(condition);
  const comparison = test && ts.isBinaryExpression(test) ? COMPARISONS.get(test.operatorToken.kind) : undefined;
  if (!counter || !test || !comparison || !ts.isBinaryExpression(test)) return undefined;
  const common = { ...comparison, ...increment, declarations: initializer, condition, counter, also };
  if (test.left.getText() === name) return { ...common, bound: test.right };
  return test.right.getText() === name ? { ...common, bound: test.left, isUpward: !comparison.isUpward } : undefined;
}

/** Whether a bound needs no cap: it adds or subtracts only constants, lengths and outer loop counters. */
function isBounded(m: Machine, node: ts.Expression | undefined): boolean {
  if (!node) return false;
  if (ts.isNumericLiteral(node)) return Number(node.text) <= MAX_ITERATIONS;
  if (ts.isPropertyAccessExpression(node)) return node.name.text === "length";
  if (ts.isBinaryExpression(node))
    return ["+", "-"].includes(node.operatorToken.getText()) && isBounded(m, node.left) && isBounded(m, node.right);
  const declaration = m.sources.checker.getSymbolAtLocation(node)?.valueDeclaration;
  const outer = declaration && ts.isVariableDeclaration(declaration) ? declaration.parent.parent : undefined;
  return (
    outer !== undefined &&
    ts.isForStatement(outer) &&
    ts.isIdentifier(node) &&
    headerOf(outer)?.counter.text === node.text &&
    !m.limits.has(outer)
  );
}

/** The loop's condition, for this value of its counter. */
function isBefore({ isUpward, isInclusive }: Header, counter: Expr, bound: Expr): Expr {
  return call(isInclusive ? "lessOrEqual" : "less", ...(isUpward ? [counter, bound] : [bound, counter]));
}

/** The iteration count, capped at one more than the limit. `stride` is positive if it moves towards the bound. */
function tripCount(header: Header, from: Expr, to: Expr, stride: Expr, isLimited: boolean): Expr {
  const { isUpward, isInclusive } = header;
  const [low, high] = isUpward ? [from, to] : [to, from];
  const distance = call("subtract", high, low);
  const strides = numberLiteralOf(stride) === 1 ? distance : call("divide", distance, stride);
  const count = call("toIndex", isInclusive ? call("add", call("floor", strides), literal(1)) : call("ceil", strides));
  if (!isLimited) return count;
  const tooMany = literal(MAX_ITERATIONS + 1);
  const ifEntered = conditional(
    call("lessOrEqual", stride, literal(0)),
    tooMany,
    call("max", list([literal(1), call("min", list([count, tooMany]))])),
  );
  return conditional(isBefore(header, from, to), ifEntered, literal(0));
}

export function countedLoop(m: Machine, node: ts.ForStatement, body: () => Flow): Flow {
  const header = m.fallbacks.has("conditional loop", node) ? undefined : headerOf(node);
  if (!header) return conditionalLoop(m, node, body);
  const giveUp = (reason: string): never =>
    refuseUnless({ remedies: [["conditional loop", node]], node }, "unbounded-loop", reason);
  const { counter, step, declarations, condition } = header;
  const numberOf = (expression: ts.Expression): Expr => {
    const value = peek(m, evaluate(m, expression));
    if (expression !== header.bound && canBe(value.type, "string")) giveUp("this loop does not count with numbers");
    return toNumber(m, value, expression);
  };
  const withoutEffects = (expression: ts.Expression): Expr => {
    const undo = m.checkpoint();
    const value = numberOf(expression);
    undo();
    return value;
  };

  declareAll(m, declarations);
  const [from, to] = [shared(numberOf(counter)), shared(numberOf(header.bound))];
  const effectCount = m.effects.length;
  const size = step ? shared(numberOf(step)) : literal(1);
  if (step && m.effects.length > effectCount) giveUp("this loop's step can throw");
  if (computesFraction(from) || computesFraction(size)) giveUp("this loop rounds its counter at each step");
  const signed = (isPositive: boolean): Expr => (isPositive ? size : call("subtract", literal(0), size));

  const start = declarations.declarations.find(({ name }) => name === counter)?.initializer;
  const isLimited =
    step !== undefined || header.stepsUp !== header.isUpward || !isBounded(m, start) || !isBounded(m, header.bound);
  const limited = isLimited && limitLoop(m, node, "after test", rangeOf(conjunctsOf(condition)[0] ?? condition));

  const iterations = call("range", tripCount(header, from, to, signed(header.stepsUp === header.isUpward), isLimited));
  const countsIterations = numberLiteralOf(from) === 0 && numberLiteralOf(signed(header.stepsUp)) === 1;
  const names = [countsIterations ? counter.text : "step"];
  return runLoop(m, { over: { items: iterations, cells: [] }, site: node, names }, (item) =>
    m.inEnv(new Environment(m.env), () => {
      const iteration = peek(m, item);
      if (limited) m.abortIf(equals(iteration, literal(MAX_ITERATIONS)), limited);
      const later = call("add", from, call("multiply", iteration, signed(header.stepsUp)));
      const value = named(
        counter.text,
        narrowed(
          isOnly(size.type, "integer") ? later : conditional(equals(iteration, literal(0)), from, later),
          otherTags(["nan"]),
        ),
      );
      const cell = declare(m, counter, value);
      if (!same(withoutEffects(header.bound), to) || (step && !same(withoutEffects(step), size))) {
        giveUp("this loop changes its own bound or step");
      }
      m.facts = m.facts.assuming(isBefore(header, value, to));

      const continues = header.also.reduce(
        (test, next) =>
          peek(
            m,
            m.branch(
              test,
              () => truthOf(m, evaluate(m, next)),
              () => literal(false),
            ),
          ),
        TRUE,
      );
      const flow = fork(m, continues, body, () => completion(m, "break"));
      if (completionsOf(flow).some(({ store }) => contentIn(store, cell) !== cell.initial))
        giveUp("this loop changes its own counter");
      return flow;
    }),
  );
}
