import { list } from "../../../model/ir/constants";
import { type Expr, operand } from "../../../model/ir/expr";
import { freeVariables } from "../../../model/ir/traverse";
import { INTEGER } from "../../../model/ir/types";
import { call } from "../../ir/calls";
import { collect } from "../../ir/comprehensions";
import { freshened } from "../../ir/rewrite";
import { field, named, variable } from "../../ir/values";
import type { Machine } from "../state/symbolic-machine";

/**
 * Every rule that depends on an unfold would run it again, because Rego caches only what depends on the input alone.
 * Inside loops over the input, a run is therefore read from a table, which has one for each of their iterations.
 */
export function computedOnce({ path }: Machine, name: string, run: Expr): Expr {
  const indexes = path.flatMap((clause) => (clause.kind === "for" ? [variable(clause.index, INTEGER)] : []));
  if (indexes.length === 0 || freeVariables(run).size === 0) return named(name, run);
  const key = indexes.length === 1 ? operand(indexes, 0) : list(indexes);
  const { clauses, exprs } = freshened({ clauses: path, exprs: [list([key, run])] });
  const table = call("table", collect(clauses, operand(exprs, 0)));
  const isOfInput = freeVariables(table).size === 0;
  return named(name, isOfInput ? field(named(`${name} runs`, table), key, run.type) : run);
}
