// Common-subexpression elimination by hash-consing: expressions that are equal up to the names of their bound variables
// become one node. Their types must be equal too, because a narrowed type holds only under its condition.
import { type Expr, type ExprOf, unnamed, type Variable } from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import { boundBy, childrenOf, nodeLabel } from "../../model/ir/traverse";
import type { Type } from "../../model/ir/types";
import { memoized } from "../../support/memo";
import { mapEffects } from "../ir/effects";
import { rewriting } from "../ir/rewrite";
import { typeKey } from "../ir/type-key";

/** An expression with its variables abstracted: a number for its structure, and its free variables in order of use. */
interface Skeleton {
  readonly structure: number;
  readonly free: readonly Variable[];
}

type Definition = Pick<ExprOf<"apply">, "params" | "body">;

export function shareSubexpressions(program: Program): Program {
  return mapEffects(program, sharing());
}

/** Builds a transform that replaces each expression with the first equal one that it has seen. */
function sharing(): (expr: Expr) => Expr {
  const numbers = new Map<string | Variable, number>();
  const numberOf = memoized(() => numbers.size, numbers);
  const [nodes, definitions] = [new Map<string, Expr>(), new Map<string, Definition>()];

  function skeleton(label: string, bound: readonly Variable[], parts: readonly Skeleton[]): Skeleton {
    const variables = [...bound];
    let text = `${bound.length}`;
    for (const { structure, free } of parts) {
      text += ` ${structure}`;
      for (const one of free) text += `,${variables.includes(one) ? variables.indexOf(one) : variables.push(one) - 1}`;
    }
    return { structure: numberOf(`${text};${label}`), free: variables.slice(bound.length) };
  }

  const typeNumber = memoized((type: Type) => numberOf(typeKey(type)));
  const ofDefinition = ({ params, body }: Definition): Skeleton => skeleton("function", params, [skeletonOf(body)]);
  const skeletonOf: (expr: Expr) => Skeleton = memoized((expr: Expr) => {
    const label = `${typeNumber(expr.type)} ${nodeLabel(expr)}`;
    if (expr.kind === "variable") return { structure: numberOf(label), free: [expr.variable] };
    if (expr.kind === "apply") return skeleton(label, [], [ofDefinition(expr), ...expr.args.map(skeletonOf)]);
    if (expr.kind === "named" && typeNumber(expr.type) === typeNumber(expr.value.type)) return skeletonOf(expr.value);
    return skeleton(label, boundBy(expr), childrenOf(expr).map(skeletonOf));
  });

  function first<Value>(table: Map<string, Value>, { structure, free }: Skeleton, value: Value, name = ""): Value {
    const key = `${structure} ${free.map(numberOf).join()} ${name}`;
    if (!table.has(key)) table.set(key, value);
    return table.get(key) ?? value;
  }

  return rewriting((expr) => {
    // Each name stays with its own uses.
    if (expr.kind === "named") return first(nodes, skeletonOf(expr), expr, `named ${expr.name}`);
    if (expr.kind !== "apply") return first(nodes, skeletonOf(expr), expr);
    const { params, body } = first<Definition>(definitions, ofDefinition(expr), expr);
    const isFirst = unnamed(body) === unnamed(expr.body) && params.every((param, at) => param === expr.params[at]);
    return first(nodes, skeletonOf(expr), isFirst ? expr : { ...expr, params, body }, expr.name);
  });
}
