import { createContext, runInContext } from "node:vm";

/** A JavaScript world of its own for policies to run in. */
export interface Realm {
  /** Runs a script that is one expression. */
  evaluate(code: string, filename: string): unknown;
  newObject(): Record<string, unknown>;
  newArray(): unknown[];
  arrayOf(items: readonly unknown[]): unknown[];
}

/**
 * A manifest may have the key "constructor" or "toString", and in Rego a record has only its own keys. So here objects
 * inherit no property by name. Strings also compare the same whatever the machine's language.
 */
const SET_UP = `(() => {
  "use strict";
  const { prototype } = Object;
  for (const name of Object.getOwnPropertyNames(prototype)) delete prototype[name];
  Object.defineProperty(prototype, Symbol.toPrimitive, {
    value() { return Array.isArray(this) ? this.join() : "[object Object]"; },
  });
  let collator;
  String.prototype.localeCompare = function (other) { return (collator ??= new Intl.Collator("en")).compare(this, other); };
  return { newObject: () => ({}), newArray: () => [], arrayOf: (items) => [...items] };
})()`;

/** A global of a `vm` context takes many times longer to reach than a variable. */
const GLOBALS = "Array, Boolean, Infinity, JSON, Map, Math, NaN, Number, Object, Set, String, parseFloat, parseInt";

export function createRealm(): Realm {
  const context = createContext(Object.create(null) as object);
  const makers = runInContext(SET_UP, context) as Omit<Realm, "evaluate">;
  const evaluate = (code: string, filename: string): unknown =>
    runInContext(`((${GLOBALS}) =>\n${code}\n)(${GLOBALS})`, context, { filename, lineOffset: -1 });
  return { ...makers, evaluate };
}
