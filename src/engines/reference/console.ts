// The `console` of a policy. The other engines erase its calls, so it must neither run the policy's code nor throw.
import { formatWithOptions, inspect, types } from "node:util";
import { CONSOLE_METHODS, type PolicyLog } from "../../model/policy-log";
import { memoized } from "../../support/memo";
import type { Bundle } from "./bundle";
import type { Realm } from "./realm";

export type LogListener = (log: PolicyLog) => void;

/** This is deep enough for a container's resources within a CronJob. */
const DEPTH = 10;

/** Without a listener, nothing is printed. */
export function installConsole(realm: Realm, bundle: Bundle, listener?: LogListener): void {
  const methods = CONSOLE_METHODS.map((method) => [
    method,
    (...values: unknown[]): void =>
      listener?.({ method, text: textOf(values), position: bundle.positionOf(new Error()) }),
  ]);
  const install = realm.evaluate("(methods) => { globalThis.console = Object.fromEntries(methods); }", "console.js");
  (install as (entries: unknown) => void)(methods);
}

function textOf(values: readonly unknown[]): string {
  const copyOf = memoized((object: object) => shallowCopy(object, standIn));
  function standIn(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    // Node prints these itself. The last are the classes that it lends to the realm, such as URL.
    if (types.isRegExp(value) || types.isDate(value) || value instanceof Object) return value;
    return { [inspect.custom]: () => copyOf(value), toJSON: () => copyOf(value) };
  }
  return formatWithOptions({ depth: DEPTH }, ...values.map(standIn));
}

/** A plain copy of an object's data, for which no getter is called. */
function shallowCopy(object: object, standIn: (value: unknown) => unknown): unknown {
  if (Array.isArray(object)) return Array.from({ length: object.length }, (_, index) => standIn(object[index]));
  if (types.isSet(object)) return new Set([...Set.prototype.values.call(object)].map(standIn));
  if (types.isMap(object)) {
    return new Map([...Map.prototype.entries.call(object)].map(([key, value]) => [standIn(key), standIn(value)]));
  }
  return Object.fromEntries(
    Object.entries(Object.getOwnPropertyDescriptors(object))
      .filter(([key, { enumerable }]) => enumerable === true || key === "message")
      .map(([key, property]) => [key, "value" in property ? standIn(property.value) : "[Getter]"]),
  );
}
