// `localeCompare`, in English order.
import type { Lowering } from "./lowering";
import { bind, mapped } from "./macros";
import { derived } from "./names";
import { matches } from "./numbers";
import { asString, charactersOf } from "./strings";
import { binary, equals, fromJson, method, number, type Term, ternary, valueOr } from "./syntax";

/** These sort before digits and letters, in this order. */
const PUNCTUATION = "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$";

/** Each stands for a character that sorts by code point as it does in English. */
const weightOf = (mark: string): string => String.fromCharCode(PUNCTUATION.indexOf(mark) + 1);
const WEIGHTS = fromJson(Object.fromEntries(Array.from(PUNCTUATION, (mark) => [mark, weightOf(mark)])));

/** In a typical name, the code points are in English order already, and mapping each character would be costly. */
const NAME = "^[-./0-9A-Za-z]*$";

function weighted(text: Term): Term {
  const weights = mapped(charactersOf(text), derived("character"), (one) => valueOr(WEIGHTS, [one], one));
  return method(weights, "join", "string");
}

function signOf(left: Term, right: Term): Term {
  return ternary(binary(left, "<", right), number(-1), number(1));
}

/** Strings that differ only in case have the small letter first, which is the reverse of the order by code point. */
export const localeCompare: Lowering = (_, first, second) =>
  bind("left", asString(first), (left) =>
    bind("right", asString(second), (right) => {
      const [a, b] = [method(left, "lowerAscii", "string"), method(right, "lowerAscii", "string")];
      const byLetters = ternary(
        matches(binary(left, "+", right, "string"), NAME),
        signOf(a, b),
        signOf(weighted(a), weighted(b)),
      );
      return ternary(equals(left, right), number(0), ternary(equals(a, b), signOf(right, left), byLetters));
    }),
  );
