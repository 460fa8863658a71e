// Variable declarations and destructuring patterns.
import ts from "typescript";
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

/** `node` is the variable's name, or a default export. */
export function declare(m: Machine, node: ts.Node, value: Value): Cell {
  const { checker } = m.sources;
  const cell = ts.isIdentifier(node) ? new Cell(withName(m, value, node), node.text) : new Cell(value);
  const module = ts.isIdentifier(node) ? undefined : checker.getSymbolAtLocation(node.getSourceFile());
  const symbol = module ? checker.tryGetMemberInModuleExports("default", module) : checker.getSymbolAtLocation(node);
  if (symbol) m.env.declare(checker.getExportSymbolOfSymbol(symbol), cell);
  return cell;
}

function blockScoped(list: ts.VariableDeclarationList): readonly ts.VariableDeclaration[] {
  const kind: ts.NodeFlags = list.flags & ts.NodeFlags.BlockScoped;
  if (kind !== ts.NodeFlags.Let && kind !== ts.NodeFlags.Const)
    refuse("unsupported-syntax", "only `const` and `let` declare a variable", "use `let`");
  return list.declarations;
}

export function declareAll(m: Machine, list: ts.VariableDeclarationList): void {
  for (const declaration of blockScoped(list)) {
    if (ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient) continue;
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
  else for (const { name } of blockScoped(initializer)) bindPattern(m, name, item);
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
    declare(m, name, value);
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
    if (isRest || !element) return m.each(subject, (object) => restOf(m, object, taken));
    const key = propertyKey(m, element.propertyName ?? (element.name as ts.Identifier));
    taken.push(key);
    return readMember(m, subject, key, element, assertedType(m, pattern, key));
  };
}

function restOf(m: Machine, object: Value, taken: readonly Expr[]): Value {
  const content = contentOf(m, object);
  if (content.kind !== "struct" || taken.some(({ kind }) => kind !== "literal"))
    return allocate(call("omit", copyOf(m, object), list(taken)));
  const kept = [...content.fields].filter(
    ([name]) => !taken.some((key) => key.kind === "literal" && key.value === name),
  );
  return newObject(kept.map(([name, cell]) => [name, m.read(cell) as Value]));
}

export function arrayParts(m: Machine, subject: Value, site: ts.Node): Parts {
  const known = tupleItems(m, subject);
  if (known?.every(({ guard }) => !guard)) {
    const values = known.map(({ value }) => value);
    return (index, isRest) => (isRest ? newArray(values.slice(index)) : (values[index] ?? ABSENT));
  }
  const items = shared(itemsIn(m, subject, site));
  return (index, isRest) =>
    isRest ? allocate(call("slice", items, literal(index))) : m.narrow(call("item", items, literal(index)));
}
