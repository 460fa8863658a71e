// Rewrites the roundabout forms that JavaScript's idioms compile to, so that both back ends can emit their own idioms.
import { argumentsOf, type Clause, type Expr, itemsOf, operand, stringLiteralOf } from "../../../model/ir/expr";
import type { Program } from "../../../model/ir/program";
import { clauseExpr, exprsOf } from "../../../model/ir/traverse";
import { isOnly } from "../../../model/ir/types";
import { collect, some, where } from "../../ir/comprehensions";
import { mapEffects } from "../../ir/effects";
import { usersIn } from "../../ir/graph";
import { and, equals, not } from "../../ir/logic";
import { inPlaceOf, rewriting, usesIndex } from "../../ir/rewrite";
import { intoBranches } from "./choices";
import { withoutRedundantTests } from "./conjunctions";
import { noEarlierExit } from "./early-exits";
import { withoutAbsenceTest } from "./optional-loops";
import { searchAsTest } from "./searches";

export function canonicalizeIdioms(program: Program): Program {
  const usersOf = usersIn(exprsOf(program));
  const canonical = rewriting((expr) => {
    const simpler =
      searchAsTest(expr, usersOf) ??
      intoBranches(expr) ??
      withoutAbsenceTest(expr) ??
      noEarlierExit(expr) ??
      withFewerClauses(expr) ??
      onlyMember(expr);
    return simpler ? inPlaceOf(expr, simpler) : expr;
  });
  const effects = mapEffects(program, canonical).effects.map((effect) => {
    const path = withoutRedundantTests(effect.path);
    // Findings are a set, but the first failure depends on the order of the loops.
    return { ...effect, path: effect.kind === "deny" ? inAnyOrder(path, [effect.value]) : path };
  });
  return { ...program, effects };
}

function withFewerClauses(expr: Expr): Expr | undefined {
  if (expr.kind === "and" || expr.kind === "or") {
    const tests = expr.operands.map((test) => where(expr.kind === "and" ? test : not(test)));
    const kept = withoutRedundantTests(tests);
    if (kept === tests) return undefined;
    const all = and(...kept.map(clauseExpr));
    return expr.kind === "and" ? all : not(all);
  }
  if (expr.kind !== "collect" && expr.kind !== "some") return undefined;
  const clauses = withoutRedundantTests(expr.kind === "some" ? inAnyOrder(expr.clauses, []) : expr.clauses);
  if (clauses === expr.clauses) return undefined;
  return expr.kind === "some" ? some(clauses) : collect(clauses, expr.item);
}

/** Loops over the list itself instead of a sorted or reversed copy. Returns the same array if there is no such loop. */
function inAnyOrder(clauses: readonly Clause[], exprs: readonly Expr[]): readonly Clause[] {
  const unordered = clauses.map((clause) => {
    if (clause.kind !== "for" || clause.source.kind !== "call") return clause;
    const [source] = argumentsOf(clause.source, "sort") ?? argumentsOf(clause.source, "reverse") ?? [];
    return source && !usesIndex({ clauses, exprs }, clause) ? { ...clause, source } : clause;
  });
  return unordered.every((clause, at) => clause === clauses[at]) ? clauses : unordered;
}

/** `["a"].includes(x)` is `x === "a"`. */
function onlyMember(expr: Expr): Expr | undefined {
  if (expr.kind !== "call" || expr.primitive !== "includes") return undefined;
  const [[member, other] = [], sought] = [itemsOf(operand(expr.args, 0)), operand(expr.args, 1)];
  const isString = member && !other && stringLiteralOf(member) !== undefined;
  return isString && isOnly(sought.type, "string", "undefined") ? equals(sought, member) : undefined;
}
