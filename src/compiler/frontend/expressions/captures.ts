// The variables that functions capture. A stored function has a copy of each, so one that is assigned afterwards, or
// is declared later, moves into a box: an array in a region, which is empty until the variable is initialized.
import ts from "typescript";
import { list, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { isNonEmpty } from "../../ir/calls";
import { not } from "../../ir/logic";
import { shared } from "../../ir/values";
import { implicitVariablesOf } from "../classes/this";
import { refuseUnless } from "../compile-error";
import { itemOfList } from "../loops/sequences";
import { peek, stored } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { Cell, isExpr, type Value } from "../state/value";
import { symbolOfVariable } from "./variables";
import { declaredSymbol, isVar } from "../statements/bindings";

/** The variables that some code mentions. */
export function variablesIn(m: Machine, code: ts.Node): ts.Symbol[] {
  const found = new Set<ts.Symbol>();
  function visit(node: ts.Node): void {
    const symbol = ts.isIdentifier(node) ? symbolOfVariable(m, node) : undefined;
    for (const one of symbol ? [symbol] : implicitVariablesOf(node)) found.add(one);
    node.forEachChild(visit);
  }
  visit(code);
  return [...found];
}

/** The place that names the region of a variable's boxes. A loop's counter has none, since the loop relies on it. */
export function boxSiteOf({ valueDeclaration: declaration }: ts.Symbol): ts.Node | undefined {
  if (!declaration) return undefined;
  if (ts.isParameter(declaration)) return ts.getModifiers(declaration) ? undefined : declaration;
  if (!ts.isVariableDeclaration(declaration) && !ts.isBindingElement(declaration)) return undefined;
  return isVar(declaration) || ts.isForStatement(declaration.parent.parent) ? undefined : declaration.name;
}

function needsBox(m: Machine, symbol: ts.Symbol): boolean {
  const site = boxSiteOf(symbol);
  return site !== undefined && !m.isLoading && m.fallbacks.has("handle", site);
}

export function refuseUnlessBoxed(symbol: ts.Symbol): never {
  const site = boxSiteOf(symbol);
  return refuseUnless(
    { remedies: site ? [["handle", site]] : [] },
    "not-data",
    `a function that is stored in data uses ${symbol.name}, so that cannot be assigned afterwards`,
    "give the function a `const` copy",
  );
}

/** Whether a variable is declared in a block around a function, and not by that function. */
export function isDeclaredAround({ valueDeclaration: declaration }: ts.Symbol, closure: ts.Node): boolean {
  if (!declaration || !(ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration))) return false;
  const block = ts.findAncestor(declaration, (node) => ts.isBlock(node) || ts.isFunctionLike(node));
  return block !== undefined && ts.findAncestor(closure.parent, (node) => node === block) !== undefined;
}

/** Gives a variable an empty box if it needs one, unless the current environment has that already. */
export function declareBox(m: Machine, name: ts.Identifier): Expr | undefined {
  const symbol = declaredSymbol(m.sources.checker, name);
  const site = symbol && boxSiteOf(symbol);
  if (!site || !needsBox(m, symbol)) return undefined;
  const cell = m.env.cells.get(symbol) ?? new Cell(m.regions.allocate(site, list([])), name.text);
  m.env.declare(symbol, cell);
  return m.read(cell) as Expr;
}

/** The box of the variable that a name refers to, if it has one. */
export function boxOf(m: Machine, name: ts.Identifier): Expr | undefined {
  const symbol = symbolOfVariable(m, name);
  const cell = symbol && needsBox(m, symbol) ? m.env.find(symbol) : undefined;
  const content = cell && m.read(cell);
  return content && isExpr(content) && m.regions.cellsOf(content.type).length > 0 ? content : undefined;
}

export function readBox(m: Machine, box: Expr, site: ts.Node): Value {
  const items = shared(peek(m, box));
  m.failIf(not(isNonEmpty(items)), site);
  return itemOfList(items, literal(0));
}

export function writeBox(m: Machine, box: Expr, value: Value): void {
  m.regions.store(box, list([stored(m, value)]));
}
