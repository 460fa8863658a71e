import type { Limits } from "../limits";

type Reviver = (key: string, value: unknown) => unknown;

/** A reviver that drops an item of an array leaves a hole there, on which the prelude aborts. */
export function setUpReviver({ JSON }: typeof globalThis, limits: Limits): void {
  const { parse } = JSON;
  const guarded = (reviver: Reviver) =>
    function (this: unknown, key: string, given: unknown): unknown {
      const value = reviver(key, given);
      return value === undefined && Array.isArray(this) ? limits.abort("a reviver would leave a hole") : value;
    };
  JSON.parse = (text: string, reviver?: Reviver): unknown => parse(text, reviver && guarded(reviver));
}
