// Variable declarations and destructuring patterns.
import ts from "typescript";
import { withoutPosition } from "../state/identity";
import { call } from "../../ir/calls";
import { ABSENT, list, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { isAbsent } from "../../ir/logic";
import { named, shared } from "../../ir/values";
import { assign } from "../expressions/assignment";
import { assertedType, evaluate } from "../expressions";
import { allocate, contentOf, copyOf, newArray, newObject, testOf } from "../state/heap";
import { propertyKey } from "../expressions/literals";
import type { Machine } from "../state/symbolic-machine";
import { readMember, nonNullish } from "../expressions/members";
import { withLocation, type CompileError, refuse } from "../compile-error";
import { itemsIn, tupleItems } from "../loops/sequences";
import { Cell, isExpr, reusable, type Value } from "../state/value";
import { createdAt } from "../state/allocation-sites";
import { memoized } from "../../../support/memo";
import { plainObject } from "../classes/properties";
import { hasModifier } from "../classes/this";
import { variableCell } from "../expressions/variables";
import { declareBox, writeBox } from "../expressions/captures";
import { drained } from "../iterators";

/** Attaches the author's variable name to a value, for use in generated code. */
export function withName(m: Machine, value: Value, name: ts.Identifier): Value {
  if (isExpr(value)) return named(name.text, value, m.spanOf(name));
  if (value.kind === "ref") value.cell.name ??= name.text;
  return value.kind === "choice" ? { ...value, name: value.name ?? name.text } : value;
}

/** The name of the variable that an expression initializes. */
export function nameGivenTo({ parent }: ts.Node): string | undefined {
  return ts.isVariableDeclaration(parent) && ts.isIdentifier(parent.name) ? parent.name.text : undefined;
}

/** The names in `for (const [first, second] of iterable)`. */
export function namesOfPairsIn({ parent }: ts.Node): (string | undefined)[] {
  if (!ts.isForOfStatement(parent) || !ts.isVariableDeclarationList(parent.initializer)) return [];
  const pattern = parent.initializer.declarations[0]?.name;
  if (!pattern || !ts.isArrayBindingPattern(pattern)) return [];
  return pattern.elements.map((element) =>
    ts.isBindingElement(element) && ts.isIdentifier(element.name) ? element.name.text : undefined,
  );
}

/** The name of a parameter property declares both a parameter and a property. */
export function declaredSymbol(checker: ts.TypeChecker, name: ts.Node): ts.Symbol | undefined {
  const { parent } = name;
  return ts.isParameter(parent) && ts.isParameterPropertyDeclaration(parent, parent.parent)
    ? checker.getSymbolsOfParameterPropertyDeclaration(parent, name.getText())[0]
    : checker.getSymbolAtLocation(name);
}

/** `node` is the variable's name, or a default export. */
export function declare(m: Machine, node: ts.Node, value: Value): Cell {
  const { checker } = m.sources;
  const cell = ts.isIdentifier(node) ? new Cell(withName(m, value, node), node.text) : new Cell(value);
  const module = ts.isIdentifier(node) ? undefined : checker.getSymbolAtLocation(node.getSourceFile());
  const symbol = module ? checker.tryGetMemberInModuleExports("default", module) : declaredSymbol(checker, node);
  if (symbol) m.env.declare(checker.getExportSymbolOfSymbol(symbol), cell);
  return cell;
}

/** Whether a node is, or is part of, a `var` declaration. */
export function isVar(node: ts.Node): boolean {
  if (ts.isVariableDeclarationList(node)) return (node.flags & ts.NodeFlags.BlockScoped) === 0;
  const isPart = [ts.isVariableDeclaration, ts.isBindingElement, ts.isBindingName].some((is) => is(node));
  return isPart && isVar(node.parent);
}

const varNamesIn: (scope: ts.Node) => ts.Identifier[] = memoized((scope: ts.Node) => {
  const names: ts.Identifier[] = [];
  function visit(node: ts.Node): void {
    const isDeclaration = ts.isVariableDeclaration(node) || ts.isBindingElement(node);
    if (isDeclaration && hasModifier(node, ts.ModifierFlags.Ambient)) return;
    if (isDeclaration && ts.isIdentifier(node.name) && isVar(node)) names.push(node.name);
    if (!ts.isExpression(node) && !ts.isFunctionLike(node) && !ts.isClassLike(node) && !ts.isModuleDeclaration(node))
      node.forEachChild(visit);
  }
  scope.forEachChild(visit);
  return names;
}, new WeakMap());

/** If the block is the body of a function, a module or a namespace, declares the `var` variables anywhere in it. */
export function hoistVariables(m: Machine, block: ts.Node): void {
  const isBody =
    ts.isBlock(block) && (ts.isFunctionLike(block.parent) || ts.isClassStaticBlockDeclaration(block.parent));
  if (!isBody && !ts.isSourceFile(block) && !ts.isModuleBlock(block)) return;
  for (const name of varNamesIn(block)) if (!variableCell(m, name)) declare(m, name, ABSENT);
}

/** A function can capture a variable that is declared after it, so a box must exist from the start of the block. */
export function hoistBoxes(m: Machine, statements: readonly ts.Statement[]): void {
  function visit(name: ts.BindingName): void {
    if (ts.isIdentifier(name)) declareBox(m, name);
    else for (const element of name.elements) if (ts.isBindingElement(element)) visit(element.name);
  }
  if (m.isLoading) return;
  for (const { declarationList } of statements.filter(ts.isVariableStatement))
    if (!isVar(declarationList)) for (const { name } of declarationList.declarations) visit(name);
}

function declarationsIn(list: ts.VariableDeclarationList): readonly ts.VariableDeclaration[] {
  if (list.flags & ts.NodeFlags.Using) refuse("unsupported-syntax", "`using` cannot be compiled");
  return list.declarations;
}

export function declareAll(m: Machine, list: ts.VariableDeclarationList): void {
  for (const declaration of declarationsIn(list)) {
    if (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient) continue;
    if (!declaration.initializer && isVar(list)) continue;
    bindPattern(m, declaration.name, declaration.initializer ? evaluate(m, declaration.initializer) : ABSENT);
  }
}

/** Declares the variables of a statement that failed to compile, so that their uses cause no further errors. */
export function poisonDeclarations(m: Machine, node: ts.Node, error: CompileError): void {
  if (ts.isIdentifier(node)) declare(m, node, { kind: "poison", error });
  else if (ts.isVariableDeclaration(node) || ts.isBindingElement(node)) poisonDeclarations(m, node.name, error);
  else
    node.forEachChild((child) => {
      poisonDeclarations(m, child, error);
    });
}

export function bindLoopVariable(m: Machine, initializer: ts.ForInitializer, item: Value): void {
  if (!ts.isVariableDeclarationList(initializer)) assign(m, initializer, item);
  else for (const { name } of declarationsIn(initializer)) bindPattern(m, name, item);
}

export function withDefault(m: Machine, given: Value, initializer: ts.Expression | undefined): Value {
  if (!initializer) return given;
  const value = reusable(given);
  return m.branch(
    testOf(m, value, isAbsent),
    () => evaluate(m, initializer),
    () => m.narrow(value),
  );
}

export function bindPattern(m: Machine, name: ts.BindingName, value: Value): void {
  if (ts.isIdentifier(name)) {
    const box = isVar(name) ? undefined : declareBox(m, name);
    if (box) writeBox(m, box, value);
    else if (isVar(name)) assign(m, name, value);
    else declare(m, name, value);
    return;
  }
  withLocation(name, () => {
    const subject = nonNullish(m, reusable(value), name);
    const parts = ts.isObjectBindingPattern(name) ? objectParts(m, name, subject) : arrayParts(m, subject, name);
    for (const [index, element] of name.elements.entries()) {
      if (ts.isOmittedExpression(element)) continue;
      const lastCell = Cell.latest;
      const part = createdAt(m, element, parts(index, element.dotDotDotToken !== undefined), lastCell);
      bindPattern(m, element.name, withDefault(m, part, element.initializer));
    }
  });
}

/** Returns the value for an element of a destructuring pattern. It must be called in element order. */
type Parts = (index: number, isRest: boolean) => Value;

function objectParts(m: Machine, pattern: ts.ObjectBindingPattern, subject: Value): Parts {
  const taken: Expr[] = [];
  return (index, isRest) => {
    const element = pattern.elements[index];
    if (isRest || !element) return restOf(m, subject, taken, pattern);
    const key = propertyKey(m, element.propertyName ?? (element.name as ts.Identifier));
    taken.push(key);
    return readMember(m, subject, key, element, assertedType(m, pattern, key));
  };
}

/** The value of `...rest` in an object pattern. */
export function restOf(m: Machine, subject: Value, taken: readonly Expr[], site: ts.Node): Value {
  return m.each(plainObject(m, subject, site, true), (object) => withoutKeys(m, object, taken));
}

function withoutKeys(m: Machine, object: Value, taken: readonly Expr[]): Value {
  const content = contentOf(m, object);
  if (content.kind !== "struct" || taken.some(({ kind }) => kind !== "literal"))
    return allocate(call("omit", withoutPosition(copyOf(m, object)), list(taken)));
  const kept = [...content.fields].filter(
    ([name]) => !taken.some((key) => key.kind === "literal" && key.value === name),
  );
  return newObject(kept.map(([name, cell]) => [name, m.read(cell) as Value]));
}

export function arrayParts(
  m: Machine,
  iterable: Value,
  site: ts.ArrayBindingPattern | ts.ArrayLiteralExpression,
): Parts {
  const last = site.elements.at(-1);
  const hasRest = last && (ts.isSpreadElement(last) || (ts.isBindingElement(last) && last.dotDotDotToken));
  const subject = drained(m, iterable, site, hasRest ? {} : { count: site.elements.length });
  const known = tupleItems(m, subject);
  if (known?.every(({ guard }) => !guard)) {
    const values = known.map(({ value }) => value);
    return (index, isRest) => (isRest ? newArray(values.slice(index)) : (values[index] ?? ABSENT));
  }
  const items = shared(itemsIn(m, subject, site));
  return (index, isRest) =>
    isRest ? allocate(call("slice", items, literal(index))) : m.narrow(call("item", items, literal(index)));
}
