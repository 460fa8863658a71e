// The `lastIndex` of a pattern with the g or y flag. It is a variable like any other, except that a module's pattern
// starts each request as it was when the module had loaded. The reference engine restores it for that.
import { list, literal } from "../../../model/ir/constants";
import { type Expr, isLiteral, numberLiteralOf } from "../../../model/ir/expr";
import { call } from "../../ir/calls";
import { named, shared } from "../../ir/values";
import { refuse } from "../compile-error";
import { toIndex } from "../expressions/conversions";
import { rangeOf } from "../sources";
import { peek } from "../state/heap";
import { CANNOT_OUTLINE, type Machine } from "../state/symbolic-machine";
import { Cell, type Regex } from "../state/value";

export function readLastIndex(m: Machine, { lastIndex, node }: Regex): Expr {
  if (!lastIndex) return literal(0);
  // A function of the target is reused for every call, so it cannot depend on a module's state.
  if (m.isOutlining && m.limits.has(node)) throw CANNOT_OUTLINE;
  return peek(m, lastIndex instanceof Cell ? m.read(lastIndex) : lastIndex);
}

/** The position at which `exec` starts. */
export function startOf(m: Machine, regex: Regex): Expr {
  const position = toIndex(m, readLastIndex(m, regex), regex.node);
  const constant = numberLiteralOf(position);
  return constant === undefined ? shared(call("max", list([literal(0), position]))) : literal(Math.max(0, constant));
}

export function writeLastIndex(m: Machine, regex: Regex, value: Expr): void {
  const { lastIndex, node } = regex;
  if (isLiteral(value, 0) && isLiteral(readLastIndex(m, regex), 0)) return;
  if (!lastIndex) refuse("regex-unsupported", "this pattern ignores its lastIndex", "add the g or the y flag");
  if (!(lastIndex instanceof Cell)) {
    m.regions.store(lastIndex, value);
    return;
  }
  if (lastIndex.serial <= m.lastModuleCell && !m.limits.has(node)) {
    m.limits.set(node, { kind: "last index", span: m.spanOf(node), pattern: rangeOf(node) });
    m.specializations.clear();
  }
  m.store = new Map(m.store).set(lastIndex, named("lastIndex", value));
}
