const MAX_LISTED = 6;

/** "a, b and c", without repeats. A long list is cut short. */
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

/** A message may quote a value of any size. Its end is kept, since the fix is there. */
export function shortened(text: string, longest = MAX_MESSAGE_LENGTH): string {
  return text.length > longest ? `${text.slice(0, longest / 2)}…${text.slice(-longest / 2)}`.toWellFormed() : text;
}
