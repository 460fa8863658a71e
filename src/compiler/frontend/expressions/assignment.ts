import ts from "typescript";
import { call } from "../../ir/calls";
import { filtered } from "../../ir/comprehensions";
import { ABSENT, FALSE, list, literal, TRUE } from "../../../model/ir/constants";
import { type Expr, isLiteral, numberLiteralOf, stringLiteralOf } from "../../../model/ir/expr";
import { and, equals, is, not } from "../../ir/logic";
import { canBe, isOnly, SCALAR_TAGS, stringValues } from "../../../model/ir/types";
import { narrowed, shared } from "../../ir/values";
import { arrayParts, restOf, withDefault, withName } from "../statements/bindings";
import { toString } from "./conversions";
import { detachEntries, writeEntry } from "../state/entry-aliases";
import { chain, evaluate } from ".";
import { contentOf, copyOf, nullishnessOf, peek, stored, update } from "../state/heap";
import { firstItem, logOf } from "../state/key-order";
import type { Machine } from "../state/symbolic-machine";
import { isUntyped, readMember, nonNullish } from "./members";
import { refuse } from "../compile-error";
import { requireRecord } from "./untyped-receivers";
import { isTransparent } from "./throw-site";
import { Cell, isExpr, reusable, type Value } from "../state/value";
import { variableCell } from "./variables";
import { writeTypedItem } from "../builtins/typed-arrays";
import { afterAssignment, hasHoles, typedArrayClassOf } from "../state/array-layouts";
import { rangeOf } from "../sources";
import { isData } from "../state/snapshot";
import { hasHiddenProperties, readSuper, writeProperty, writeSuper } from "../classes/properties";
import { isSuperProperty } from "../classes/this";
import { createdAt } from "../state/allocation-sites";
import { computedKey, propertyKey } from "./literals";
import { boxOf, writeBox } from "./captures";
import { writeLastIndex } from "../regex/last-index";

/** An assignment target whose object and key have already been evaluated. */
export interface LValue {
  read(): Value;
  write(value: Value): void;
}

function memberParts(m: Machine, node: ts.Expression): { object: Value; key: Expr } {
  if (ts.isPropertyAccessExpression(node))
    return { object: evaluate(m, node.expression), key: propertyKey(m, node.name) };
  if (!ts.isElementAccessExpression(node)) return refuse("unsupported-syntax", "this cannot be assigned to");
  return { object: evaluate(m, node.expression), key: shared(computedKey(m, node.argumentExpression)) };
}

export function withLValue(m: Machine, node: ts.Expression, use: (lvalue: LValue) => Value): Value {
  if (isTransparent(node)) return withLValue(m, node.expression, use);
  if (ts.isIdentifier(node)) {
    const cell = variableCell(m, node) ?? refuse("outside-world", `${node.text} is not the policy's own variable`);
    return use({
      read: () => evaluate(m, node),
      write: (value) => {
        const box = boxOf(m, node);
        if (box) writeBox(m, box, value);
        else m.write(cell, withName(m, value, node));
      },
    });
  }
  const { object, key } = memberParts(m, node);
  if (isSuperProperty(node))
    return use({
      read: () => readSuper(m, key, node),
      write: (value) => {
        writeSuper(m, key, value, node);
      },
    });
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

/** Assigns to a variable, a property or a destructuring pattern. */
export function assign(m: Machine, target: ts.Expression, value: Value): void {
  if (ts.isBinaryExpression(target)) assign(m, target.left, withDefault(m, value, target.right));
  else if (ts.isObjectLiteralExpression(target)) assignProperties(m, target, nonNullish(m, reusable(value), target));
  else if (ts.isArrayLiteralExpression(target)) assignItems(m, target, nonNullish(m, value, target));
  else
    withLValue(m, target, (lvalue) => {
      lvalue.write(value);
      return value;
    });
}

function assignItems(m: Machine, target: ts.ArrayLiteralExpression, subject: Value): void {
  const parts = arrayParts(m, subject, target);
  for (const [index, element] of target.elements.entries()) {
    if (ts.isSpreadElement(element)) assign(m, element.expression, parts(index, true));
    else if (!ts.isOmittedExpression(element)) assign(m, element, parts(index, false));
  }
}

function assignProperties(m: Machine, pattern: ts.ObjectLiteralExpression, subject: Value): void {
  const taken: Expr[] = [];
  for (const property of pattern.properties) {
    if (ts.isSpreadAssignment(property)) {
      const lastCell = Cell.latest;
      assign(m, property.expression, createdAt(m, property, restOf(m, subject, taken, property), lastCell));
      continue;
    }
    const key = propertyKey(m, property.name);
    taken.push(key);
    const part = readMember(m, subject, key, property);
    if (ts.isPropertyAssignment(property)) assign(m, property.initializer, part);
    else if (ts.isShorthandPropertyAssignment(property))
      assign(m, property.name, withDefault(m, part, property.objectAssignmentInitializer));
  }
}

export function writeMember(m: Machine, object: Value, key: Expr, value: Value, site: ts.Node): void {
  const writeOwn = (target: Value): void => {
    writeOwnMember(m, target, key, value, site);
  };
  if (hasHiddenProperties(m, object)) writeProperty(m, object, key, value, site, writeOwn);
  else writeOwn(object);
}

function writeOwnMember(m: Machine, object: Value, key: Expr, value: Value, site: ts.Node): void {
  const content = contentOf(m, object);
  const position = numberLiteralOf(key) ?? -1;
  if (content.kind === "tuple" && content.items[position] && content.items.every(({ guard }) => !guard)) {
    update(m, object, () => ({ ...content, items: content.items.with(position, { value }) }));
    return;
  }
  const canBeRecord = isUntyped(m, object);
  m.each(object, (target) => {
    const className = typedArrayClassOf(m, target);
    if (isScalar(target)) m.fail(site);
    else if (target.kind === "regex" && isLiteral(key, "lastIndex")) writeLastIndex(m, target, peek(m, value));
    else if (className !== undefined) writeTypedItem(m, className, target, key, value, site);
    else if (isArray(m, target) && stringLiteralOf(key) === "length") writeLength(m, target, value, site);
    else if (isArray(m, target) && canBeRecord && !canBe(key.type, "integer")) requireRecord(m, peek(m, target), site);
    else if (isArray(m, target)) writeItem(m, target, key, value, site);
    else writeEntry(m, target, toString(m, key, site), value);
    return ABSENT;
  });
}

function isScalar(value: Value): boolean {
  return isExpr(value) && value.type.length > 0 && isOnly(value.type, ...SCALAR_TAGS);
}

function isArray(m: Machine, value: Value): boolean {
  return contentOf(m, value).kind === "tuple" || (isData(m.store, value) && isOnly(peek(m, value).type, "array"));
}

/** The targets' arrays have neither holes nor properties, so a write that would make one fails on every engine. */
function writeItem(m: Machine, array: Value, key: Expr, value: Value, site: ts.Node): void {
  update(m, array, (content, cell) => {
    if (!ts.isElementAccessExpression(site) || !canBe(key.type, "integer", "undefined"))
      refuse(
        "unsupported-syntax",
        "an array cannot be given a property",
        "keep the array and the property in an object",
      );
    const [holder, index] = [rangeOf(site.expression), rangeOf(site.argumentExpression)];
    const items = content.kind === "tuple" ? copyOf(m, { kind: "ref", cell }) : peek(m, content);
    const position = narrowed(key, ["integer"]);
    const isInside = [call("lessOrEqual", literal(0), position), call("lessOrEqual", position, call("length", items))];
    m.limits.set(site, { kind: "index", span: m.spanOf(site), holder, index });
    m.abortIf(not(and(is(key, "integer"), ...isInside)), site.argumentExpression);
    return afterAssignment(m, array, call("withItem", items, position, stored(m, value)), position);
  });
}

/** `array.length = value`, which fails on every engine unless it shortens an array that has no holes. */
function writeLength(m: Machine, array: Value, value: Value, site: ts.Node): void {
  if (!ts.isPropertyAccessExpression(site))
    refuse("unsupported-syntax", "this name must follow a dot", "write `.length`");
  const [items, given] = [shared(copyOf(m, array)), shared(peek(m, value))];
  const length = narrowed(given, ["integer"]);
  const isShorter = isLiteral(length, 0)
    ? []
    : [call("lessOrEqual", literal(0), length), call("lessOrEqual", length, call("length", items))];
  m.limits.set(site, { kind: "length", span: m.spanOf(site), holder: rangeOf(site.expression) });
  m.abortIf(not(and(is(given, "integer"), ...isShorter, not(hasHoles(m, array)))), site);
  update(m, array, () => (isLiteral(length, 0) ? list([]) : call("slice", items, literal(0), length)));
}

export function deleteMember(m: Machine, node: ts.Expression): Value {
  if (isTransparent(node)) return deleteMember(m, node.expression);
  if (!ts.isPropertyAccessExpression(node) && !ts.isElementAccessExpression(node))
    return refuse("unsupported-syntax", "only a field can be deleted");
  const deleteFrom = (given: Value): Value => {
    const key = ts.isPropertyAccessExpression(node)
      ? propertyKey(m, node.name)
      : computedKey(m, node.argumentExpression);
    const [name, object] = [shared(toString(m, key, node)), nonNullish(m, given, node)];
    const canBeRecord = isUntyped(m, object);
    return m.each(object, (target) => {
      if (isArray(m, target) && canBeRecord) requireRecord(m, peek(m, target), node);
      else if (!isScalar(target)) deleteField(m, target, name);
      return ABSENT;
    });
  };
  const unlessSkipped = (object: Value): Value =>
    m.branch(
      node.questionDotToken ? nullishnessOf(m, object) : FALSE,
      () => ABSENT,
      () => deleteFrom(m.narrow(object)),
    );
  if (ts.isOptionalChain(node)) chain(m, node.expression, unlessSkipped);
  else deleteFrom(evaluate(m, node.expression));
  return TRUE;
}

function deleteField(m: Machine, object: Value, name: Expr): void {
  update(m, object, (content, cell) => {
    if (content.kind === "struct" && name.kind === "literal")
      return { ...content, fields: new Map([...content.fields].filter(([other]) => other !== name.value)) };
    const record = copyOf(m, { kind: "ref", cell });
    if (!isOnly(record.type, "object"))
      refuse("unsupported-syntax", "`delete` would leave a hole in an array", "use filter()");
    detachEntries(m, cell);
    return call("fromEntries", withoutKey(logOf(record), name));
  });
}

export function withoutKey(log: Expr, key: Expr): Expr {
  return filtered(log, (entry) => not(equals(firstItem(entry), key)), "entry");
}
