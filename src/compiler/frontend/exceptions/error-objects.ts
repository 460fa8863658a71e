// Error and its subclasses are ordinary classes, which the prelude declares.
import ts from "typescript";
import { literal } from "../../../model/ir/constants";
import { type EngineError, withFixedMessage } from "../../../model/ir/errors";
import type { Expr } from "../../../model/ir/expr";
import { stringValues } from "../../../model/ir/types";
import { isInSdk, SDK_LABEL } from "../../../model/span";
import { preludeExport } from "../builtins/prelude";
import { possibleKeys } from "../classes/dispatch";
import { implicitValue, NEW_TARGET } from "../classes/this";
import { refuse } from "../compile-error";
import { evaluate } from "../expressions";
import { construct } from "../expressions/functions";
import { ancestorsOf, type Class } from "../state/classes";
import { allocate, asItem } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { isExpr, type Value } from "../state/value";

/** The global error class of this name, if there is one. */
export function errorClass(m: Machine, name: string): Value | undefined {
  const isDeclared = /^(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error$/.test(name);
  return isDeclared ? preludeExport(m, "errors", name) : undefined;
}

/** Unlike other classes, these can be called without `new`. */
export function isErrorClass(m: Machine, { node }: Class): boolean {
  return m.spanOf(node).label === `${SDK_LABEL}prelude/errors.ts`;
}

export function engineError(m: Machine, { name, message }: EngineError, site: ts.Node): Value {
  const error = construct(m, preludeExport(m, "errors", name), [literal(message)], site);
  // As one expression, it merges with the errors of other failures.
  return isExpr(error) ? error : allocate(asItem(m, error));
}

/** The value of a `throw`. One in the SDK stands for that of a builtin, whose message is fixed. */
export function thrownValue(m: Machine, { expression }: ts.ThrowStatement): Value {
  if (!isInSdk(m.spanOf(expression)) || !ts.isNewExpression(expression)) return evaluate(m, expression);
  const [text] = expression.arguments ?? [];
  const written = { name: expression.expression.getText(), message: text && ts.isStringLiteral(text) ? text.text : "" };
  return engineError(m, withFixedMessage(written), expression);
}

export function refuseStackTrace({ sources }: Machine, { name }: ts.PropertyAccessExpression): void {
  const owner = name.text === "stack" ? sources.symbolAt(name)?.valueDeclaration?.parent : undefined;
  if (owner && ts.isInterfaceDeclaration(owner) && owner.name.text === "Error")
    refuse("outside-world", "a stack trace differs between engines", "use the error's `message`");
}

/** Whether a call is `Object.setPrototypeOf(this, Own.prototype)`, which subclasses of Error once needed. */
export function keepsOwnPrototype(m: Machine, call: ts.Expression): boolean {
  if (!ts.isCallExpression(call)) return false;
  const [self, prototype] = call.arguments;
  if (self?.kind !== ts.SyntaxKind.ThisKeyword || call.expression.getText() !== "Object.setPrototypeOf") return false;
  if (!prototype || !ts.isPropertyAccessExpression(prototype) || prototype.name.text !== "prototype") return false;
  const own = m.classes.ofValue(implicitValue(m, NEW_TARGET));
  return own !== undefined && own === m.classes.ofValue(evaluate(m, prototype.expression));
}

/** Whether these are an error's own properties depends on how it was constructed, which the prelude does not record. */
export function refuseOwnPropertyOfError(m: Machine, object: Value, key: Expr): void {
  const isAffected = stringValues(key.type)?.some((name) => ["message", "cause", "stack"].includes(name)) ?? true;
  const types = possibleKeys(m, object).flatMap((keys) => m.classes.ofInstance(keys) ?? []);
  if (isAffected && types.some((type) => ancestorsOf(type).some((one) => isErrorClass(m, one))))
    refuse("unsupported-builtin", "an error's own properties cannot be tested for", "compare the field with undefined");
}
