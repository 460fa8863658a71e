// What policies have for objects beyond Node 20's realm, in which nothing is left of Object.prototype.

/**
 * A manifest may have the key "hasOwnProperty", so the method is inherited under a name that none has. The bundler
 * renames its uses, and `Object.prototype.toString` likewise.
 */
export const RENAMING = {
  mangleProps: /^hasOwnProperty$/,
  mangleCache: { hasOwnProperty: "\0hasOwnProperty" },
  define: { "Object.prototype.toString": "Object.$toString" },
};

/** It runs in the realm, so that the objects and errors that it creates belong there. */
export const OBJECT_SET_UP = `(() => {
  "use strict";
  const { prototype, create, defineProperty, entries } = Object;
  defineProperty(prototype, "\\0hasOwnProperty", { value: prototype.hasOwnProperty });
  Object.$toString = prototype.toString;
  Object.create = (parent, ...rest) => create(parent ?? prototype, ...rest);

  const grouped = (items, keyOf) => {
    const groups = new Map();
    for (const [index, item] of [...items].entries()) {
      const key = keyOf(item, index);
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
    return groups;
  };
  Map.groupBy = grouped;
  Object.groupBy = (items, keyOf) => Object.fromEntries(grouped(items, (item, index) => String(keyOf(item, index))));

  const clone = (value, copies) => {
    if (typeof value !== "object" || value === null) return value;
    if (value instanceof Date) return new Date(value);
    if (copies.has(value)) return copies.get(value);
    const Class = [Set, Map].find((one) => value instanceof one);
    const copy = Class ? new Class() : Array.isArray(value) ? [] : {};
    copies.set(value, copy);
    if (Class === Set) for (const member of value) copy.add(clone(member, copies));
    if (Class === Map) for (const [key, part] of value) copy.set(clone(key, copies), clone(part, copies));
    for (const [key, part] of entries(value)) copy[key] = clone(part, copies);
    return copy;
  };
  globalThis.structuredClone = (value) => clone(value, new Map());
})()`;
