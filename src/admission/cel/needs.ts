// What an expression uses is found before it runs, so that `true || unknown()` cannot pass for a verdict.
import type { CelEnv } from "@bufbuild/cel";
import { childrenOf, type Expr, identifierOf } from "./tree";

export interface Needs {
  /** Those that the environment lacks, as `name()`. */
  readonly functions: ReadonlySet<string>;
  /** Those that the expression does not bind itself. */
  readonly variables: ReadonlySet<string>;
}

const TYPE_NAMES = ["bool", "bytes", "double", "google", "int", "list", "map", "null_type", "string", "type", "uint"];

export function needsOf(root: Expr, environment: CelEnv): Needs {
  const [functions, variables] = [new Set<string>(), new Set<string>()];
  const isDefined = (name: string, isMethod: boolean, arity: number): boolean =>
    [...(environment.funcs.find(name) ?? [])].some(
      (overload) => (overload.target !== undefined) === isMethod && overload.arguments.length === arity,
    );

  const visit = (expr: Expr, bound: readonly string[]): void => {
    const { exprKind: node } = expr;
    if (node.case === "identExpr" && !bound.includes(node.value.name)) variables.add(node.value.name);
    let children = childrenOf(expr);
    if (node.case === "callExpr") {
      const { function: name, target, args } = node.value;
      const isOperator = !/^\w+$/.test(name);
      if (isDefined(`${identifierOf(target) ?? ""}.${name}`, false, args.length)) children = args;
      else if (!isOperator && !isDefined(name, target !== undefined, args.length)) functions.add(`${name}()`);
    }
    const loop = node.case === "comprehensionExpr" ? node.value : undefined;
    for (const child of children)
      visit(child, loop && child !== loop.iterRange ? [...bound, loop.iterVar, loop.accuVar] : bound);
  };
  visit(root, TYPE_NAMES);
  return { functions, variables };
}
