// Rewriting with knowledge of the tests that have passed. A shared node is rewritten once, with the tests that hold at
// all of its uses, so the graph stays shared and the time is linear.
import { argumentsOf, type Clause, type Expr, type ForClause, unnamed, type Variable } from "../../model/ir/expr";
import type { Effect, Program } from "../../model/ir/program";
import { childrenOf, exprsOf, mentions } from "../../model/ir/traverse";
import { memoized, once } from "../../support/memo";
import { nodesOf } from "./graph";
import { isPresent, not } from "./logic";
import { PathFacts } from "./path-facts";
import { inPlaceOf, mapChangedChildren, mapClauses } from "./rewrite";

/** Further tests are ignored, which bounds the work for each node. */
const MAX_TESTS = 64;

/** Facts are drawn from inside the functions that a test calls, and each level of calls can double their number. */
const MAX_EXPANDED_CALLS = 16;

const expandedCalls: (expr: Expr) => number = memoized((expr: Expr) => {
  if (expr.kind === "call" || expr.kind === "unfold" || "clauses" in expr) return 0;
  return childrenOf(expr).reduce((sum, child) => sum + expandedCalls(child), expr.kind === "apply" ? 1 : 0);
}, new WeakMap());

/** The tests that are known to be true at a place. They are compared by identity, because their types matter too. */
export class Condition {
  readonly tests: readonly Expr[];

  constructor(private readonly last?: { readonly earlier: Condition; readonly test: Expr }) {
    this.tests = last ? [...last.earlier.tests, last.test] : [];
  }

  readonly facts: () => PathFacts = once(() => {
    if (!this.last) return new PathFacts();
    const { earlier, test } = this.last;
    return expandedCalls(test) > MAX_EXPANDED_CALLS ? earlier.facts() : earlier.facts().assuming(test);
  });

  private readonly adding: (test: Expr) => Condition = memoized((test: Expr): Condition =>
    this.tests.length >= MAX_TESTS || this.tests.includes(test) ? this : new Condition({ earlier: this, test }),
  );

  assuming(given: Expr): Condition {
    const test = unnamed(given);
    if (test.kind === "literal") return this;
    const parts = test.kind === "and" ? test.operands : [];
    return parts.reduce((condition: Condition, part) => condition.assuming(part), this.adding(test));
  }

  only(keep: (test: Expr) => boolean): Condition {
    if (!this.last) return this;
    const earlier = this.last.earlier.only(keep);
    return keep(this.last.test) ? earlier.adding(this.last.test) : earlier;
  }

  /** What holds both here and there. */
  meet(other: Condition = this): Condition {
    return other === this ? this : this.only((test) => other.tests.includes(test));
  }

  /** Forgets what was known about variables that are bound again. */
  binding(...variables: readonly Variable[]): Condition {
    return this.only((test) => !mentions(test, ...variables));
  }
}

/** What a pass does with the conditions. Both functions are given nodes of the original graph. */
export interface ConditionalRules {
  /** A constant or a part of `expr` that equals it. This is asked at each use, and again with what all uses share. */
  readonly resolve?: (expr: Expr, condition: Condition, isAtEveryUse: boolean) => Expr | undefined;
  /** A new expression that equals `expr`. Its parts are left for the next round. */
  readonly replace?: (expr: Expr, condition: Condition) => Expr | undefined;
}

type Use = readonly [Expr, Condition];

export function rewriteUnderConditions(program: Program, { resolve, replace }: ConditionalRules): Program {
  const none = new Condition();
  const conditions = new Map<Expr, Condition>();

  /** Records the uses, and returns the node that each now refers to. */
  function record(uses: readonly Use[]): Map<Expr, Expr> {
    const [distinct, targets] = [new Map<Expr, Condition>(), new Map<Expr, Expr>()];
    for (const [used, condition] of uses) distinct.set(used, condition.meet(distinct.get(used)));
    distinct.forEach((condition, used) => targets.set(used, recordUse(used, condition)));
    return targets;
  }

  function recordUse(used: Expr, condition: Condition): Expr {
    const resolved = resolve?.(used, condition, false);
    if (resolved) return recordUse(resolved, condition);
    conditions.set(used, condition.meet(conditions.get(used)));
    return used;
  }

  const ofEffects = program.effects.map((effect) => record(usesAlong(effect.path, [effect.value], none)));
  const [ofChildren, forwarded] = [new Map<Expr, Map<Expr, Expr>>(), new Map<Expr, Expr>()];
  for (const node of nodesOf(exprsOf(program))) {
    const condition = conditions.get(node);
    if (!condition) continue;
    const resolved = resolve?.(node, condition, true);
    if (resolved) forwarded.set(node, recordUse(resolved, condition));
    else ofChildren.set(node, record(usesIn(node, condition, none)));
  }

  const following =
    (targets: ReadonlyMap<Expr, Expr> | undefined) =>
    (used: Expr): Expr => {
      const target = targets?.get(used) ?? used;
      return target === used ? rewritten(used) : inPlaceOf(used, rewritten(target));
    };
  const rewritten: (expr: Expr) => Expr = memoized((expr: Expr) => {
    if (forwarded.has(expr)) return following(forwarded)(expr);
    const replacement = replace?.(expr, conditions.get(expr) ?? none);
    return replacement ? inPlaceOf(expr, replacement) : mapChangedChildren(expr, following(ofChildren.get(expr)));
  });
  const effects = program.effects.map((effect, at): Effect => {
    const transform = following(ofEffects[at]);
    const path = mapClauses(effect.path, transform);
    return { ...effect, path, value: transform(effect.value) };
  });
  return { ...program, effects };
}

function usesAlong(clauses: readonly Clause[], results: readonly Expr[], outside: Condition): Use[] {
  const uses: Use[] = [];
  let condition = outside;
  for (const clause of clauses) {
    uses.push([clause.kind === "if" ? clause.test : clause.source, condition]);
    condition = clause.kind === "if" ? condition.assuming(clause.test) : insideLoop(clause, condition);
  }
  return [...uses, ...results.map((result): Use => [result, condition])];
}

/** A loop has an iteration only if the list, or the object whose keys it lists, is defined. */
function insideLoop({ item, index, source }: ForClause, outside: Condition): Condition {
  const [holder = source] = argumentsOf(source, "mapKeys") ?? argumentsOf(source, "inputKeys") ?? [];
  return outside.assuming(presenceOf(holder)).binding(item, index);
}

const presenceOf = memoized(isPresent, new WeakMap<Expr, Expr>());

/** The condition under which each child is evaluated. A function's body assumes nothing about its callers. */
function usesIn(expr: Expr, condition: Condition, none: Condition): Use[] {
  switch (expr.kind) {
    case "and":
    case "or": {
      let passed = condition;
      return expr.operands.map((test): Use => {
        const before = passed;
        passed = passed.assuming(expr.kind === "and" ? test : not(test));
        return [test, before];
      });
    }
    case "conditional":
      return [
        [expr.test, condition],
        [expr.whenTrue, condition.assuming(expr.test)],
        [expr.whenFalse, condition.assuming(not(expr.test))],
      ];
    case "collect":
    case "some":
      return usesAlong(expr.clauses, expr.kind === "collect" ? [expr.item] : [], condition);
    case "unfold":
      return childrenOf(expr).map((child): Use => [child, child === expr.next ? none : condition]);
    case "apply":
      return [...expr.args.map((arg): Use => [arg, condition]), [expr.body, none]];
    default:
      return childrenOf(expr).map((child): Use => [child, condition]);
  }
}
