// Removes the effects that can never happen, and the lookups that only those made.
import { argumentsOf, type Clause, isLiteral, operand, stringLiteralOf } from "../../model/ir/expr";
import type { Effect, Program } from "../../model/ir/program";
import { anyPart, exprsOf } from "../../model/ir/traverse";
import { simplified, where } from "../ir/comprehensions";

export function removeDeadEffects(program: Program): Program {
  const effects = program.effects.filter(isPossible).map((effect) => ({ ...effect, path: effect.path.flatMap(tests) }));
  const live = { ...program, effects };
  return { ...live, lookups: new Map([...program.lookups].filter(([kind]) => looksUp(live, kind))) };
}

function isPossible(effect: Effect): boolean {
  // A value of the empty type is never computed, because JavaScript has thrown by then.
  if (effect.value.type.length === 0) return false;
  return simplified({ clauses: effect.path, exprs: [] }) !== undefined;
}

/** One clause for each operand of a conjunction, and none for a test that always holds. */
function tests(clause: Clause): Clause[] {
  if (clause.kind === "for") return [clause];
  if (clause.test.kind === "and") return clause.test.operands.map(where);
  return isLiteral(clause.test, true) ? [] : [clause];
}

/** A lookup counts even if its result is unused, because a malformed object in the result stops the policy. */
function looksUp(program: Program, kind: string): boolean {
  const hasLookup = anyPart((expr) => {
    const args = argumentsOf(expr, "clusterList") ?? argumentsOf(expr, "clusterGet");
    return args !== undefined && stringLiteralOf(operand(args, 0)) === kind;
  });
  return (
    program.effects.some((effect) => effect.kind === "inspect" && effect.objectKind === kind) ||
    exprsOf(program).some(hasLookup)
  );
}
