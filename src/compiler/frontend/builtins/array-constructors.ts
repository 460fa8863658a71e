// The functions that create an array.
import ts from "typescript";
import { call } from "../../ir/calls";
import { mapped } from "../../ir/comprehensions";
import { ABSENT, FALSE, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { and, is, not } from "../../ir/logic";
import { canBe, isOnly, NUMBER_TAGS } from "../../../model/ir/types";
import { narrowed, shared } from "../../ir/values";
import { refuse } from "../compile-error";
import { hasTag, toIndex } from "../expressions/conversions";
import { parameterNames } from "../expressions/functions";
import { readMember } from "../expressions/members";
import { isTransparent } from "../expressions/throw-site";
import { gather } from "../loops";
import { arrayFrom, sequenceOf, tupleItems } from "../loops/sequences";
import { allocateWithLayout, refuseTypedArray, sparseArray } from "../state/array-layouts";
import { allocate, contentOf, peek } from "../state/heap";
import { isData } from "../state/snapshot";
import { isExpr, type Value } from "../state/value";
import type { Builtin, Builtins, BuiltinUse } from "./builtin";
import { drained, usesProtocol } from "../iterators";

export function arrayFromIterable(use: BuiltinUse): Value {
  const { m, site } = use;
  const source = use.value(0);
  const transform = use.has(1) ? (item: Value, index: Expr): Value => use.callback(1, item, index) : undefined;
  if (usesProtocol(m, source)) return drained(m, source, site, { transform });
  const isArrayLike =
    contentOf(m, source).kind === "struct" || (isData(m.store, source) && isOnly(peek(m, source).type, "object"));
  const length = isArrayLike ? toIndex(m, peek(m, readMember(m, source, literal("length"), site)), site) : undefined;
  const over = sequenceOf(m, length ? mapped(call("range", length), () => ABSENT) : source, site);
  const names = parameterNames(use.value(1));
  return gather(m, { over, site, names }, (item, index) => ({
    value: transform?.(item, index) ?? item,
  }));
}

/** Records that JavaScript throws unless the number is a valid length. */
export function checkedLength({ m, site }: BuiltinUse, given: Expr): Expr {
  const number = shared(given);
  const length = narrowed(number, ["integer"]);
  const isInRange = [call("lessOrEqual", literal(0), length), call("less", length, literal(2 ** 32))];
  m.failIf(not(and(is(number, "integer"), ...isInRange)), site, "RangeError");
  return length;
}

/** Whether an array is at once filled or iterated over, so that nothing can tell its holes from `undefined`. */
function isConsumedAtOnce(array: ts.Node): boolean {
  const { parent } = array;
  if (isTransparent(parent)) return isConsumedAtOnce(parent);
  if (ts.isCallExpression(parent)) return parent.arguments[0] === array && parent.expression.getText() === "Array.from";
  if (!ts.isPropertyAccessExpression(parent)) return ts.isSpreadElement(parent) || ts.isForOfStatement(parent);
  const argumentCount = ts.isCallExpression(parent.parent) ? parent.parent.arguments.length : Infinity;
  return ["fill", "join", "keys", "entries"].includes(parent.name.text) && argumentCount <= 1;
}

function ofLength(use: BuiltinUse, number: Expr): Value {
  const indexes = call("range", checkedLength(use, number));
  const items = mapped(indexes, () => ABSENT);
  if (isConsumedAtOnce(use.site)) return allocate(items);
  return allocateWithLayout(
    use.m,
    use.site,
    sparseArray(
      items,
      mapped(indexes, () => FALSE),
    ),
  );
}

export const NEW_ARRAY: Builtin = {
  samples: ["Array(Math.abs(n % 5)).fill(s)", "[...new Array(Math.abs(k)).keys()]", "new Array(s, t)"],
  note: "A method that skips or moves holes fails the policy if the array still has one.",
  lower(use) {
    const { m, args } = use;
    const [first, ...others] = args.filter(({ kind }) => kind !== "spread");
    if (others.length === 0 && args.some(({ kind }) => kind === "spread"))
      refuse("unsupported-syntax", "this spread argument could be a length", "write `[...items]`");
    if (!first || others.length > 0 || !isExpr(first) || !canBe(first.type, ...NUMBER_TAGS)) return arrayFrom(m, args);
    const only = shared(first);
    return m.branch(
      is(only, ...NUMBER_TAGS),
      () => ofLength(use, narrowed(only, NUMBER_TAGS)),
      () => arrayFrom(m, [m.narrow(only)]),
    );
  },
};

export const ARRAY_FUNCTIONS: Builtins = {
  isArray: {
    samples: ["Array.isArray(n > 0 ? words : s)"],
    lower: (use) =>
      use.m.each(use.value(0), (value) => {
        refuseTypedArray(use.m, value);
        return value.kind === "ref" && !isData(use.m.store, value)
          ? literal(tupleItems(use.m, value) !== undefined)
          : hasTag(peek(use.m, value), ["array"]);
      }),
  },
  from: {
    samples: ["Array.from(new Set(words))", "Array.from(s)", "Array.from({ length: n % 9 }, (_, i) => i * 2)"],
    lower: arrayFromIterable,
  },
  of: { samples: ["Array.of(n)", "Array.of(s, ...words)"], lower: ({ m, args }) => arrayFrom(m, args) },
};
