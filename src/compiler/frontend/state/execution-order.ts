// Relates effects by the order in which JavaScript would reach them. `depth` is how many clauses of their paths lie
// outside the code that they come from.
import { call } from "../../ir/calls";
import { firstOf, flatCollect, some, where } from "../../ir/comprehensions";
import { ABSENT, list } from "../../../model/ir/constants";
import { type Clause, type Expr, type ForClause, isLiteral, operand } from "../../../model/ir/expr";
import { and, isPresent, not, or } from "../../ir/logic";
import type { Effect } from "../../../model/ir/program";
import { freshened, type Scoped } from "../../ir/rewrite";
import { clauseExpr, exprKey } from "../../../model/ir/traverse";
import { canBe, INTEGER } from "../../../model/ir/types";
import { conditional, otherwise, shared, variable } from "../../ir/values";

/** Whether any of the effects happens. */
export function anyHappens(effects: readonly Pick<Effect, "path">[], depth: number): Expr {
  return or(...effects.map(({ path }) => some(freshened({ clauses: path.slice(depth), exprs: [] }).clauses)));
}

const isLoop = (clause: Clause | undefined): clause is ForClause => clause?.kind === "for";

function positionOf(loop: ForClause, { path }: Effect): number {
  return path.findIndex((clause) => isLoop(clause) && clause.index === loop.index);
}

/** A test, and how many clauses of an effect's path must come before it. */
export interface Guard {
  readonly after: number;
  readonly test: Expr;
}

/** The tests that none of `stops` has happened before `effect`. `all` lists both in source order. */
export function guardsAgainst(
  stops: readonly Effect[],
  effect: Effect,
  all: readonly Effect[],
  depth: number,
): Guard[] {
  const loops = effect.path.slice(depth).filter(isLoop);
  return stops.flatMap((stop) => {
    const common = loops.filter((loop) => positionOf(loop, stop) >= 0);
    const guards = common.map((loop) => ({
      after: positionOf(loop, effect) + 1,
      test: not(inEarlierIteration(stop, loop)),
    }));
    if (all.indexOf(stop) >= all.indexOf(effect)) return guards;
    const innermost = common.at(-1);
    const inside = (one: Effect): number => (innermost ? positionOf(innermost, one) + 1 : depth);
    return [...guards, { after: inside(effect), test: not(anyHappens([stop], inside(stop))) }];
  });
}

/** An effect that happens only if none of `stops` has happened before it. */
export function unlessStopped<Of extends Effect>(
  effect: Of,
  stops: readonly Effect[],
  all: readonly Effect[],
  depth: number,
): Of {
  const guards = guardsAgainst(stops, effect, all, depth);
  const testsAfter = (count: number): Clause[] =>
    guards.flatMap(({ after, test }) => (after === count ? [where(test)] : []));
  return {
    ...effect,
    path: [...testsAfter(0), ...effect.path.flatMap((clause, at) => [clause, ...testsAfter(at + 1)])],
  };
}

function inEarlierIteration(stop: Effect, loop: ForClause): Expr {
  const [copy, ...rest] = freshened({ clauses: stop.path.slice(positionOf(loop, stop)), exprs: [] }).clauses;
  if (!isLoop(copy)) throw new Error("a path has lost its loop");
  return some([copy, where(call("less", variable(copy.index, INTEGER), variable(loop.index, INTEGER))), ...rest]);
}

/** A value, and the path on which it is produced. */
export interface Occurrence {
  readonly path: readonly Clause[];
  readonly value: Expr;
}

/** The value that is produced first, or undefined. Nothing after it is relied on to be computable. */
export function firstValue(occurrences: readonly Occurrence[], depth: number): Expr {
  const candidates = byLoop(occurrences, depth).map(({ clauses, value, inner }): Candidate => {
    if (!inner) return { tests: clauses.map(clauseExpr), value };
    const first = shared(firstValue(inner, depth + clauses.length));
    const search = { clauses: [...clauses.slice(-1), where(isPresent(first))], exprs: [first] };
    return { tests: clauses.slice(0, -1).map(clauseExpr), value: comprehension(firstOf, search) };
  });
  return firstAmong(candidates);
}

/** A value that counts if its tests hold and it is defined. */
interface Candidate {
  readonly tests: readonly Expr[];
  readonly value: Expr;
}

/** Neighbours that start with the same test share it. */
function firstAmong(candidates: readonly Candidate[]): Expr {
  const [first] = candidates;
  if (!first) return ABSENT;
  const [test] = first.tests;
  if (!test) return firstDefined(first.value, firstAmong(candidates.slice(1)));
  const end = candidates.findIndex(({ tests: [other] }) => !other || exprKey(other) !== exprKey(test));
  const sharing = end < 0 ? candidates : candidates.slice(0, end);
  const inside = firstAmong(sharing.map(({ tests, value }) => ({ tests: tests.slice(1), value })));
  return firstDefined(conditional(test, inside, ABSENT), firstAmong(candidates.slice(sharing.length)));
}

/** `first ?? later`, as one chain of conditionals where that is possible. */
export function firstDefined(first: Expr, later: Expr): Expr {
  if (isLiteral(later, undefined)) return first;
  const isGuarded =
    first.kind === "conditional" && isLiteral(first.whenFalse, undefined) && !canBe(first.whenTrue.type, "undefined");
  return isGuarded ? conditional(first.test, first.whenTrue, later) : otherwise(shared(first), later);
}

/** A list of all the values, in the order in which they are produced. */
export function allValues(occurrences: readonly Occurrence[], depth: number): Expr {
  const parts = byLoop(occurrences, depth).map(({ clauses, value, inner }) =>
    inner
      ? comprehension(flatCollect, { clauses, exprs: [allValues(inner, depth + clauses.length)] })
      : conditional(and(...clauses.map(clauseExpr)), list([value]), list([])),
  );
  return call("concat", ...parts);
}

function comprehension(build: (clauses: readonly Clause[], item: Expr) => Expr, scoped: Scoped): Expr {
  const { clauses, exprs } = freshened(scoped);
  return build(clauses, operand(exprs, 0));
}

/** One occurrence outside any further loop, or all those `inner` to the loop that ends `clauses`. */
interface Group {
  readonly clauses: readonly Clause[];
  readonly value: Expr;
  readonly inner?: Occurrence[];
}

function byLoop(occurrences: readonly Occurrence[], depth: number): Group[] {
  const groups: Group[] = [];
  for (const occurrence of occurrences) {
    const [clauses, { value }] = [occurrence.path.slice(depth), occurrence];
    const loop = clauses.find(isLoop);
    const previous = groups.at(-1);
    if (!loop) groups.push({ clauses, value });
    else if (previous?.inner && previous.clauses.find(isLoop)?.index === loop.index) previous.inner.push(occurrence);
    else groups.push({ clauses: clauses.slice(0, clauses.indexOf(loop) + 1), value, inner: [occurrence] });
  }
  return groups;
}
