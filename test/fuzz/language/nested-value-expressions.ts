// Deep equality, JSON text, copies and the identity of the input's objects.
import type { Templates } from "./sorts";

export const NESTED_VALUE_EXPRESSIONS: Templates = {
  str: [
    "JSON.stringify(#items)",
    "JSON.stringify(#record, null, #small)",
    "`${JSON.stringify({ value: #unknown, tally: #tally })}`",
    "Object.prototype.toString.call(#unknown)",
  ],
  bool: [
    "deepEqual(#unknown, #unknown)",
    "deepEqual(#item, #optItem)",
    "deepEqual(#strs, #strs)",
    "(JSON.stringify(#item) === JSON.stringify(#item))",
    "#items.includes(#item)",
    // Adding 0 turns a negative zero, which the targets lack, into a positive one.
    "Object.is((#real) + 0, (#real) + 0)",
    "#record.hasOwnProperty(#str)",
  ],
  strs: ['walk(#unknown).map(({ path }) => path.join("/"))', "structuredClone(#strs)"],
  items: ["structuredClone(#items)", "(Object.groupBy(#items, (@item) => @item.name as string)[#str] ?? [])"],
  ints: ["[...Map.groupBy(#ints, (@count) => @count % 2 === 0).values()].map(({ length }) => length)"],
  record: ["(Object.assign(Object.create(null), #record) as Record<string, string>)"],
};
