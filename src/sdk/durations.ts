const DURATION = /^[+-]?(0|((\d+(\.\d*)?|\.\d+)(ns|[uµμ]s|ms|s|m|h))+)$/;

/** A unit is `FACTORS[unit]` times ten to the `POWERS_OF_TEN[unit]` nanoseconds. */
const POWERS_OF_TEN: Record<string, number> = { ns: 0, us: 3, µs: 3, μs: 3, ms: 6, s: 9, m: 10, h: 11 };
const FACTORS: Record<string, number> = { m: 6, h: 36 };

/** Go counts nanoseconds in 63 bits. */
const MAX_MILLISECONDS = 9_223_372_036_855;

/**
 * A Go duration, such as "90s" or "1h30m", in whole milliseconds, rounded away from zero. Undefined if absent or
 * invalid: Go has no unit for days, and no duration beyond 292 years.
 */
export function milliseconds(duration: string | undefined): number | undefined {
  if (duration === undefined || !DURATION.test(duration)) return undefined;
  let whole = 0;
  let nanoseconds = 0;
  for (const [, integer = "", decimals = "", unit = ""] of duration.matchAll(/(\d*)\.?(\d*)([a-zµμ]+)/g)) {
    // The term may pass 2^53 in nanoseconds, so its digits are cut at the millisecond before they become numbers.
    const places = (POWERS_OF_TEN[unit] ?? 0) + 6;
    const digits = `0000000${integer}${decimals.padEnd(places, "0").slice(0, places)}`;
    const factor = FACTORS[unit] ?? 1;
    whole += parseInt(digits.slice(0, -12), 10) * factor;
    nanoseconds += Math.floor((parseInt(digits.slice(-12), 10) * factor) / 1_000_000);
  }
  const size = whole + Math.ceil(nanoseconds / 1_000_000);
  if (size > MAX_MILLISECONDS) return undefined;
  return duration.startsWith("-") ? 0 - size : size;
}
