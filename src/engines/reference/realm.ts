import { createContext, runInContext } from "node:vm";

/** A JavaScript world of its own for policies to run in. */
export interface Realm {
  /** Runs a script that is one expression. */
  evaluate(code: string, filename: string): unknown;
  newObject(): Record<string, unknown>;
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
  const { compare } = new Intl.Collator("en");
  String.prototype.localeCompare = function (other) { return compare(this, other); };
  return { newObject: () => ({}), arrayOf: (items) => [...items] };
})()`;

export function createRealm(): Realm {
  const context = createContext(Object.create(null) as object);
  const makers = runInContext(SET_UP, context) as Pick<Realm, "newObject" | "arrayOf">;
  return { ...makers, evaluate: (code, filename) => runInContext(code, context, { filename }) as unknown };
}
