import type ts from "typescript";
import { where } from "../../ir/comprehensions";
import type { Clause } from "../../../model/ir/expr";
import { TRUE } from "../../../model/ir/constants";
import { bindPattern } from "./bindings";
import { type Flow, forkOf } from "../state/control-flow";
import { anyHappens, guardsAgainst } from "../state/execution-order";
import type { Machine } from "../state/symbolic-machine";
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
  const failures = effects.filter(({ kind, isFatal }) => kind === "fail" && !isFatal);

  for (const { store } of failures) {
    if (writesOlderCells(before, store, lastCell)) {
      refuse("try-catch", "this block changes a variable before code that can throw");
    }
  }
  for (const effect of effects.filter((one) => !failures.includes(one))) {
    const guards = guardsAgainst(failures, effect, effects, depth);
    const testsAfter = (count: number): Clause[] =>
      guards.flatMap(({ after, test }) => (after === count ? [where(test)] : []));
    const path = [...testsAfter(0), ...effect.path.flatMap((clause, at) => [clause, ...testsAfter(at + 1)])];
    m.effects.push({ ...effect, path, isInTry: true });
  }

  const throws = anyHappens(failures, depth);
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
