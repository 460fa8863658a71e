import type ts from "typescript";
import { some, where } from "../../ir/comprehensions";
import type { Expr } from "../../../model/ir/expr";
import { not, or } from "../../ir/logic";
import { freshened } from "../../ir/rewrite";
import { TRUE } from "../../../model/ir/constants";
import { bindPattern } from "./bindings";
import { type Flow, forkOf } from "../state/control-flow";
import type { Machine, RecordedEffect } from "../state/symbolic-machine";
import { CompileError, refuse } from "../compile-error";
import { execute } from ".";
import { Cell, writesOlderCells, Environment } from "../state/value";

/** Lowers a `try` to a test of whether anything in its block would throw. */
export function tryStatement(m: Machine, { tryBlock, catchClause, finallyBlock }: ts.TryStatement): Flow {
  if (!catchClause || finallyBlock)
    return refuse("try-catch", "`finally` cannot be compiled", "put its statements after the `catch`");
  const [before, lastCell, depth, firstEffect] = [m.store, Cell.latest, m.path.length, m.effects.length];
  const attempt = m.guardedBy(where(TRUE), () => execute(m, tryBlock));
  const effects = m.effects.splice(firstEffect);
  const failures = effects.filter(({ kind }) => kind === "fail");
  const anyOf = (sites: readonly RecordedEffect[]): Expr =>
    or(...sites.map(({ path }) => some(freshened({ clauses: path.slice(depth), exprs: [] }).clauses)));

  for (const { store } of failures) {
    if (writesOlderCells(before, store, lastCell)) {
      refuse("try-catch", "this block changes a variable before code that can throw");
    }
  }
  for (const [index, effect] of effects.entries()) {
    if (effect.kind === "fail") continue;
    const loops = effect.path.slice(depth).flatMap((clause) => (clause.kind === "for" ? [clause.item] : []));
    if (failures.some(({ path }) => path.some((clause) => clause.kind === "for" && loops.includes(clause.item)))) {
      refuse("try-catch", "a loop in this block both calls `deny` and can throw", "move the `try` inside the loop");
    }
    const earlier = effects.slice(0, index).filter(({ kind }) => kind === "fail");
    m.effects.push({ ...effect, path: effect.path.toSpliced(depth, 0, where(not(anyOf(earlier)))) });
  }

  const throws = anyOf(failures);
  if (m.facts.outcomeOf(throws) === false) return attempt;
  m.catchesFromLoop ||= failures.some(({ path }) => path.slice(depth).some(({ kind }) => kind === "for"));
  m.store = before;
  const handled = m.guardedBy(where(throws), () =>
    m.inEnv(new Environment(m.env), () => {
      const error = new CompileError(
        "try-catch",
        "the caught error cannot be read",
        "write `catch {`, with a message of your own",
      );
      if (catchClause.variableDeclaration)
        bindPattern(m, catchClause.variableDeclaration.name, { kind: "poison", error });
      return execute(m, catchClause.block);
    }),
  );
  return forkOf(throws, handled, attempt, lastCell);
}
