// CEL has no bitwise operators, so JavaScript's are written as arithmetic on unsigned 32-bit words.
import { numberLiteralOf, operand } from "../../model/ir/expr";
import type { Lowering } from "./lowering";
import { bind, mapped } from "./macros";
import { asDouble, asInt, isSafe } from "./numbers";
import { at, binary, fromJson, method, number, type Term, ternary } from "./syntax";
import { intIn, type Operator } from "./terms";

const WIDTH = 32;
const [WORDS, SIGN] = [number(2 ** WIDTH), number(2 ** (WIDTH - 1))];
const PLACES = fromJson(Array.from({ length: WIDTH }, (_, place) => 2 ** place));

const compute = (left: Term, operator: Operator, right: Term): Term => binary(left, operator, right, "int");

function wordOf(value: Term): Term {
  const constant = intIn(value);
  if (constant !== undefined) return number(constant >>> 0);
  const whole =
    value.type === "int"
      ? value
      : bind("exact", asDouble(value), (exact) => ternary(isSafe(exact), asInt(exact), number(0)));
  return compute(compute(compute(whole, "%", WORDS), "+", WORDS), "%", WORDS);
}

const signed = (word: Term): Term => compute(compute(compute(word, "+", SIGN), "%", WORDS), "-", SIGN);

/** A bit of the result is set if the sum of the operands' bits satisfies this comparison with 1. */
function bitByBit(comparison: ">" | ">=" | "=="): Lowering {
  return (_, left, right) =>
    bind("left", wordOf(left), (a) =>
      bind("right", wordOf(right), (b) => {
        const kept = mapped(PLACES, "place", (place) => {
          const bitOf = (word: Term): Term => compute(compute(word, "/", place), "%", number(2));
          return ternary(binary(compute(bitOf(a), "+", bitOf(b)), comparison, number(1)), place, number(0));
        });
        return signed(method(kept, "sum", "int"));
      }),
    );
}

function shift(by: (word: Term, factor: Term) => Term): Lowering {
  return ({ args }, value, count) => {
    const constant = numberLiteralOf(operand(args, 1));
    const factor =
      constant === undefined ? at(PLACES, compute(wordOf(count), "%", number(WIDTH))) : number((1 << constant) >>> 0);
    return bind("factor", factor, (known) => by(wordOf(value), known));
  };
}

export const BITS = {
  bitAnd: bitByBit(">"),
  bitOr: bitByBit(">="),
  bitXor: bitByBit("=="),
  shiftLeft: shift((word, factor) => signed(compute(compute(word, "*", factor), "%", WORDS))),
  // Division rounds towards zero, so the value is offset to be non-negative, and the offset is removed afterwards.
  shiftRight: shift((word, factor) =>
    compute(compute(compute(compute(word, "+", SIGN), "%", WORDS), "/", factor), "-", compute(SIGN, "/", factor)),
  ),
  shiftRightUnsigned: shift((word, factor) => compute(word, "/", factor)),
} satisfies Record<string, Lowering>;
