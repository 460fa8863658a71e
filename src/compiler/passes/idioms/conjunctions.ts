// Drops a test that the next test or loop makes anyway.
import { TRUE } from "../../../model/ir/constants";
import { type Clause, type Expr, type ForClause, operand } from "../../../model/ir/expr";
import { exprKey } from "../../../model/ir/traverse";
import { canBe, isOnly, NULLISH_TAGS } from "../../../model/ir/types";
import { where } from "../../ir/comprehensions";
import { equals, is, isPresent } from "../../ir/logic";
import { chainFrom } from "../../ir/values";

/** Returns the same array if nothing can be dropped. */
export function withoutRedundantTests(clauses: readonly Clause[]): readonly Clause[] {
  const kept: Clause[] = [];
  for (const clause of clauses.toReversed()) {
    const next = kept.at(-1);
    const both = next && clause.kind === "if" ? merged(clause.test, next) : undefined;
    if (both) kept[kept.length - 1] = both;
    else kept.push(clause);
  }
  return kept.length === clauses.length ? clauses : kept.reverse();
}

/** One clause for `test` followed by `next`. It must be safe to evaluate where `test` is false. */
function merged(test: Expr, next: Clause): Clause | undefined {
  const subject = presentValue(test);
  if (next.kind === "for") return subject && loopOver(subject, next);
  // `(a || b) && a` is `a`.
  const first = test.kind === "or" ? operand(test.operands, 0) : undefined;
  if (first && exprKey(first) === exprKey(next.test)) return where(first);
  const implying = subject ? testOf(subject, next.test) : otherCase(test, next.test);
  return implying && where(implying);
}

/** The `x` of `x !== undefined`. */
function presentValue(test: Expr): Expr | undefined {
  const absence = test.kind === "not" && test.operand.kind === "is" ? test.operand : undefined;
  return absence?.tags.join() === "undefined" ? absence.operand : undefined;
}

/** A loop over something that is undefined, or over its keys, has no iterations. */
export function loopOver(subject: Expr, loop: ForClause): Clause | undefined {
  const source = keysOfOptional(subject, loop.source) ?? chainOn(subject, loop.source);
  return source && { ...loop, source };
}

/** If `keys` lists the keys of `subject`, the same without the assumption that `subject` is defined. */
export function keysOfOptional(subject: Expr, keys: Expr): Expr | undefined {
  const listsKeys = keys.kind === "call" && (keys.primitive === "inputKeys" || keys.primitive === "mapKeys");
  const isOfSubject = listsKeys && exprKey(operand(keys.args, 0)) === exprKey(subject);
  return isOfSubject && isOnly(subject.type, "undefined", "object") ? { ...keys, args: [subject] } : undefined;
}

/** The test with an optional chain on `subject`, if it is then false whenever `subject` is undefined. */
function testOf(subject: Expr, test: Expr): Expr | undefined {
  if (test.kind === "some") {
    const first = operand(test.clauses, 0);
    const loop = first.kind === "for" ? loopOver(subject, first) : undefined;
    return loop && { ...test, clauses: test.clauses.with(0, loop) };
  }
  if (test.kind === "equals" && test.right.kind === "literal" && !canBe(test.right.type, "undefined", "null")) {
    const chain = chainOn(subject, test.left);
    return chain && equals(chain, test.right);
  }
  if (test.kind === "is" && !test.tags.some((tag) => NULLISH_TAGS.includes(tag))) {
    const chain = chainOn(subject, test.operand);
    return chain && is(chain, ...test.tags);
  }
  const flag = test.kind === "field" ? chainOn(subject, test) : undefined;
  if (flag) return equals(flag, TRUE);
  const present = presentValue(test);
  const chain = present && chainOn(subject, present);
  return chain && isPresent(chain);
}

/** An access path below `subject`, typed so that it is undefined when `subject` is. */
function chainOn(subject: Expr, path: Expr): Expr | undefined {
  const isHolder = isOnly(subject.type, "undefined", "object", "array") || exprKey(path) === exprKey(subject);
  return isHolder ? chainFrom(subject, path) : undefined;
}

/** `x !== "a" && x === "b"` is `x === "b"`, which makes the cases of a `switch` independent of each other. */
function otherCase(test: Expr, next: Expr): Expr | undefined {
  const excluded = test.kind === "not" && test.operand.kind === "equals" ? test.operand : undefined;
  if (excluded?.right.kind !== "literal") return undefined;
  const startsWithOtherCase = (part: Expr): boolean => {
    if (part.kind === "or") return part.operands.every(startsWithOtherCase);
    if (part.kind === "and") return startsWithOtherCase(operand(part.operands, 0));
    return (
      part.kind === "equals" &&
      part.right.kind === "literal" &&
      part.left === excluded.left &&
      exprKey(part.right) !== exprKey(excluded.right)
    );
  };
  return startsWithOtherCase(next) ? next : undefined;
}
