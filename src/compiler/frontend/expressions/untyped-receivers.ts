// A part of parsed JSON that the policy treats as an object may turn out to be an array or a string. JavaScript would then
// give an array a field, or find a method where a field was meant. The targets can do neither, so the policy fails.
import ts from "typescript";
import type { Expr } from "../../../model/ir/expr";
import { is } from "../../ir/logic";
import { isBuiltinName } from "../builtins";
import { rangeOf } from "../sources";
import type { Machine } from "../state/symbolic-machine";
import { isTransparent } from "./throw-site";

/** Whether a property that is named like a method of arrays or strings is used as data. */
export function isFieldNamedLikeMethod(name: string, site: ts.Node): boolean {
  if (name === "length" || (!isBuiltinName("Array", name) && !isBuiltinName("String", name))) return false;
  if (ts.isBindingElement(site)) return true;
  let used = site;
  while (ts.isExpression(used.parent) && isTransparent(used.parent)) used = used.parent;
  const { parent } = used;
  const isCalled = ts.isCallExpression(parent) && parent.expression === used;
  const isNamedHere =
    ts.isElementAccessExpression(site) || (ts.isPropertyAccessExpression(site) && site.name.text === name);
  return isNamedHere && !isCalled && !ts.isTypeOfExpression(parent);
}

function isAccess(node: ts.Node): node is ts.AccessExpression {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

/** Fails on every engine if the receiver is an array whose field is changed, or has a method of the `name` that is read. */
export function requireRecord(m: Machine, receiver: Expr, site: ts.Node, name?: string): void {
  const tags = [
    ...(name === undefined || isBuiltinName("Array", name) ? (["array"] as const) : []),
    ...(name !== undefined && isBuiltinName("String", name) ? (["string"] as const) : []),
  ];
  const holder = isAccess(site) ? site.expression : site;
  // A call around part of an optional chain would end the chain there.
  if (isAccess(site) && (site.questionDotToken ?? !ts.isOptionalChain(site)))
    m.limits.set(site.getLastToken() ?? site, { kind: "record", span: m.spanOf(site), holder: rangeOf(holder), name });
  m.abortIf(is(receiver, ...tags), holder);
}
