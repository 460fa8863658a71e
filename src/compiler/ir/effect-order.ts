import { literal } from "../../model/ir/constants";
import type { Clause, Expr } from "../../model/ir/expr";
import type { Effect } from "../../model/ir/program";
import { INTEGER } from "../../model/ir/types";
import { variable } from "./values";

/** A sort key for execution order: the position and iteration of each shared loop, then the effect's position. */
export function orderOf(effect: Effect, all: readonly Effect[]): Expr[] {
  const iterations = effect.path.flatMap((clause) => {
    if (clause.kind !== "for") return [];
    const isInLoop = ({ path }: Effect): boolean =>
      path.some((other: Clause) => other.kind === "for" && other.index === clause.index);
    return effect.kind === "inspect" || all.filter(isInLoop).length > 1
      ? [literal(all.findIndex(isInLoop)), variable(clause.index, INTEGER)]
      : [];
  });
  return [...iterations, literal(all.indexOf(effect))];
}
