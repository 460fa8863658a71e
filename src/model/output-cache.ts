/**
 * Keeps the results of a build's steps from one run to the next. A key is a step's name and all that its result depends
 * on. Keys and results are plain data, but a key may hold compiled policies.
 */
export interface OutputCache {
  get(key: OutputKey): unknown;
  set(key: OutputKey, result: object | string): void;
}

export type OutputKey = readonly [step: string, ...inputs: unknown[]];

export function cached<Result extends object | string>(
  cache: OutputCache | undefined,
  key: OutputKey,
  make: () => Result,
): Result {
  const known = cache?.get(key) as Result | undefined;
  if (known !== undefined) return known;
  const result = make();
  cache?.set(key, result);
  return result;
}
