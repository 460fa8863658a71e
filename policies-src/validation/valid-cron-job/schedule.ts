// A schedule, as the API server's cron parser reads it.

interface Field {
  title: string;
  least: number;
  most: number;
  /** Words for the values from `least` on. */
  names: string[];
}

const FIELDS: Field[] = [
  { title: "minute", least: 0, most: 59, names: [] },
  { title: "hour", least: 0, most: 23, names: [] },
  { title: "day of the month", least: 1, most: 31, names: [] },
  { title: "month", least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { title: "day of the week", least: 0, most: 6, names: "sun mon tue wed thu fri sat".split(" ") },
];

const SHORTHAND = /^@(yearly|annually|monthly|weekly|daily|midnight|hourly)$/;
const INTERVAL = /^@every [-+]?(0|((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$/;

export function scheduleFault(schedule: string): string | undefined {
  if (schedule.includes("TZ")) return "names a time zone; move that to spec.timeZone";
  if (schedule.startsWith("@")) {
    if (SHORTHAND.test(schedule) || INTERVAL.test(schedule)) return undefined;
    return 'is not a known shorthand; use @hourly, @daily, @weekly, @monthly, @yearly or one such as "@every 1h30m"';
  }

  const words = schedule.split(/\s+/).filter((word) => word !== "");
  if (words.length !== FIELDS.length) {
    return "does not have 5 fields; write the minute, hour, day of the month, month and day of the week";
  }
  const faults = FIELDS.flatMap((field, index) =>
    (words[index] ?? "")
      .split(",")
      .filter((term) => term !== "" && !isTerm(term, field))
      .map(
        (term) =>
          `has "${term}" as its ${field.title}; use * or ${field.least} to ${field.most}, in rising ranges and with steps above 0`,
      ),
  );
  return faults[0];
}

/** A term is `*`, a value or a range, with an optional step. */
function isTerm(term: string, field: Field): boolean {
  if (!/^[^/]+(\/\+?0*[1-9]\d{0,17})?$/.test(term)) return false;
  const ends = (term.split("/")[0] ?? "").split("-");
  const [first = "", last = first] = ends;
  if (first === "*" || first === "?") return true;
  const [from, to] = [valueOf(first, field), valueOf(last, field)];
  return ends.length <= 2 && field.least <= from && from <= to && to <= field.most;
}

/** -1 for a word that is no value. */
function valueOf(word: string, { least, names }: Field): number {
  if (/^\+?\d+$/.test(word)) return parseInt(word, 10);
  const index = names.indexOf(word.toLowerCase());
  return index < 0 ? -1 : least + index;
}
