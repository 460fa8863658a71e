/** Computes once for each key, which is the argument itself unless `keyOf` is given. */
export function memoized<Argument, Result>(
  compute: (argument: Argument) => Result,
  keyOf: (argument: Argument) => unknown = (argument) => argument,
): (argument: Argument) => Result {
  const results = new Map<unknown, Result>();
  return (argument) => {
    const key = keyOf(argument);
    if (!results.has(key)) results.set(key, compute(argument));
    return results.get(key) as Result;
  };
}

/** Computes when first asked. */
export function once<Result>(compute: () => Result): () => Result {
  let computed: { result: Result } | undefined;
  return () => (computed ??= { result: compute() }).result;
}

const MOST_LISTED = 6;

/** "a, b and c", without repeats. A long list is cut short. */
export function listText(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  const all = [...new Set(items)];
  const shown =
    all.length > MOST_LISTED ? [...all.slice(0, MOST_LISTED - 1), `${all.length - MOST_LISTED + 1} more`] : all;
  return [shown.slice(0, -1).join(", "), ...shown.slice(-1)].filter((part) => part !== "").join(` ${conjunction} `);
}
