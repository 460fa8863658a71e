// Parses times and durations. Each parser returns nanoseconds, or undefined for an invalid string.
export const SECOND = 10n ** 9n;
export const MILLISECOND = 10n ** 6n;
export const HOUR = 3600n * SECOND;

const GO_UNITS: Readonly<Record<string, bigint>> = {
  ns: 1n,
  us: 1000n,
  µs: 1000n,
  μs: 1000n,
  ms: MILLISECOND,
  s: SECOND,
  m: 60n * SECOND,
  h: HOUR,
};
const GO_TERM = /(?=\.?\d)(\d*)(?:\.(\d*))?(ns|[uµμ]s|ms|s|m|h)/gy;

/** The units of the looser form, as in "3 days". */
const SPELLED_UNITS: readonly (readonly [RegExp, bigint])[] = [
  [/^(ns$|nano)/i, 1n],
  [/^([uµ]s$|micro)/i, 1000n],
  [/^(ms$|milli)/i, MILLISECOND],
  [/^(s$|sec)/i, SECOND],
  [/^(m$|min)/i, 60n * SECOND],
  [/^(hr?$|hour)/i, HOUR],
  [/^(d$|day)/i, 24n * HOUR],
  [/^(wk?$|week)/i, 7n * 24n * HOUR],
];

export function parseDuration(text: string): bigint | undefined {
  return parseGoDuration(text) ?? parseSpelledDuration(text);
}

export function parseGoDuration(text: string): bigint | undefined {
  const terms = text.replace(/^[+-]/, "");
  if (terms === "0") return 0n;
  if (terms === "" || terms.replace(GO_TERM, "") !== "") return undefined;
  let total = 0n;
  for (const [, whole = "", fraction = "", unit = ""] of terms.matchAll(GO_TERM))
    total += (BigInt(whole + fraction) * (GO_UNITS[unit] ?? 0n)) / 10n ** BigInt(fraction.length);
  const nanos = text.startsWith("-") ? -total : total;
  return BigInt.asIntN(64, nanos) === nanos ? nanos : undefined;
}

/** The server ignores the parts that it does not recognize, as long as it recognizes one term. */
function parseSpelledDuration(text: string): bigint | undefined {
  const terms = [...text.matchAll(/(?<!\d)(\d+)\s*([A-Za-zµ]+)/g)].flatMap(([, count = "", word = ""]) =>
    SPELLED_UNITS.filter(([spelling]) => spelling.test(word)).map(([, unit]) => BigInt(count) * unit),
  );
  return terms.length === 0 ? undefined : terms.reduce((sum, term) => sum + term);
}

/** Returns the nanoseconds since the Unix epoch. */
export function parseDate(text: string): bigint | undefined {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  const isRealDay = !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
  return isRealDay ? BigInt(time) * MILLISECOND : undefined;
}

const TIME_OF_DAY = /^([01]\d|2[0-3]):([0-5]\d):([0-5]\d)(?:.(\d+))?(?:z|[+-]\d\d:\d\d)$/;

/** Returns the nanoseconds since the Unix epoch. */
export function parseDateTime(text: string): bigint | undefined {
  const [date = "", time = ""] = text.toLowerCase().split("t");
  const [day, match] = [parseDate(date), TIME_OF_DAY.exec(time)];
  if (day === undefined || !match) return undefined;
  const [, hours, minutes, seconds, fraction = ""] = match;
  const sinceMidnight = Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds) - offsetMinutesOf(time) * 60;
  return day + BigInt(sinceMidnight) * SECOND + BigInt(fraction.padEnd(9, "0").slice(0, 9));
}

/** The offset from UTC at the end of a date and time. */
export function offsetMinutesOf(text: string): number {
  const [, sign, hours = "0", minutes = "0"] = /([+-])(\d\d):(\d\d)$/.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

const GO_TIME = /^(?!0000)[\d-]{10}T\d?\d:\d\d:\d\d([.,]\d+)?(Z|[+-]([01]\d|2[0-4]):([0-5]\d|60))$/;

/** Parses the argument of CEL's `timestamp()`. Go allows a one-digit hour, but no lower-case letters. */
export function parseGoTime(text: string): bigint | undefined {
  return GO_TIME.test(text) ? parseDateTime(text.replace(/T(?=\d:)/, "T0")) : undefined;
}
