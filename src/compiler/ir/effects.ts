import type { Expr } from "../../model/ir/expr";
import type { Effect, Program } from "../../model/ir/program";
import { mapClauses } from "./rewrite";

/** Transforms every expression of a program. Loops stay in place, because their indexes order the failures. */
export function mapEffects(program: Program, transform: (expr: Expr) => Expr): Program {
  const effects = program.effects.map((effect): Effect => {
    const path = mapClauses(effect.path, transform);
    return effect.kind === "fail" ? { ...effect, path } : { ...effect, path, value: transform(effect.value) };
  });
  return { ...program, effects };
}
