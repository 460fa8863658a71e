import { literal } from "../../model/ir/constants";
import type { Expr } from "../../model/ir/expr";
import type { Effect, Program } from "../../model/ir/program";
import { call } from "./calls";
import { mapClauses } from "./rewrite";

/** The finding of a policy that fails at this file and line. */
export function failureMessage(location: Expr): Expr {
  return call("joinTexts", literal("policy failed at "), location);
}

/** Transforms every expression of a program. Loops stay in place, because their indexes order the failures. */
export function mapEffects(program: Program, transform: (expr: Expr) => Expr): Program {
  const effects = program.effects.map((effect): Effect => ({
    ...effect,
    path: mapClauses(effect.path, transform),
    value: transform(effect.value),
  }));
  return { ...program, effects };
}
