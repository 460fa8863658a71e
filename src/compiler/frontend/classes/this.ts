// `this`, `super` and `new.target` are variables that the source does not declare. `this` is passed as a first argument.
import ts from "typescript";
import { ABSENT } from "../../../model/ir/constants";
import { stringLiteralOf } from "../../../model/ir/expr";
import { memoized } from "../../../support/memo";
import { refuse } from "../compile-error";
import type { Class } from "../state/classes";
import type { Machine } from "../state/symbolic-machine";
import { Environment, isExpr, type Value, Cell } from "../state/value";

export const THIS = { name: "this" } as ts.Symbol;
export const NEW_TARGET = { name: "target" } as ts.Symbol;
/** The id of the class whose body contains the running code. */
export const HOME = { name: "home" } as ts.Symbol;

/** The implicit variables that a node reads. */
export function implicitVariablesOf(node: ts.Node): ts.Symbol[] {
  if (node.kind === ts.SyntaxKind.ThisKeyword) return [THIS];
  if (node.kind === ts.SyntaxKind.SuperKeyword) return [THIS, HOME];
  return isNewTarget(node) ? [NEW_TARGET] : [];
}

export function isNewTarget(node: ts.Node): boolean {
  return ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.NewKeyword;
}

export function isSuperProperty(node: ts.Node): boolean {
  const isAccess = ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
  return isAccess && node.expression.kind === ts.SyntaxKind.SuperKeyword;
}

export function implicitValue(m: Machine, symbol: ts.Symbol): Value {
  const cell = m.env.find(symbol);
  return cell ? m.narrow(m.read(cell) as Value) : ABSENT;
}

export function homeClass(m: Machine): Class {
  const id = implicitValue(m, HOME);
  return (
    m.classes.withId((isExpr(id) ? stringLiteralOf(id) : undefined) ?? "") ??
    refuse("unsupported-syntax", "`super` compiles only in a class", "name the object")
  );
}

/** Runs an initializer of a class, with this cell as its `this`. */
export function withThis<Result>(m: Machine, { env }: Class, self: Cell, run: () => Result): Result {
  const inner = new Environment(env);
  inner.declare(THIS, self);
  return m.inEnv(inner, run);
}

export function isStatic(member: ts.Declaration): boolean {
  return ts.isClassStaticBlockDeclaration(member) || hasModifier(member, ts.ModifierFlags.Static);
}

export function hasModifier(declaration: ts.Declaration, flags: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(declaration) & flags) !== 0;
}

/** Whether a function is a constructor, or a method or accessor of a class's instances. */
export function isInstanceMember(declaration: ts.FunctionLikeDeclaration): boolean {
  return ts.isClassLike(declaration.parent) && !isStatic(declaration);
}

/** The `this` and `super` keywords in some code, apart from those of its nested functions that have their own. */
export function usesOfThis(node: ts.Node): ts.Node[] {
  const found: ts.Node[] = [];
  function visit(child: ts.Node): void {
    if (implicitVariablesOf(child).includes(THIS)) found.push(child);
    else if (!ts.isFunctionLike(child) || ts.isArrowFunction(child)) child.forEachChild(visit);
  }
  node.forEachChild(visit);
  return found;
}

/** Whether a function's first argument is its `this`. For a constructor, it is the class to instantiate. */
export const takesThis: (declaration: ts.FunctionLikeDeclaration) => boolean = memoized(
  (declaration: ts.FunctionLikeDeclaration) =>
    !ts.isArrowFunction(declaration) && (isInstanceMember(declaration) || usesOfThis(declaration).length > 0),
  new WeakMap(),
);

export function thisCell(value: Value): Cell {
  return new Cell(value, "self");
}
