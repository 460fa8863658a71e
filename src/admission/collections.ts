const MOST_LISTED = 6;

/** "a, b and c", without repeats. A long list is cut short. */
export function listText(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  const all = [...new Set(items)];
  const shown =
    all.length > MOST_LISTED ? [...all.slice(0, MOST_LISTED - 1), `${all.length - MOST_LISTED + 1} more`] : all;
  return [shown.slice(0, -1).join(", "), ...shown.slice(-1)].filter((part) => part !== "").join(` ${conjunction} `);
}
