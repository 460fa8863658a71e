// Rego has no `||`, so a condition is split into alternatives, each of which becomes one body of a rule or function.
import { type Expr, type ExprOf, operand } from "../../model/ir/expr";
import { exprKey } from "../../model/ir/traverse";
import { BOOLEAN, canBe } from "../../model/ir/types";
import { and, isPresent, not, or } from "../ir/logic";
import { isReference } from "../ir/values";

/** At most this many tests are repeated in each alternative to avoid a nested helper. */
const MAX_REPEATED_TESTS = 3;

/** Recognizes `x === "a" || x === "b"`, which becomes a set membership test. */
export function membershipIn({ operands }: ExprOf<"or">): { subject: Expr; options: Expr[] } | undefined {
  const tests = operands.flatMap((part) => (part.kind === "equals" && part.right.kind === "literal" ? [part] : []));
  if (tests.length < operands.length || new Set(tests.map(({ left }) => exprKey(left))).size > 1) return undefined;
  return { subject: operand(tests, 0).left, options: tests.map(({ right }) => right) };
}

const isDisjunction = (expr: Expr): boolean => expr.kind === "or" && !membershipIn(expr);

/** The conjunctions of which one must hold. A `switch` gives one for each case. */
export function alternativesOf(expr: Expr): readonly Expr[] {
  return casesOf([expr]).map((tests) => (tests.length === 1 ? operand(tests, 0) : and(...tests)));
}

function casesOf(given: readonly Expr[]): (readonly Expr[])[] {
  const tests = withoutImplied(conjunctsOf(given.flatMap((test) => (test.kind === "and" ? test.operands : [test]))));
  const at = tests.findIndex(isDisjunction);
  const [split, others] = [tests[at], tests.toSpliced(at, 1)];
  // The failed cases of a `switch` count once, because the test of a later case replaces them all.
  const distinct = new Set(others.map((test) => exprKey(excludedBy(test)?.left ?? test)));
  if (split?.kind !== "or" || distinct.size > MAX_REPEATED_TESTS || !others.every(isCheap)) return [tests];
  return split.operands.flatMap((part) => casesOf(tests.with(at, part)));
}

function isCheap(test: Expr): boolean {
  if (test.kind === "not") return isCheap(test.operand);
  if (test.kind === "or") return !isDisjunction(test) && test.operands.every(isCheap);
  const sides = test.kind === "equals" ? [test.left, test.right] : test.kind === "is" ? [test.operand] : undefined;
  return sides?.every((side) => isReference(side) && side.kind !== "named") ?? false;
}

const asCase = (test: Expr): ExprOf<"equals"> | undefined =>
  test.kind === "equals" && test.right.kind === "literal" ? test : undefined;
const excludedBy = (test: Expr): ExprOf<"equals"> | undefined =>
  test.kind === "not" ? asCase(test.operand) : undefined;

/** Drops `x !== a` if the next other test is `x === b`. */
function withoutImplied(tests: readonly Expr[]): Expr[] {
  let known: ExprOf<"equals"> | undefined;
  const isNeeded = (test: Expr): boolean => {
    const excluded = excludedBy(test);
    if (!excluded) known = asCase(test);
    if (!excluded || !known) return true;
    return exprKey(excluded.left) !== exprKey(known.left) || exprKey(excluded.right) === exprKey(known.right);
  };
  return tests.toReversed().filter(isNeeded).reverse();
}

/** Turns `(!a || b) && a` into `a && b`, and `x !== "" && x !== undefined` around, so that the presence test is first. */
function withoutRefuted(tests: readonly Expr[]): Expr[] {
  const byKey = new Map(tests.map((test) => [exprKey(test), test]));
  const ordered = tests.flatMap((test) => {
    const subject = excludedBy(test)?.left;
    if (subject) return [byKey.get(exprKey(isPresent(subject))) ?? [], test].flat();
    if (test.kind !== "or") return test;
    const refutationOf = (part: Expr): Expr | undefined => (isCheap(part) ? byKey.get(exprKey(not(part))) : undefined);
    const refutations = test.operands.flatMap((part) => refutationOf(part) ?? []);
    if (refutations.length === 0) return test;
    const rest = or(...test.operands.filter((part) => !refutationOf(part)));
    return [...refutations, ...(rest.kind === "and" ? rest.operands : [rest])];
  });
  return [...new Map(ordered.map((test) => [exprKey(test), test])).values()];
}

/** Rejoins `(!t || a) && (t || b)`, which is a negated conditional, into `t && a || !t && b`. */
export function conjunctsOf(tests: readonly Expr[]): Expr[] {
  const joined: Expr[] = [];
  for (const test of withoutRefuted(tests)) {
    const last = joined.at(-1);
    const [[unless, ...whenTrue] = [], [when, ...whenFalse] = []] =
      last?.kind === "or" && test.kind === "or" ? [last.operands, test.operands] : [];
    if (unless && when && exprKey(not(unless)) === exprKey(when))
      joined[joined.length - 1] = or(and(when, or(...whenTrue)), and(unless, or(...whenFalse)));
    else joined.push(test);
  }
  return joined;
}

/** Joins `x !== "a" && x !== "b"` into a negated membership test. For an optional `x`, two tests are cheaper. */
export function withExclusionsJoined(tests: readonly Expr[]): Expr[] {
  const subjectAt = (at: number): Expr | undefined => tests[at] && excludedBy(tests[at])?.left;
  const joined: Expr[] = [];
  for (let start = 0, end = 1; start < tests.length; start = end++) {
    const subject = subjectAt(start);
    while (subject && subjectAt(end) && exprKey(subjectAt(end) ?? subject) === exprKey(subject)) end++;
    const run = tests.slice(start, end);
    if (!subject || run.length < (canBe(subject.type, "undefined") ? 3 : 2)) joined.push(...run);
    else joined.push({ kind: "not", operand: or(...run.map(not)), type: BOOLEAN });
  }
  return joined;
}
