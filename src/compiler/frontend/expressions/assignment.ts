import ts from "typescript";
import { call } from "../../ir/calls";
import { filtered } from "../../ir/comprehensions";
import { literal, TRUE } from "../../../model/ir/constants";
import { type Expr, numberLiteralOf } from "../../../model/ir/expr";
import { equals, not } from "../../ir/logic";
import { isOnly, stringValues } from "../../../model/ir/types";
import { shared } from "../../ir/values";
import { arrayParts, withName } from "../statements/bindings";
import { toString } from "./conversions";
import { detachEntries, writeEntry } from "../state/entry-aliases";
import { evaluate } from ".";
import { contentOf, copyOf, peek, update } from "../state/heap";
import { firstItem, logOf } from "../state/key-order";
import type { Machine } from "../state/symbolic-machine";
import { readMember, nonNullish } from "./members";
import { refuse } from "../compile-error";
import { isTransparent } from "./throw-site";
import { isExpr, type Value } from "../state/value";
import { variableCell } from "./variables";

/** An assignment target whose object and key have already been evaluated. */
export interface LValue {
  read(): Value;
  write(value: Value): void;
}

function memberParts(m: Machine, node: ts.Expression): { object: Value; key: Expr } {
  if (ts.isPropertyAccessExpression(node))
    return { object: evaluate(m, node.expression), key: literal(node.name.text) };
  if (!ts.isElementAccessExpression(node))
    return refuse("unsupported-syntax", "this cannot be assigned to", "declare new variables with `const`");
  return { object: evaluate(m, node.expression), key: shared(peek(m, evaluate(m, node.argumentExpression))) };
}

export function withLValue(m: Machine, node: ts.Expression, use: (lvalue: LValue) => Value): Value {
  if (isTransparent(node)) return withLValue(m, node.expression, use);
  if (ts.isIdentifier(node)) {
    const cell = variableCell(m, node) ?? refuse("outside-world", `${node.text} is not the policy's own variable`);
    return use({
      read: () => evaluate(m, node),
      write: (value) => {
        m.write(cell, withName(m, value, node));
      },
    });
  }
  const { object, key } = memberParts(m, node);
  const useKey = (known: Expr): Value =>
    use({
      read: () => readMember(m, object, known, node),
      write: (value) => {
        writeMember(m, nonNullish(m, object, node), known, value, node);
      },
    });

  // If the key is one of the object's known keys, branch on it, so that each field remains a separate variable.
  const [content, candidates] = [contentOf(m, object), stringValues(key.type)];
  if (content.kind !== "struct" || !candidates?.every((candidate) => content.fields.has(candidate))) return useKey(key);
  const tryKeys = ([first = "", ...others]: readonly string[]): Value =>
    others.length === 0
      ? useKey(literal(first))
      : m.branch(
          equals(key, literal(first)),
          () => useKey(literal(first)),
          () => tryKeys(others),
        );
  return tryKeys(candidates);
}

export function assign(m: Machine, target: ts.Expression, value: Value): void {
  if (!ts.isArrayLiteralExpression(target)) {
    withLValue(m, target, (lvalue) => {
      lvalue.write(value);
      return value;
    });
    return;
  }
  const parts = arrayParts(m, nonNullish(m, value, target), target);
  for (const [index, element] of target.elements.entries()) {
    if (ts.isSpreadElement(element)) assign(m, element.expression, parts(index, true));
    else if (!ts.isOmittedExpression(element)) assign(m, element, parts(index, false));
  }
}

function writeMember(m: Machine, object: Value, key: Expr, value: Value, site: ts.Node): void {
  const content = contentOf(m, object);
  const position = numberLiteralOf(key) ?? -1;
  if (content.kind === "tuple" && content.items[position] && content.items.every(({ guard }) => !guard)) {
    update(m, object, () => ({ ...content, items: content.items.with(position, { value }) }));
    return;
  }
  if (content.kind === "tuple" || (object.kind === "ref" && isExpr(content) && !isOnly(content.type, "object"))) {
    refuse("unsupported-syntax", "this array's items cannot be assigned", "use push(), or build an array with map()");
  }
  writeEntry(m, object, toString(m, key, site), value);
}

export function deleteMember(m: Machine, node: ts.Expression): Value {
  const { object, key } = memberParts(m, node);
  const name = toString(m, key, node);
  update(m, nonNullish(m, object, node), (content, cell) => {
    if (content.kind === "struct" && name.kind === "literal")
      return { ...content, fields: new Map([...content.fields].filter(([other]) => other !== name.value)) };
    const record = copyOf(m, { kind: "ref", cell });
    if (!isOnly(record.type, "object"))
      refuse("unsupported-syntax", "`delete` would leave a hole in an array", "use filter()");
    detachEntries(m, cell);
    return call("fromEntries", withoutKey(logOf(record), name));
  });
  return TRUE;
}

export function withoutKey(log: Expr, key: Expr): Expr {
  return filtered(log, (entry) => not(equals(firstItem(entry), key)), "entry");
}
