import { createContext, runInContext } from "node:vm";
import { installGlobals } from "./globals";
import type { NodeModules } from "./globals/node-modules";
import { OBJECT_SET_UP } from "./globals/objects";
import { Limits } from "./limits";

/** A separate JavaScript realm, with its own globals and prototypes, in which policies run. */
export interface Realm {
  readonly limits: Limits;
  readonly nodeModules: NodeModules;
  /** Runs a script that is one expression. */
  evaluate(code: string, filename: string): unknown;
  newObject(): Record<string, unknown>;
  newArray(): unknown[];
  arrayOf(items: readonly unknown[]): unknown[];
}

/**
 * A manifest may have the key "constructor" or "toString", and in Rego an object has only its own keys. Objects in this
 * realm therefore inherit no named property.
 */
const SET_UP = `(() => {
  "use strict";
  const { prototype } = Object;
  for (const name of Object.getOwnPropertyNames(prototype)) Reflect.deleteProperty(prototype, name);
  Object.defineProperty(prototype, Symbol.toPrimitive, {
    value(hint) {
      if (hint !== "string" && typeof this.valueOf === "function") return this.valueOf();
      return typeof this.toString === "function" ? this.toString() : "[object Object]";
    },
  });
  // As in the prelude, these are never enumerable, even if they were not passed to the constructor.
  for (const [name, initial] of [["message", ""], ["cause", undefined]]) {
    Object.defineProperty(Error.prototype, name, {
      get: () => initial,
      set(value) { Object.defineProperty(this, name, { value, writable: true, configurable: true }); },
    });
  }
  for (const type of [AggregateError, EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError])
    delete type.prototype.message;
  return { newObject: () => ({}), newArray: () => [], arrayOf: (items) => [...items] };
})()`;

/** These are bound as parameters, because reading a global of a `vm` context is many times slower. */
const GLOBALS = "Array, Boolean, Infinity, JSON, Map, Math, NaN, Number, Object, Set, String, parseFloat, parseInt";

export function createRealm(): Realm {
  const context = createContext(Object.create(null) as object);
  runInContext(OBJECT_SET_UP, context);
  const factories = runInContext(SET_UP, context) as Omit<Realm, "evaluate" | "limits" | "nodeModules">;
  const evaluate = (code: string, filename: string): unknown =>
    runInContext(`((${GLOBALS}) =>\n${code}\n)(${GLOBALS})`, context, { filename, lineOffset: -1 });
  const limits = new Limits();
  const nodeModules = installGlobals(runInContext("globalThis", context) as typeof globalThis, limits);
  return { ...factories, evaluate, limits, nodeModules };
}
