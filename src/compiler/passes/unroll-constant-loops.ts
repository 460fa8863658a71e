// Evaluates what a loop over a constant list does with its items alone, such as splitting a glob or checking a pattern.
import { constantOf, literal } from "../../model/ir/constants";
import {
  type Clause,
  type Expr,
  type ExprOf,
  type ForClause,
  itemsOf,
  operand,
  type Variable,
} from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import { anyPart, clauseExpr, freeVariables } from "../../model/ir/traverse";
import { simplified, some } from "../ir/comprehensions";
import { mapEffects } from "../ir/effects";
import { ownNodes } from "../ir/graph";
import { or } from "../ir/logic";
import { rewriting, substituteIn } from "../ir/rewrite";

/** The most nodes that all the copies of a loop's body may have before they are simplified. */
const MAX_UNROLLED_NODES = 160;
/** The most items that are tried in order to show that an effect never happens. */
const MAX_TRIED_ITEMS = 256;

export function unrollConstantLoops(program: Program): Program {
  const effects = program.effects.filter(({ path }) => !path.some((_, at) => rejectsEveryItem(path.slice(at))));
  return mapEffects(
    { ...program, effects },
    rewriting((expr) => (expr.kind === "some" ? unrolled(expr) : expr)),
  );
}

function constantItems(clause: Clause | undefined): readonly Expr[] | undefined {
  return clause?.kind === "for" && constantOf(clause.source) ? itemsOf(clause.source) : undefined;
}

function iteration({ item, index }: ForClause, body: readonly Clause[], value: Expr, at: number): readonly Clause[] {
  const values = new Map<Variable, Expr>().set(item, value).set(index, literal(at));
  return substituteIn({ clauses: body, exprs: [] }, values).clauses;
}

function rejectsEveryItem([loop, ...body]: readonly Clause[]): boolean {
  const items = constantItems(loop);
  if (loop?.kind !== "for" || !items || items.length > MAX_TRIED_ITEMS) return false;
  return items.every((item, at) => !simplified({ clauses: iteration(loop, body, item, at), exprs: [] }));
}

const readsInput = anyPart((expr) => expr.kind === "input" || (expr.kind === "call" && isLookup(expr)));
const isLookup = ({ primitive }: ExprOf<"call">): boolean => primitive === "clusterGet" || primitive === "clusterList";

function unrolled(search: ExprOf<"some">): Expr {
  const [loop, ...body] = search.clauses;
  const items = constantItems(loop);
  if (loop?.kind !== "for" || !items) return search;
  const nodes = body.map(clauseExpr).flatMap(ownNodes);
  const isConstant = freeVariables(search).size === 0 && !readsInput(search);
  const isWorthwhile = items.length * nodes.length <= MAX_UNROLLED_NODES && computesWith(loop.item, nodes);
  if (!isConstant && !isWorthwhile && items.length > 1) return search;
  return or(...items.map((item, at) => some(iteration(loop, body, item, at))));
}

/** Whether any of the nodes calls a primitive on this variable alone, itself or in a function that it is passed to. */
function computesWith(item: Variable, nodes: readonly Expr[], depth = 0): boolean {
  const isStatic = (expr: Expr): boolean =>
    freeVariables(expr).size === 1 && freeVariables(expr).has(item) && !readsInput(expr);
  return nodes.some((node) => {
    if (node.kind !== "apply") return node.kind === "call" && isStatic(node);
    const computesInside = (arg: Expr, at: number): boolean =>
      isStatic(arg) && computesWith(operand(node.params, at), ownNodes(node.body), depth + 1);
    return isStatic(node) || (depth < MAX_CALL_DEPTH && node.args.some(computesInside));
  });
}

const MAX_CALL_DEPTH = 2;
