const MAX_LISTED = 6;

/** Joins items as "a, b and c", without duplicates. A long list is cut short. */
export function listText(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  const all = [...new Set(items)];
  const shown =
    all.length > MAX_LISTED ? [...all.slice(0, MAX_LISTED - 1), `${all.length - MAX_LISTED + 1} more`] : all;
  return [shown.slice(0, -1).join(", "), ...shown.slice(-1)].filter((part) => part !== "").join(` ${conjunction} `);
}

const MAX_NAMES = 3;

const MAX_MESSAGE_LENGTH = 4000;

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function firstFew(names: readonly string[]): string {
  const more = names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "";
  return names.slice(0, MAX_NAMES).join(", ") + more;
}

/** Cuts the middle out of a long message, which may quote a value of any size. The end is kept because it gives the fix. */
export function shortened(text: string, maxLength = MAX_MESSAGE_LENGTH): string {
  return text.length > maxLength
    ? `${text.slice(0, maxLength / 2)}…${text.slice(-maxLength / 2)}`.toWellFormed()
    : text;
}
