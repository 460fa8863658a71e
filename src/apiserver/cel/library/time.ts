// Timestamps and durations.
import { memoized } from "../../../support/memo";
import { countSteps, doubt } from "../doubt";
import { HOUR, MILLISECOND, SECOND } from "../syntax/time";
import { DURATION, INT, STRING, TIMESTAMP } from "../types";
import { Duration, Timestamp } from "../values";
import { fail, method, type Overload } from "./define";

/** The years 1 to 9999, in seconds since the Unix epoch. */
export const FIRST_SECOND = -62_135_596_800n;
const LAST_SECOND = 253_402_300_799n;
const MILLISECONDS_IN_DAY = 86_400_000;
const STEPS_FOR_A_TIME_ZONE = 500;

export function durationOf(nanos: bigint): Duration {
  return BigInt.asIntN(64, nanos) === nanos ? new Duration(nanos) : fail("a duration is out of range");
}

export function timestampOf(nanos: bigint, offsetMinutes = 0): Timestamp {
  const isInRange = nanos >= FIRST_SECOND * SECOND && nanos < (LAST_SECOND + 1n) * SECOND;
  return isInRange ? new Timestamp(nanos, offsetMinutes) : fail("a timestamp is out of range");
}

function fractionOf({ nanos }: Timestamp): bigint {
  return ((nanos % SECOND) + SECOND) % SECOND;
}

export function secondsOf(time: Timestamp): bigint {
  return (time.nanos - fractionOf(time)) / SECOND;
}

/** A date whose UTC fields are those of the clock at this offset. */
function clockOf(time: Timestamp, offsetSeconds: number): Date {
  return new Date((Number(secondsOf(time)) + offsetSeconds) * 1000 + Number(fractionOf(time) / MILLISECOND));
}

export function timestampText(time: Timestamp): string {
  const { offsetMinutes } = time;
  const fraction = `.${String(fractionOf(time)).padStart(9, "0")}`.replace(/\.?0*$/, "");
  const offset = [Math.abs(offsetMinutes) / 60, Math.abs(offsetMinutes) % 60].map((part) =>
    String(Math.floor(part)).padStart(2, "0"),
  );
  const zone = offsetMinutes === 0 ? "Z" : (offsetMinutes < 0 ? "-" : "+") + offset.join(":");
  return clockOf(time, offsetMinutes * 60)
    .toISOString()
    .replace(/\..*/, fraction + zone);
}

export function durationText({ nanos }: Duration): string {
  const seconds = Number(nanos / SECOND) + Number(nanos % SECOND) / 1e9;
  return `${String(seconds).includes("e") ? seconds.toFixed(9).replace(/0+$/, "") : seconds}s`;
}

const zoneFormatOf = memoized((timeZone: string): Intl.DateTimeFormat | undefined => {
  countSteps(10 * STEPS_FOR_A_TIME_ZONE);
  try {
    return new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    return undefined;
  }
});

/** `zone` is an offset such as "-08:00", or a name such as "Europe/Paris". */
function offsetSecondsOf(zone: string, time: Timestamp): number {
  if (zone === "Local") doubt("it reads the server's own time zone");
  let offset = zone;
  if (!zone.includes(":")) {
    countSteps(STEPS_FOR_A_TIME_ZONE);
    const format = zoneFormatOf(zone === "" ? "UTC" : zone) ?? fail("a string is not a time zone");
    offset = format.format(clockOf(time, 0)).split("GMT")[1]?.replace(/^$/, "0:0") ?? "";
  }
  const [, sign, hours, minutes, seconds = "0"] =
    /^([+-]?)(\d{1,4}):(\d{1,4})(?::(\d\d))?$/.exec(offset) ?? fail("a string is not a time zone");
  return (sign === "-" ? -1 : 1) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds));
}

function dayOfYear(clock: Date): number {
  const newYear = new Date(clock).setUTCMonth(0, 1);
  return (clock.getTime() - newYear) / MILLISECONDS_IN_DAY;
}

export function timeFunctions(): Overload[] {
  const parts: Readonly<Record<string, (clock: Date) => number>> = {
    getFullYear: (clock) => clock.getUTCFullYear(),
    getMonth: (clock) => clock.getUTCMonth(),
    getDayOfYear: dayOfYear,
    getDayOfMonth: (clock) => clock.getUTCDate() - 1,
    getDate: (clock) => clock.getUTCDate(),
    getDayOfWeek: (clock) => clock.getUTCDay(),
    getHours: (clock) => clock.getUTCHours(),
    getMinutes: (clock) => clock.getUTCMinutes(),
    getSeconds: (clock) => clock.getUTCSeconds(),
    getMilliseconds: (clock) => clock.getUTCMilliseconds(),
  };
  const units = { getHours: HOUR, getMinutes: 60n * SECOND, getSeconds: SECOND, getMilliseconds: MILLISECOND };
  return [
    ...Object.entries(parts).flatMap(([name, partOf]) => [
      method(name, [TIMESTAMP], INT, (time) => BigInt(partOf(clockOf(time, 0)))),
      method(name, [TIMESTAMP, STRING], INT, (time, zone) =>
        BigInt(partOf(clockOf(time, offsetSecondsOf(zone, time)))),
      ),
    ]),
    ...Object.entries(units).map(([name, unit]) => method(name, [DURATION], INT, ({ nanos }) => nanos / unit)),
  ];
}
