// Finds where an expression reads a variable, without compiling it.
import { type CelNode, childrenOf } from "./syntax/nodes";
import { parse } from "./syntax/parser";
import { CelSyntaxError } from "./syntax/tokens";

/** The fields that are selected at the first read. For `self.a.?b.size()` they are a and b. */
function firstRead(tree: CelNode, variable: string): readonly string[] | undefined {
  // A macro may use its target twice.
  const visited = new Set<CelNode>();

  function visit(node: CelNode, fields: readonly string[]): readonly string[] | undefined {
    if (visited.has(node)) return undefined;
    visited.add(node);
    if (node.kind === "name") return node.name === variable ? fields : undefined;
    if (node.kind === "field") return visit(node.holder, [node.name, ...fields]);
    if (node.kind === "binding" && node.name === variable) return visit(node.value, []);
    if (node.kind === "comprehension" && node.variables.includes(variable)) return visit(node.range, []);
    for (const child of childrenOf(node)) {
      const read = visit(child, []);
      if (read) return read;
    }
    return undefined;
  }

  return visit(tree, []);
}

/** The fields that the expression selects from a variable where it first reads it. */
export function fieldsReadOf(expression: string, name: string): readonly string[] {
  const tree = parse(expression);
  return tree instanceof CelSyntaxError ? [] : (firstRead(tree, name) ?? []);
}

/** Whether the expression reads a variable. Where it cannot be parsed, any mention of the name counts. */
export function readsVariable(expression: string, name: string): boolean {
  if (!expression.includes(name)) return false;
  const tree = parse(expression);
  return tree instanceof CelSyntaxError || firstRead(tree, name) !== undefined;
}
