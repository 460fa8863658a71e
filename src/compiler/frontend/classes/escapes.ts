import ts from "typescript";
import { ancestorsOf, type Class } from "../state/classes";
import { usesOfThis } from "./this";

/** Whether code that runs during construction may keep a reference to `this`, or pass one on. */
export function letsThisEscape(type: Class, code: ts.Node, visited = new Set<ts.Node>()): boolean {
  if (visited.has(code)) return false;
  visited.add(code);
  const methods = ancestorsOf(type).flatMap(({ prototype }) => [...prototype.values()]);
  return usesOfThis(code).some((use) => {
    const { parent } = use;
    const owner = ts.findAncestor(use, (node) => node === code || ts.isArrowFunction(node));
    if (owner !== code) return true;
    // The superclass's constructor is examined when it runs.
    if (use.kind === ts.SyntaxKind.SuperKeyword && ts.isCallExpression(parent)) return false;
    if (!ts.isPropertyAccessExpression(parent)) return true;
    return methods.some(
      ({ declaration }) =>
        declaration.name?.getText() === parent.name.text && letsThisEscape(type, declaration, visited),
    );
  });
}
