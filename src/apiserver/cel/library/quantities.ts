import {
  addQuantities,
  compareQuantities,
  parseQuantity,
  type Quantity,
  subtractQuantities,
  wholeQuantity,
  ZERO,
} from "../../../kubernetes/quantities";
import { byName, scanning } from "../cost/sizes";
import { BOOL, DOUBLE, INT, STRING } from "../types";
import type { Opaque } from "../values";
import { fail, func, method, opaqueType, type OpaqueType, type Overload } from "./define";

/** The server keeps a quantity as it was spelled, so 1000m and 1.0 are not integers, and 700m is not quite 0.7. */
interface Amount extends Quantity {
  /** The amount is kept as a whole number times this power of ten. */
  readonly exponent: number;
}

/** The exponent of an amount that has too many digits to be kept in 64 bits. */
const NANO = -9;
const MAX_EXPONENT = 300;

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
  const [, whole = "", fraction = "", suffix = ""] = /^[+-]?0*(\d*)(?:\.(\d*))?(.*)$/s.exec(text) ?? [];
  return quantity && { ...quantity, exponent: exponentOf(Math.max(whole.length, 1), fraction.length, suffix) };
}

function exponentOf(wholeDigits: number, fractionDigits: number, suffix: string): number {
  // Each step of 1024 counts as three digits.
  if (suffix.endsWith("i"))
    return fractionDigits === 0 && wholeDigits + 3 * ("KMGTPE".indexOf(suffix.charAt(0)) + 1) < 15 ? 0 : NANO;
  const power = DIGITS_OF_SUFFIX[suffix] ?? Math.min(Number(suffix.slice(1)), MAX_EXPONENT);
  return wholeDigits + fractionDigits <= 18 ? Math.max(power - fractionDigits, NANO) : NANO;
}

function integerOf({ nanos, exponent }: Amount): bigint | undefined {
  const whole = nanos / wholeQuantity(1).nanos;
  return exponent >= 0 && BigInt.asIntN(64, whole) === whole ? whole : undefined;
}

function approximately({ nanos, exponent }: Amount): number {
  const power = Number(`1e${Math.abs(exponent)}`);
  return Number(nanos / 10n ** BigInt(exponent - NANO)) * (exponent < 0 ? 1 / power : power);
}

function arithmetic(name: string, combine: (a: Quantity, b: Quantity) => Quantity): Overload[] {
  // The server's `==` does not recognize a result of these on its right side.
  const combined = (a: Amount, b: Amount): Opaque<Amount> =>
    QUANTITY.wrap(
      {
        ...combine(a, b),
        exponent: b.nanos === 0n ? a.exponent : a.nanos === 0n ? b.exponent : Math.min(a.exponent, b.exponent),
      },
      false,
    );
  return [
    method(name, [QUANTITY, QUANTITY], QUANTITY, (a, b) => combined(a.content, b.content)),
    method(name, [QUANTITY, INT], QUANTITY, (a, b) => combined(a.content, { ...wholeQuantity(b), exponent: 0 })),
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
    method("asApproximateFloat", [QUANTITY], DOUBLE, ({ content }) => approximately(content)),
    ...orderMethods(QUANTITY, compareQuantities),
    ...arithmetic("add", addQuantities),
    ...arithmetic("sub", subtractQuantities),
  ];
}
