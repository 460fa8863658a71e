// The keys of properties that no string names.
import ts from "typescript";
import { handleKey } from "../state/handles";

export const ITERATOR = handleKey("Symbol.iterator");
export const TO_PRIMITIVE = handleKey("Symbol.toPrimitive");
/** Marks an instance to which `Object.assign` may have added properties that its class does not declare. */
export const UNDECLARED = handleKey("undeclared properties");

/** Numbers the instances that modules create. They never change, so equal contents then mean the same instance. */
export const SERIAL = handleKey("serial");

/** The key that an expression such as `Symbol.iterator` stands for. */
export function symbolKey(node: ts.Expression): string | undefined {
  const key = ts.isPropertyAccessExpression(node) ? handleKey(node.getText()) : "";
  return isSymbolKey(key) ? key : undefined;
}

export function isSymbolKey(key: string): boolean {
  return key === ITERATOR || key === TO_PRIMITIVE;
}

/** A getter is stored under its property's key, and a setter under this one. */
export function setterKey(key: string): string {
  return handleKey(`set ${key}`);
}

/** Two classes can use the same private name, so the key says where it is declared. */
export function privateKey(name: ts.PrivateIdentifier): string {
  const declares = (member: ts.ClassElement): boolean => member.name?.getText() === name.text;
  const owner = ts.findAncestor(name, (node) => ts.isClassLike(node) && node.members.some(declares));
  return handleKey(`${name.text} ${owner?.getStart() ?? 0}`);
}

export function isPrivateKey(key: string): boolean {
  return key.startsWith(handleKey("#"));
}
