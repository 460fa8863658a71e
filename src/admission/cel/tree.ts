import type { parse } from "@bufbuild/cel";

export type Expr = ReturnType<typeof parse>["expr"];

export function childrenOf({ exprKind: node }: Expr): Expr[] {
  const present = (...children: (Expr | undefined)[]): Expr[] => children.filter((child) => child !== undefined);
  switch (node.case) {
    case "selectExpr":
      return present(node.value.operand);
    case "callExpr":
      return present(node.value.target, ...node.value.args);
    case "listExpr":
      return node.value.elements;
    case "structExpr":
      return node.value.entries.flatMap(({ keyKind, value }) =>
        present(keyKind.case === "mapKey" ? keyKind.value : undefined, value),
      );
    case "comprehensionExpr": {
      const { iterRange, accuInit, loopCondition, loopStep, result } = node.value;
      return present(iterRange, accuInit, loopCondition, loopStep, result);
    }
    default:
      return [];
  }
}

export function identifierOf(expr: Expr | undefined): string | undefined {
  return expr?.exprKind.case === "identExpr" ? expr.exprKind.value.name : undefined;
}

/** The text of a chain of names, such as `google.protobuf.Duration`. */
export function dottedNameOf(expr: Expr | undefined): string | undefined {
  if (expr?.exprKind.case !== "selectExpr") return identifierOf(expr);
  const holder = dottedNameOf(expr.exprKind.value.operand);
  return holder === undefined ? undefined : `${holder}.${expr.exprKind.value.field}`;
}
