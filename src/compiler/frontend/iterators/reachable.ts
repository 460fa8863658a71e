import type ts from "typescript";
import { variablesIn } from "../expressions/captures";
import { variantsIn } from "../state/handles";
import { partsOf } from "../state/snapshot";
import type { Machine } from "../state/symbolic-machine";
import { type Cell, type Content, type Environment, isExpr } from "../state/value";

/** The cells that some code can read or write, if it is given these values. */
export function reachableCells(
  m: Machine,
  code: ts.Node,
  env: Environment,
  values: readonly Content[] = [],
): Set<Cell> {
  const usedBy = (node: ts.Node, scope: Environment): Cell[] =>
    variablesIn(m, node).flatMap((symbol) => scope.find(symbol) ?? []);
  function cellsIn(content: Content): Iterable<Cell> {
    if (isExpr(content)) return m.regions.cellsOf([...variantsIn(content.type)]);
    if (content.kind === "closure") return usedBy(content.declaration, content.env);
    if (content.kind === "struct") return content.fields.values();
    if (content.kind === "entry") return [content.owner];
    return content.kind === "ref" ? [content.cell] : [];
  }

  const localClasses = m.classes.all.filter(({ loops }) => loops);
  const cells = new Set([...usedBy(code, env), ...localClasses.flatMap((type) => usedBy(type.node, type.env))]);
  const contents = new Set([...values, ...[...cells].map((cell) => m.read(cell))]);
  for (const content of contents) {
    for (const cell of cellsIn(content)) {
      if (cell.serial <= m.lastModuleCell) continue;
      cells.add(cell);
      contents.add(m.read(cell));
    }
    for (const part of content.kind === "native" ? (content.captures ?? []) : partsOf(m.store, content))
      contents.add(part);
  }
  return cells;
}
