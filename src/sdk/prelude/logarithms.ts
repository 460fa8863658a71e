// V8 computes logarithms and `exp` by fdlibm's methods, which are not always correctly rounded. To get the same last
// digit, these functions use its coefficients and its order of operations.

const LN2_HIGH = 0.6931471803691238;
const LN2_LOW = 1.9082149292705877e-10;

/** The exponent of a number's highest bit. The compiler implements it with a primitive. */
export function binaryExponent(x: number): number {
  const guess = Math.floor(Math.log2(Math.abs(x)));
  return 2 ** guess > Math.abs(x) ? guess - 1 : guess;
}

function isPositiveAndFinite(x: number): boolean {
  return x > 0 && x < Infinity;
}

/** The logarithm of any other number, which is the same in every base. */
function specialLogarithm(x: number): number {
  if (x === 0) return -Infinity;
  return x > 0 ? Infinity : NaN;
}

/** Writes `x` as `(1 + f) * 2 ** k`, with `1 + f` near 1. `leading` is the 20 bits that follow its highest. */
function reduced(x: number): { k: number; f: number; leading: number } {
  const exponent = binaryExponent(x);
  const significand = x / 2 ** exponent;
  const leading = Math.floor(significand * 0x100000) - 0x100000;
  const isAboveRootOfTwo = leading >= 0x6a09c;
  const f = (isAboveRootOfTwo ? significand / 2 : significand) - 1;
  return { k: isAboveRootOfTwo ? exponent + 1 : exponent, f, leading };
}

/** Approximates `(log(1 + f) - 2 * s) / s`, where `s` is `f / (2 + f)`. */
function series(s: number): number {
  const z = s * s;
  const w = z * z;
  const even = w * (0.3999999999940942 + w * (0.22222198432149784 + w * 0.15313837699209373));
  const odd = z * (0.6666666666666735 + w * (0.2857142874366239 + w * (0.1818357216161805 + w * 0.14798198605116586)));
  return odd + even;
}

/** `Math.log(x)` */
export function log(x: number): number {
  if (!isPositiveAndFinite(x)) return specialLogarithm(x);
  const { k, f, leading } = reduced(x);
  if (leading === 0 || leading >= 0xffffe) return k * LN2_HIGH - (f * f * (0.5 - f * (1 / 3)) - k * LN2_LOW - f);
  const s = f / (2 + f);
  const rest = series(s);
  if (leading < 0x6147a || leading > 0x6b851) return k * LN2_HIGH - (s * (f - rest) - k * LN2_LOW - f);
  const halfSquare = 0.5 * f * f;
  return k * LN2_HIGH - (halfSquare - (s * (halfSquare + rest) + k * LN2_LOW) - f);
}

/** `Math.log10(x)` */
export function log10(x: number): number {
  if (!isPositiveAndFinite(x)) return specialLogarithm(x);
  const exponent = binaryExponent(x);
  const k = exponent < 0 ? exponent + 1 : exponent;
  return k * 3.694239077158931e-13 + 0.4342944819032518 * log(x / 2 ** k) + k * 0.30102999566361177;
}

/** `Math.log2(x)` */
export function log2(x: number): number {
  if (!isPositiveAndFinite(x)) return specialLogarithm(x);
  const { k, f } = reduced(x);
  if (f === 0) return k;
  const halfSquare = 0.5 * f * f;
  const s = f / (2 + f);
  // The high part has only 21 bits, so that its product below is exact.
  const unit = 2 ** (binaryExponent(f - halfSquare) - 20);
  const high = Math.trunc((f - halfSquare) / unit) * unit;
  const low = f - high - halfSquare + s * (halfSquare + series(s));
  const scaledHigh = high * 1.4426950407214463;
  const scaledLow = (low + high) * 1.6751713164886512e-10 + low * 1.4426950407214463;
  const sum = k + scaledHigh;
  return scaledLow + (k - sum + scaledHigh) + sum;
}

/** `Math.exp(x)` */
export function exp(x: number): number {
  if (!(x <= 709.782712893384)) return x > 0 ? Infinity : NaN;
  if (x < -745.1332191019411) return 0;
  if (x === 1) return Math.E;
  const size = Math.abs(x);
  if (size < 2 ** -28) return 1 + x;
  // These bounds are half of log(2) and three halves of it, cut to their leading bits.
  const nearest = size < 1.0397205352783203 ? Math.sign(x) : Math.trunc(1.4426950408889634 * x + Math.sign(x) / 2);
  const k = size < 0.3465735912322998 ? 0 : nearest;
  const [high, low] = [x - k * LN2_HIGH, k * LN2_LOW];
  const r = high - low;
  const t = r * r;
  const tail = 6.613756321437934e-5 + t * (-1.6533902205465252e-6 + t * 4.1381367970572385e-8);
  const c = r - t * (0.16666666666666602 + t * (-0.0027777777777015593 + t * tail));
  if (k === 0) return 1 - ((r * c) / (c - 2) - r);
  return (1 - (low - (r * c) / (2 - c) - high)) * 2 * 2 ** (k - 1);
}
