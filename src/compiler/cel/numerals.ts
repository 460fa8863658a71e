// Converts between numbers and strings in the way that JavaScript does.
import { numberLiteralOf, operand } from "../../model/ir/expr";
import { inexpressible, type Lowering } from "./lowering";
import { bind, mapped } from "./macros";
import { derived, INDEX } from "./names";
import { asDouble, asInt, find, isNotNaN, isSafe, matches, parsed, trimmed } from "./numbers";
import {
  and,
  binary,
  call,
  double,
  equals,
  isIn,
  list,
  method,
  number,
  size,
  type Term,
  ternary,
  string,
} from "./syntax";

const DECIMAL = String.raw`[+-]?(Infinity|(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?)`;
const MAX_EXPONENT = 308;
/** From this magnitude on, JavaScript prints a number with an exponent. */
const MIN_WITH_EXPONENT = 1e21;

const plus = (...parts: Term[]): Term => parts.reduce((all, part) => binary(all, "+", part, "string"));
const before = (subject: Term, end: Term): Term => method(subject, "substring", "string", number(0), end);
const replaced = (subject: Term, old: string, now: string): Term =>
  method(subject, "replace", "string", string(old), string(now));

/** Parses a simple term that matches `DECIMAL`. Overflow is an error in CEL, and a short commit hash can cause it. */
function decimal(numeral: Term): Term {
  const [mantissa, exponent] = [parsed(find(numeral, "^[^eE]+")), find(numeral, String.raw`\d+$`)];
  const isHuge = binary(parsed(exponent), ">", double(MAX_EXPONENT));
  const estimate = binary(mantissa, "*", ternary(isHuge, double(Infinity), parsed(string("1e"), exponent)), "double");
  const overflows = and(
    matches(numeral, String.raw`[eE]\+?\d`),
    isIn(estimate, list([Infinity, -Infinity].map(double))),
  );
  return ternary(overflows, binary(mantissa, "*", double(Infinity), "double"), parsed(numeral));
}

const after = (subject: Term, length: number): Term => method(subject, "substring", "string", number(length));

/** Parses the digits of a simple term from position `start` on, each of which stands for this many bits. */
function inBits(digits: Term, bits: Term, start = 0): Term {
  const characters = method(digits, "split", "list<string>", string(""));
  const places = mapped(characters, [INDEX, derived("digit")], (digit, index) => {
    const place = binary(binary(size(digits), "-", index, "int"), "-", number(1), "int");
    return {
      test: start === 0 ? undefined : binary(index, ">=", number(start)),
      value: parsed(string("0x"), digit, string("p"), call("string", "string", binary(place, "*", bits, "int"))),
    };
  });
  return method(places, "sum", "double");
}

/** Parses a non-empty string of digits. */
function inRadix(digits: Term, radix: number): Term {
  if (radix === 10) return parsed(digits);
  if (radix === 16) return parsed(string("0x"), digits, string("p0"));
  if (![2, 4, 8].includes(radix))
    inexpressible(`it reads a number in base ${radix}, which CEL cannot; use base 2, 4, 8, 10 or 16`);
  return bind("digits", digits, (each) => inBits(each, number(Math.log2(radix))));
}

const parseNumber: Lowering = (_, written) =>
  bind("numeral", trimmed(written), (numeral) => {
    const prefixed = ternary(
      matches(numeral, "^0[xX][0-9a-fA-F]+$"),
      parsed(numeral, string("p0")),
      ternary(
        matches(numeral, "^0([oO][0-7]+|[bB][01]+)$"),
        inBits(numeral, ternary(matches(numeral, "[oO]"), number(3), number(1)), 2),
        ternary(equals(numeral, string("")), double(0), double(NaN)),
      ),
    );
    return ternary(matches(numeral, `^${DECIMAL}$`), decimal(numeral), prefixed);
  });

const parseInteger: Lowering = ({ args }, written) => {
  const given = args[1] === undefined ? 0 : numberLiteralOf(args[1]);
  if (given === undefined)
    return inexpressible(
      "it reads a number in a base that is known only at run time, which CEL cannot; write the base out",
    );
  const leading = (unsigned: Term, radix: number): Term =>
    bind("leading", find(unsigned, radix === 16 ? "^[0-9a-fA-F]*" : `^[0-${Math.min(radix, 10) - 1}]*`), (digits) =>
      ternary(equals(digits, string("")), double(NaN), inRadix(digits, radix)),
    );
  return bind("numeral", trimmed(written), (numeral) => {
    const sign = ternary(matches(numeral, "^-"), double(-1), double(1));
    const magnitude = bind("unsigned", ternary(matches(numeral, "^[+-]"), after(numeral, 1), numeral), (unsigned) =>
      given === 0 || given === 16
        ? ternary(matches(unsigned, "^0[xX]"), leading(after(unsigned, 2), 16), leading(unsigned, given || 10))
        : leading(unsigned, given),
    );
    return binary(sign, "*", magnitude, "double");
  });
};

/** `String(value)` for a number. Go prints the same digits, but uses an exponent from 1e6 up and below 1e-4. */
export function numberToString(value: Term): Term {
  // Adding zero turns -0 into 0.
  return bind("written", call("string", "string", binary(asDouble(value), "+", double(0), "double")), (written) => {
    const exponent = call("int", "int", find(written, String.raw`[+-]\d+$`));
    const inFull = bind("digits", replaced(find(written, String.raw`[\d.]+`), ".", ""), (digits) =>
      bind("point", binary(exponent, "+", number(1), "int"), (point) => withPoint(digits, point)),
    );
    return ternary(
      matches(written, String.raw`e(-0[56]|\+[01]\d|\+20)$`),
      plus(find(written, "^-?"), inFull),
      replaced(replaced(replaced(written, "e-0", "e-"), "+Inf", "Inf"), "Inf", "Infinity"),
    );
  });
}

/** Inserts a decimal point after `point` digits, padding with zeros if `point` is negative or past the end. */
function withPoint(digits: Term, point: Term): Term {
  return ternary(
    binary(point, "<", number(0)),
    plus(before(string("0.00000"), binary(number(2), "-", point, "int")), digits),
    ternary(
      binary(point, "<", size(digits)),
      plus(before(digits, point), string("."), method(digits, "substring", "string", point)),
      before(plus(digits, string("0".repeat(20))), point),
    ),
  );
}

/** CEL's `format` may group digits, and rounds an exact half to even where JavaScript rounds it up. */
const toFixed: Lowering = ({ args }, value) => {
  const places = numberLiteralOf(operand(args, 1)) ?? 0;
  return bind("signed", asDouble(value), (signed) => {
    const isNegative = binary(signed, "<", double(0));
    const magnitude = binary(
      ternary(isNegative, binary(double(0), "-", signed, "double"), signed),
      "+",
      double(0),
      "double",
    );
    const digits = bind("exact", magnitude, (exact) => {
      const isHalf = bind("halves", binary(exact, "*", double(2 ** (places + 1)), "double"), (halves) =>
        and(
          isSafe(halves),
          equals(asDouble(asInt(halves)), halves),
          equals(binary(asInt(halves), "%", number(2), "int"), number(1)),
        ),
      );
      const nudged = ternary(isHalf, binary(exact, "*", double(1 + Number.EPSILON), "double"), exact);
      return replaced(method(string(`%.${places}f`), "format", "string", list([nudged])), ",", "");
    });
    const isPlain = and(
      isNotNaN(signed),
      binary(signed, "<", double(MIN_WITH_EXPONENT)),
      binary(signed, ">", double(-MIN_WITH_EXPONENT)),
    );
    const special = replaced(replaced(call("string", "string", signed), "+Inf", "Inf"), "Inf", "Infinity");
    return ternary(isPlain, plus(ternary(isNegative, string("-"), string("")), digits), special);
  });
};

export const NUMERALS = {
  parseNumber,
  parseDigits: (_, digits): Term => call("int", "int", digits),
  parseFloat: (_, written): Term =>
    bind("numeral", find(trimmed(written), `^${DECIMAL}`), (numeral) =>
      ternary(equals(numeral, string("")), double(NaN), decimal(numeral)),
    ),
  parseInt: parseInteger,
  toFixed,
} satisfies Record<string, Lowering>;
