// A schedule, as the API server's cron parser reads it.

interface CronField {
  title: string;
  minimum: number;
  maximum: number;
  /** The names of the values, starting at `minimum`. */
  names: string[];
}

const FIELDS: CronField[] = [
  { title: "minute", minimum: 0, maximum: 59, names: [] },
  { title: "hour", minimum: 0, maximum: 23, names: [] },
  { title: "day of the month", minimum: 1, maximum: 31, names: [] },
  { title: "month", minimum: 1, maximum: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { title: "day of the week", minimum: 0, maximum: 6, names: "sun mon tue wed thu fri sat".split(" ") },
];

const SHORTHAND = /^@(yearly|annually|monthly|weekly|daily|midnight|hourly)$/;
const INTERVAL = /^@every [-+]?(0|((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$/;

export function scheduleError(schedule: string): string | undefined {
  if (schedule.includes("TZ")) return "names a time zone; move that to spec.timeZone";
  if (schedule.startsWith("@")) {
    if (SHORTHAND.test(schedule) || INTERVAL.test(schedule)) return undefined;
    return 'is not a known shorthand; use @hourly, @daily, @weekly, @monthly, @yearly or one such as "@every 1h30m"';
  }

  const words = schedule.split(/\s+/).filter((word) => word !== "");
  if (words.length !== FIELDS.length) {
    return "does not have 5 fields; write the minute, hour, day of the month, month and day of the week";
  }
  const errors = FIELDS.flatMap((field, index) =>
    (words[index] ?? "")
      .split(",")
      .filter((term) => term !== "" && !isTerm(term, field))
      .map(
        (term) =>
          `has "${term}" as its ${field.title}; use * or ${field.minimum} to ${field.maximum}, in rising ranges and with steps above 0`,
      ),
  );
  return errors[0];
}

/** A term is `*`, a value or a range, with an optional step. */
function isTerm(term: string, field: CronField): boolean {
  if (!/^[^/]+(\/\+?0*[1-9]\d{0,17})?$/.test(term)) return false;
  const ends = (term.split("/")[0] ?? "").split("-");
  const [first = "", last = first] = ends;
  if (first === "*" || first === "?") return true;
  const [from, to] = [cronValue(first, field), cronValue(last, field)];
  return ends.length <= 2 && field.minimum <= from && from <= to && to <= field.maximum;
}

/** Returns -1 if the word is neither a number nor one of the field's names. */
function cronValue(word: string, { minimum, names }: CronField): number {
  if (/^\+?\d+$/.test(word)) return parseInt(word, 10);
  const index = names.indexOf(word.toLowerCase());
  return index < 0 ? -1 : minimum + index;
}
