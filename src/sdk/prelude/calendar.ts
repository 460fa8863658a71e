// The proleptic Gregorian calendar, in UTC. A time is in milliseconds since 1970, and NaN passes through every function.
import { abort } from "./abort";

export const MS_PER_DAY = 86_400_000;
const MAX_TIME = 100_000_000 * MS_PER_DAY;

/** The calendar repeats every 400 years. Years are counted from March here, so that a leap day is the last of its year. */
const DAYS_PER_ERA = 146_097;
const DAYS_FROM_YEAR_0_TO_1970 = 719_468;

export function modulo(dividend: number, divisor: number): number {
  return ((dividend % divisor) + divisor) % divisor;
}

export function toInteger(value: number): number {
  const whole = Math.trunc(value);
  return Number.isFinite(whole) ? whole : NaN;
}

/** The time, or NaN if a Date cannot hold it. */
export function clipped(time: number): number {
  return Math.abs(time) <= MAX_TIME ? time : NaN;
}

function daysBeforeYear(year: number): number {
  return 365 * year + Math.floor(year / 4) - Math.floor(year / 100) + Math.floor(year / 400);
}

function daysBeforeMonth(monthsFromMarch: number): number {
  return Math.floor((153 * monthsFromMarch + 2) / 5);
}

/** The time at which a day starts. Months count from 0, and a field that is out of range carries over. */
export function startOfDay(year: number, month: number, day: number): number {
  const days = daysBeforeYear(year + Math.floor((month - 2) / 12)) + daysBeforeMonth(modulo(month - 2, 12)) + day - 1;
  return (days - DAYS_FROM_YEAR_0_TO_1970) * MS_PER_DAY;
}

export function duration(hours: number, minutes: number, seconds: number, milliseconds: number): number {
  return ((hours * 60 + minutes) * 60 + seconds) * 1000 + milliseconds;
}

export function dateAt(time: number): { year: number; month: number; day: number } {
  const days = Math.floor(time / MS_PER_DAY) + DAYS_FROM_YEAR_0_TO_1970;
  const latestYear = Math.floor(((days + 2) * 400) / DAYS_PER_ERA);
  const year = daysBeforeYear(latestYear) > days ? latestYear - 1 : latestYear;
  const dayOfYear = days - daysBeforeYear(year);
  const monthsFromMarch = Math.floor((5 * dayOfYear + 2) / 153);
  return {
    year: monthsFromMarch < 10 ? year : year + 1,
    month: (monthsFromMarch + 2) % 12,
    day: dayOfYear - daysBeforeMonth(monthsFromMarch) + 1,
  };
}

/** `Date.UTC(…)`. An argument that is undefined counts as NaN, unlike one that is left out. */
export function utc(...given: number[]): number {
  const [year = NaN, month = 0, day = 1, hours = 0, minutes = 0, seconds = 0, milliseconds = 0] = given.map((field) =>
    toInteger(field),
  );
  const fullYear = year >= 0 && year <= 99 ? 1900 + year : year;
  return clipped(startOfDay(fullYear, month, day) + duration(hours, minutes, seconds, milliseconds));
}

const ISO_8601 =
  /^(\d{4}|[+-]\d{6})(?:-(\d\d)(?:-(\d\d))?)?(?:[Tt](\d\d):(\d\d)(?::(\d\d)(?:\.(\d{1,9}))?)?(?:[Zz]|([+-])(\d\d):?(\d\d)))?$/;

/** The test lets the compiler use its cheapest conversion, and `|| 0` tells it that the result is not NaN. */
function fieldOf(digits: string | undefined, fallback: number): number {
  return digits !== undefined && /^\d{1,9}$/.test(digits) ? parseInt(digits, 10) || 0 : fallback;
}

/** `Date.parse(text)` */
export function parse(text: string): number {
  const match = ISO_8601.exec(text);
  // V8 guesses at any other text with a digit, in the machine's time zone.
  if (!match) return /\d/.test(text) ? abort("a date must be in ISO 8601 format, with a zone after any time") : NaN;

  const [, yearText = "", monthText, dayText, hourText, minuteText, secondText, fraction = "", sign] = match;
  const year = (yearText.startsWith("-") ? -1 : 1) * fieldOf(yearText.slice(-6), 0);
  const [month, day] = [fieldOf(monthText, 1), fieldOf(dayText, 1)];
  const isDate = month >= 1 && month <= 12 && day >= 1 && day <= 31 && yearText !== "-000000";
  // It would take a small year for a month or a day.
  if (!isDate) return year > 31 ? NaN : abort("a date must be in ISO 8601 format");

  const [hours, minutes, seconds] = [fieldOf(hourText, 0), fieldOf(minuteText, 0), fieldOf(secondText, 0)];
  const [zoneHours, zoneMinutes] = [fieldOf(match[9], 0), fieldOf(match[10], 0)];
  const isEndOfDay = hours === 24 && minutes + seconds + fieldOf(fraction, 0) === 0;
  if ((hours > 23 && !isEndOfDay) || Math.max(minutes, seconds, zoneMinutes) > 59 || zoneHours > 23) return NaN;
  const offset = (sign === "-" ? -1 : 1) * duration(zoneHours, zoneMinutes, 0, 0);
  const milliseconds = fieldOf(`${fraction}000`.slice(0, 3), 0);
  return clipped(startOfDay(year, month - 1, day) + duration(hours, minutes, seconds, milliseconds) - offset);
}
