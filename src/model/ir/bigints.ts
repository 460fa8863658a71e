// The primitives for BigInt, whose value is a list of limbs as src/compiler/rego/runtime/bigint.rego describes.
import { bigIntFromDigits, MAX_BIGINT_SIZE } from "../../sdk/prelude/bigint";
import { arrayOf, BOOLEAN, INTEGER, STRING, type Type } from "./types";

const LIMB_BITS = 24;
const LIMBS = arrayOf(INTEGER);

type Limbs = readonly number[];

export function limbsOf(value: bigint): Limbs {
  const limbs: number[] = [];
  for (let rest = value; ; rest >>= BigInt(LIMB_BITS)) {
    limbs.push(Number(BigInt.asUintN(LIMB_BITS, rest)));
    if (rest === 0n || rest === -1n) return limbs;
  }
}

function valueOf(limbs: Limbs): bigint {
  const unsigned = limbs.reduceRight((high, limb) => (high << BigInt(LIMB_BITS)) + BigInt(limb), 0n);
  return BigInt.asIntN(LIMB_BITS * limbs.length, unsigned);
}

const isWithinLimit = (exponent: bigint): boolean => Math.abs(Number(exponent)) <= MAX_BIGINT_SIZE;

function binary(operate: (a: bigint, b: bigint) => bigint): { type: Type; evaluate: (a: Limbs, b: Limbs) => Limbs } {
  return { type: LIMBS, evaluate: (a, b) => limbsOf(operate(valueOf(a), valueOf(b))) };
}

/** With an invalid radix the policy has failed already, so this must only not throw. */
export function withRadix(whole: number | bigint, radix: number): string {
  return radix >= 2 && radix <= 36 ? whole.toString(radix) : "";
}

// Where an operand is invalid, the policy has failed already, so any result will do.
export const BIGINT_PRIMITIVES = {
  bigAdd: binary((a, b) => a + b),
  bigSubtract: binary((a, b) => a - b),
  bigMultiply: binary((a, b) => a * b),
  bigDivide: binary((a, b) => a / (b || 1n)),
  bigRemainder: binary((a, b) => a % (b || 1n)),
  bigPower: binary((a, b) => (b >= 0n && isWithinLimit(b) ? a ** b : a)),
  bigAnd: binary((a, b) => a & b),
  bigOr: binary((a, b) => a | b),
  bigXor: binary((a, b) => a ^ b),
  /** A negative count shifts to the right. */
  bigShift: binary((a, b) => (isWithinLimit(b) ? a << b : a)),
  bigLess: { type: BOOLEAN, evaluate: (a: Limbs, b: Limbs): boolean => valueOf(a) < valueOf(b) },
  /** Takes unsigned digits and their radix. */
  bigParse: {
    type: LIMBS,
    evaluate: (digits: string, radix: number): Limbs => limbsOf(bigIntFromDigits(digits, radix)),
  },
  bigText: { type: STRING, evaluate: (value: Limbs, radix: number): string => withRadix(valueOf(value), radix) },
  bigFromNumber: { type: LIMBS, evaluate: (whole: number): Limbs => limbsOf(BigInt(whole)) },
  bigToNumber: { type: INTEGER, evaluate: (value: Limbs): number => Number(valueOf(value)) },
};
