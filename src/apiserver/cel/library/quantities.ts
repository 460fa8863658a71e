import {
  addQuantities,
  compareQuantities,
  isWholeQuantity,
  parseQuantity,
  type Quantity,
  quantityNumber,
  subtractQuantities,
  wholeQuantity,
  ZERO,
} from "../../../kubernetes/quantities";
import { byName, scanning } from "../cost/sizes";
import { BOOL, DOUBLE, INT, STRING } from "../types";
import type { Opaque } from "../values";
import { fail, func, method, opaqueType, type OpaqueType, type Overload } from "./define";

interface Amount extends Quantity {
  /** The server decides by the spelling, so it does not treat 1000m or 1.0 as an integer. */
  readonly hasFraction: boolean;
}

export const QUANTITY = opaqueType<Amount>("kubernetes.Quantity", ({ nanos }) => String(nanos));
const DIGITS_OF_SUFFIX: Readonly<Record<string, number>> = {
  n: -9,
  u: -6,
  m: -3,
  k: 3,
  M: 6,
  G: 9,
  T: 12,
  P: 15,
  E: 18,
};

/** The server reads a missing number as zero, but not before an exponent below -9. */
const NO_DIGITS_BELOW_NANO = /^[+-]?\.?[eE]-0*[1-9]\d+$/;

function parse(text: string): Amount | undefined {
  const quantity = text.includes(" ") || NO_DIGITS_BELOW_NANO.test(text) ? undefined : parseQuantity(text);
  const [, fraction = "", suffix = ""] = /^[+-]?\d*(?:\.(\d*))?(.*)$/s.exec(text) ?? [];
  const scale = DIGITS_OF_SUFFIX[suffix] ?? (/^[eE]./.test(suffix) && suffix !== "Ei" ? Number(suffix.slice(1)) : 0);
  return quantity && { ...quantity, hasFraction: fraction.length > scale };
}

function integerOf(amount: Amount): bigint | undefined {
  const whole = amount.nanos / wholeQuantity(1).nanos;
  return !amount.hasFraction && isWholeQuantity(amount) && BigInt.asIntN(64, whole) === whole ? whole : undefined;
}

function arithmetic(name: string, combine: (a: Quantity, b: Quantity) => Quantity): Overload[] {
  // The server's `==` does not recognize a result of these on its right side.
  const combined = (a: Amount, b: Amount): Opaque<Amount> =>
    QUANTITY.wrap({ ...combine(a, b), hasFraction: a.hasFraction || b.hasFraction }, false);
  return [
    method(name, [QUANTITY, QUANTITY], QUANTITY, (a, b) => combined(a.content, b.content)),
    method(name, [QUANTITY, INT], QUANTITY, (a, b) => combined(a.content, { ...wholeQuantity(b), hasFraction: false })),
  ];
}

export function orderMethods<Content>(
  type: OpaqueType<Content>,
  compare: (a: Content, b: Content) => number,
): Overload[] {
  return [
    method("compareTo", [type, type], INT, (a, b) => BigInt(Math.sign(compare(a.content, b.content)))),
    method("isLessThan", [type, type], BOOL, (a, b) => compare(a.content, b.content) < 0),
    method("isGreaterThan", [type, type], BOOL, (a, b) => compare(a.content, b.content) > 0),
  ];
}

export function quantityFunctions(): Overload[] {
  const parsing = byName(scanning());
  return [
    func(
      "quantity",
      [STRING],
      QUANTITY,
      (text) => QUANTITY.wrap(parse(text) ?? fail("a string is not a quantity")),
      parsing,
    ),
    func("isQuantity", [STRING], BOOL, (text) => parse(text) !== undefined, parsing),
    func("sign", [QUANTITY], INT, ({ content }) => BigInt(compareQuantities(content, ZERO))),
    method("isInteger", [QUANTITY], BOOL, ({ content }) => integerOf(content) !== undefined),
    method("asInteger", [QUANTITY], INT, ({ content }) => integerOf(content) ?? fail("a quantity is not an integer")),
    method("asApproximateFloat", [QUANTITY], DOUBLE, ({ content }) => quantityNumber(content)),
    ...orderMethods(QUANTITY, compareQuantities),
    ...arithmetic("add", addQuantities),
    ...arithmetic("sub", subtractQuantities),
  ];
}
