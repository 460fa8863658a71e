import { type CelFunc, celFunc, type CelValue } from "@bufbuild/cel";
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
import { BOOL, DYN, fail, INT, Opaque, STRING } from "./define";

interface Amount extends Quantity {
  /** The server decides by the spelling, so it does not treat 1000m or 1.0 as an integer. */
  readonly hasFraction: boolean;
}

const QUANTITY = new Opaque<Amount>("quantity", ({ nanos }) => [nanos]);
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

function amountOf(value: CelValue): Amount {
  return typeof value === "bigint" ? { ...wholeQuantity(value), hasFraction: false } : QUANTITY.unwrap(value);
}

function integerOf(amount: Amount): bigint | undefined {
  const whole = amount.nanos / wholeQuantity(1).nanos;
  return !amount.hasFraction && isWholeQuantity(amount) && BigInt.asIntN(64, whole) === whole ? whole : undefined;
}

function arithmetic(combine: (a: Quantity, b: Quantity) => Quantity): (amount: Amount, other: CelValue) => CelValue {
  return (amount, other) =>
    QUANTITY.wrap({
      ...combine(amount, amountOf(other)),
      hasFraction: amount.hasFraction || amountOf(other).hasFraction,
    });
}

export const quantities: CelFunc[] = [
  celFunc("quantity", [STRING], DYN, (text) => QUANTITY.wrap(parse(text) ?? fail("a string is not a quantity"))),
  celFunc("isQuantity", [STRING], BOOL, (text) => parse(text) !== undefined),
  celFunc("sign", [DYN], INT, (value) => BigInt(compareQuantities(QUANTITY.unwrap(value), ZERO))),
  ...QUANTITY.methods({
    isInteger: (amount) => integerOf(amount) !== undefined,
    asInteger: (amount) => integerOf(amount) ?? fail("a quantity is not an integer"),
    asApproximateFloat: quantityNumber,
    compareTo: (amount, other) => BigInt(compareQuantities(amount, amountOf(other))),
    isLessThan: (amount, other) => compareQuantities(amount, amountOf(other)) < 0,
    isGreaterThan: (amount, other) => compareQuantities(amount, amountOf(other)) > 0,
    add: arithmetic(addQuantities),
    sub: arithmetic(subtractQuantities),
  }),
];
