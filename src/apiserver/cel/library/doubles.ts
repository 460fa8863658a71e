// Converts between doubles and strings as Go does. @bufbuild/cel follows JavaScript.
import { type CelFunc, celFunc, CelScalar } from "@bufbuild/cel";
import { fail, STRING } from "./define";

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const HEXADECIMAL = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)p([+-]?\d+)$/i;

function finiteIn(text: string): number {
  if (DECIMAL.test(text)) return Number(text);
  const [, sign, whole = "", fraction = "", exponent] = HEXADECIMAL.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * parseInt(whole + fraction, 16) * 2 ** (Number(exponent) - 4 * fraction.length);
}

function parseDouble(text: string): number {
  if (/^nan$/i.test(text)) return NaN;
  if (/^[+-]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  const value = finiteIn(text);
  return Number.isFinite(value) ? value : fail("a string is not a number");
}

/** Go's `%g` uses an exponent, of at least two digits, from 1e6 up and below 1e-4. */
function formatDouble(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
  if (value === 0) return Object.is(value, -0) ? "-0" : "0";
  const isPlain = Math.abs(value) >= 1e-4 && Math.abs(value) < 1e6;
  return isPlain ? String(value) : value.toExponential().replace(/(?<=e[+-])\d$/, "0$&");
}

export const doubles: CelFunc[] = [
  celFunc("double", [STRING], CelScalar.DOUBLE, parseDouble),
  celFunc("string", [CelScalar.DOUBLE], STRING, formatDouble),
];
