import { acceptsHoles } from "../../../sdk/prelude/arrays";
import { once } from "../../../support/memo";
import type { Limits } from "../limits";

type Method = (this: unknown[], ...args: unknown[]) => unknown;

export function hasHoles(value: unknown): boolean {
  return Array.isArray(value) && value.findIndex((_, index) => !(index in value)) >= 0;
}

/** Makes the methods that skip or move holes abort on one, as they do in the targets. */
function guardMethods(prototype: object, limits: Limits): void {
  const methods = prototype as Record<string, Method>;
  for (const name of Object.getOwnPropertyNames(prototype)) {
    const method = methods[name];
    if (typeof method !== "function" || name === "constructor" || acceptsHoles(name, Infinity)) continue;
    methods[name] = function (...args): unknown {
      if (!acceptsHoles(name, args.length) && [this, ...(name === "concat" ? args : [])].some(hasHoles))
        limits.abort(`${name}() is not supported on an array that has holes`);
      return method.apply(this, args);
    };
  }
}

/** Only `Array(length)` can make holes, so the methods stay fast until a policy calls it. */
export function guardHoles(global: typeof globalThis, limits: Limits): void {
  const { Array: NativeArray } = global;
  const expectHoles = once(() => {
    guardMethods(NativeArray.prototype, limits);
    return true;
  });
  function Array(...args: unknown[]): unknown[] {
    expectHoles();
    return NativeArray(...args);
  }
  global.Array = Object.assign(Array, {
    prototype: NativeArray.prototype,
    isArray: NativeArray.isArray,
    from: NativeArray.from.bind(NativeArray),
    of: NativeArray.of.bind(NativeArray),
  }) as unknown as ArrayConstructor;
}
