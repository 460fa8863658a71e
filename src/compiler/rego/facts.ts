// Facts that a body's earlier statements establish, which let later ones use a builtin instead of a runtime helper.
import { argumentsOf, type Expr, operand, stringLiteralOf, type Variable } from "../../model/ir/expr";
import { exprKey, variableKey } from "../../model/ir/traverse";

type Edge = "startsWith" | "endsWith";

export class Facts {
  private readonly known = new Map<string, string>();

  constructor(private readonly outer?: Facts) {}

  private find(fact: string): string | undefined {
    return this.known.get(fact) ?? this.outer?.find(fact);
  }

  /** Records what follows from a test that the rest of the body depends on. */
  record(test: Expr): void {
    if (test.kind === "not" && test.operand.kind === "is" && test.operand.tags.join() === "undefined")
      this.known.set(`present ${exprKey(test.operand.operand)}`, "");
    for (const edge of ["startsWith", "endsWith"] as const) {
      const args = argumentsOf(test, edge);
      const part = args && stringLiteralOf(operand(args, 1));
      if (args && part?.isWellFormed()) this.known.set(`${edge} ${exprKey(operand(args, 0))}`, part);
    }
  }

  recordIndex(index: Variable): void {
    this.known.set(`index ${variableKey(index)}`, "");
  }

  recordStored(item: Variable): void {
    this.known.set(`stored ${variableKey(item)}`, "");
  }

  /** Whether this is a looked-up object that is still in OPA's store, and so is costly to pass to a function. */
  isStored(expr: Expr): boolean {
    return expr.kind === "variable" && this.find(`stored ${exprKey(expr)}`) !== undefined;
  }

  isPresent(expr: Expr): boolean {
    return this.find(`present ${exprKey(expr)}`) !== undefined;
  }

  isIndex(expr: Expr): boolean {
    return expr.kind === "variable" && this.find(`index ${exprKey(expr)}`) !== undefined;
  }

  /** The literal that a string is known to start or end with. */
  edgeOf(edge: Edge, text: Expr): string | undefined {
    return this.find(`${edge} ${exprKey(text)}`);
  }
}
