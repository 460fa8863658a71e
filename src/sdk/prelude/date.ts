import { clipped, dateAt, duration, modulo, MS_PER_DAY, parse, startOfDay, toInteger } from "./calendar";

/** The compiler refuses a policy that reaches this. */
function printLocalTime(time: number): string {
  return new Date(time).toString();
}

function padded(value: number, length: number): string {
  return String(value).padStart(length, "0");
}

/** The fields, with those from `first` on replaced by a setter's arguments. */
function replaced(fields: number[], first: number, given: number[]): number[] {
  return fields.map((field, at) =>
    at >= first && at < first + given.length ? toInteger(given[at - first] ?? NaN) : field,
  );
}

/** `Date`, without the clock and local time. */
export class UtcDate {
  #time: number;

  constructor(value: string | number | UtcDate) {
    this.#time = typeof value === "string" ? parse(value) : clipped(toInteger(Number(value)));
  }

  [Symbol.toPrimitive](hint: string): number | string {
    return hint === "number" ? this.#time : printLocalTime(this.#time);
  }

  valueOf(): number {
    return this.#time;
  }

  getTime(): number {
    return this.#time;
  }

  getUTCFullYear(): number {
    return dateAt(this.#time).year;
  }

  getUTCMonth(): number {
    return dateAt(this.#time).month;
  }

  getUTCDate(): number {
    return dateAt(this.#time).day;
  }

  getUTCDay(): number {
    return modulo(Math.floor(this.#time / MS_PER_DAY) + 4, 7);
  }

  getUTCHours(): number {
    return modulo(Math.floor(this.#time / 3_600_000), 24);
  }

  getUTCMinutes(): number {
    return modulo(Math.floor(this.#time / 60_000), 60);
  }

  getUTCSeconds(): number {
    return modulo(Math.floor(this.#time / 1000), 60);
  }

  getUTCMilliseconds(): number {
    return modulo(this.#time, 1000);
  }

  setTime(time: number): number {
    return (this.#time = clipped(toInteger(time)));
  }

  setUTCFullYear(...given: number[]): number {
    if (Number.isNaN(this.#time)) this.#time = 0;
    return this.#setDate(0, given);
  }

  setUTCMonth(...given: number[]): number {
    return this.#setDate(1, given);
  }

  setUTCDate(...given: number[]): number {
    return this.#setDate(2, given);
  }

  setUTCHours(...given: number[]): number {
    return this.#setTimeOfDay(0, given);
  }

  setUTCMinutes(...given: number[]): number {
    return this.#setTimeOfDay(1, given);
  }

  setUTCSeconds(...given: number[]): number {
    return this.#setTimeOfDay(2, given);
  }

  setUTCMilliseconds(...given: number[]): number {
    return this.#setTimeOfDay(3, given);
  }

  toISOString(): string {
    if (Number.isNaN(this.#time)) throw new RangeError("Invalid time value");
    const { year, month, day } = dateAt(this.#time);
    const yearText = year >= 0 && year <= 9999 ? padded(year, 4) : (year < 0 ? "-" : "+") + padded(Math.abs(year), 6);
    return `${yearText}-${padded(month + 1, 2)}-${padded(day, 2)}T${this.#clock()}.${padded(this.getUTCMilliseconds(), 3)}Z`;
  }

  toJSON(): string | null {
    return Number.isNaN(this.#time) ? null : this.toISOString();
  }

  toUTCString(): string {
    if (Number.isNaN(this.#time)) return "Invalid Date";
    const { year, month, day } = dateAt(this.#time);
    const weekday = "SunMonTueWedThuFriSat".slice(3 * this.getUTCDay()).slice(0, 3);
    const monthName = "JanFebMarAprMayJunJulAugSepOctNovDec".slice(3 * month).slice(0, 3);
    const yearText = year < 0 ? `-${padded(-year, 4)}` : padded(year, 4);
    return `${weekday}, ${padded(day, 2)} ${monthName} ${yearText} ${this.#clock()} GMT`;
  }

  #clock(): string {
    return `${padded(this.getUTCHours(), 2)}:${padded(this.getUTCMinutes(), 2)}:${padded(this.getUTCSeconds(), 2)}`;
  }

  #setDate(first: number, given: number[]): number {
    const old = dateAt(this.#time);
    const [year = NaN, month = NaN, day = NaN] = replaced([old.year, old.month, old.day], first, given);
    return this.setTime(startOfDay(year, month, day) + modulo(this.#time, MS_PER_DAY));
  }

  #setTimeOfDay(first: number, given: number[]): number {
    const old = [this.getUTCHours(), this.getUTCMinutes(), this.getUTCSeconds(), this.getUTCMilliseconds()];
    const [hours = NaN, minutes = NaN, seconds = NaN, milliseconds = NaN] = replaced(old, first, given);
    return this.setTime(this.#time - modulo(this.#time, MS_PER_DAY) + duration(hours, minutes, seconds, milliseconds));
  }
}
