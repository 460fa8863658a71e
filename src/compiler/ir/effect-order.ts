import { literal } from "../../model/ir/constants";
import type { Clause, Expr } from "../../model/ir/expr";
import type { Effect } from "../../model/ir/program";
import { INTEGER } from "../../model/ir/types";
import { variable } from "./values";

/** Where an effect comes in a run: the place and round of each loop that it shares with another, then its own place. */
export function orderOf(effect: Effect, all: readonly Effect[]): Expr[] {
  const rounds = effect.path.flatMap((clause) => {
    if (clause.kind !== "for") return [];
    const isInLoop = ({ path }: Effect): boolean =>
      path.some((other: Clause) => other.kind === "for" && other.index === clause.index);
    return effect.kind === "inspect" || all.filter(isInLoop).length > 1
      ? [literal(all.findIndex(isInLoop)), variable(clause.index, INTEGER)]
      : [];
  });
  return [...rounds, literal(all.indexOf(effect))];
}
