interface Explanation {
  /** Why the construct causes an error or a warning. */
  readonly cause: string;
  /** The usual rewrite. An individual diagnostic may give a more specific one. */
  readonly help: string;
}

/** The diagnostic codes. They are public, so they are never renamed. */
export const CODES = {
  "type-error": {
    cause: "The compiler relies on the policy's types, so it compiles nothing that TypeScript rejects.",
    help: "fix the error as you would for tsc with `strict` on",
  },
  "invalid-policy": {
    cause: "A policy's id, match, parameters and other settings must be known at compile time.",
    help: "write `export default definePolicy({ id, description, match, check })` with constant settings",
  },
  "check-returns-value": {
    cause: "`check` denies an object only by calling `deny`. Its return value is ignored.",
    help: "call `deny(message)` and exit with a bare `return`, or rename `check` to `valid` and add a `message`",
  },
  "never-denies": {
    cause: "A policy that can never produce a finding would allow everything while appearing to be enforced.",
    help: "write `check(object, { deny }) { if (…) deny(message); }`, with a condition that can be true",
  },
  "unknown-deny-key": {
    cause: "The key in `deny(message, at, key)` names one field or index of `at`, for the report to point at.",
    help: 'pass the object that holds the field, as in `deny(message, container.securityContext, "privileged")`, or no key',
  },
  "missing-namespace": {
    cause: "Without a namespace, the lookup would search `default`, regardless of the object's own namespace.",
    help: 'add `object.metadata.namespace` as the third argument, or "default" if that is what you mean',
  },
  recursion: {
    cause: "Rego forbids recursion, so that every policy terminates.",
    help: "loop over a list with for…of, or write out the levels that you need",
  },
  "unbounded-loop": {
    cause: "The number of iterations must be known when a loop starts.",
    help: "use for…of, or `for (let i = from; i < to; i += step)` with `break`",
  },
  "general-fold": {
    cause:
      "In Rego, an iteration cannot read the result of the previous one. An accumulator compiles only if it is " +
      "a sum, a product, a minimum or maximum, a flag, a growing or shrinking list, a growing string, a fixed-radix " +
      "number, the first or last value, or one of these for each key of a Map or record.",
    help: "compute each item's contribution independently, with filter, map, some or find",
  },
  "outside-world": {
    cause: "A policy's verdict may depend only on the request, its parameters and the cluster's objects.",
    help: "pass the value in through `params`, or look it up with `cluster`",
  },
  "mutates-input": {
    cause: "The object, the parameters and the cluster's objects are read-only, and so are the items of any list.",
    help: "change a copy: `[...list]`, `{ ...object }` or `list.toSorted()`",
  },
  "shared-mutation": {
    cause: "Compiled values are copies, so a mutation would not be visible through other references to the value.",
    help: "finish building the value before you store it elsewhere, or store a copy",
  },
  "module-state": {
    cause: "Each request is evaluated independently, so no state can carry over from one request to the next.",
    help: "declare the variable inside `check`",
  },
  "object-identity": {
    cause: "Rego compares objects by content, whereas JavaScript compares them by identity.",
    help: "compare a field that identifies them, such as `a.name === b.name`, or their indexes",
  },
  "not-data": {
    cause: "Functions and regular expressions exist only at compile time, so they cannot be stored in run-time data.",
    help: "keep them in a constant array or record, and store its key",
  },
  "key-order": {
    cause: "The targets do not preserve the order in which this object's keys were added.",
    help: "use a Map, or list the keys where the object is built",
  },
  "unsupported-syntax": {
    cause: "This construct has no equivalent in Rego.",
    help: "see docs/reference/language.md for what compiles",
  },
  "unsupported-builtin": {
    cause: "A builtin is supported only if it gives the same result on every engine.",
    help: "see docs/reference/builtins.md for the supported builtins",
  },
  "try-catch": {
    cause: "A `try` compiles to a test made before its block runs, so the block cannot be left partly executed.",
    help: "keep only the JSON.parse call inside `try`, and use its result afterwards",
  },
  "regex-dynamic": {
    cause: "A JavaScript pattern is translated to RE2 at compile time, so it must be a constant.",
    help: 'import { matchesPattern } from "gatewright" and write matchesPattern(pattern, text), which takes RE2 syntax',
  },
  "regex-lookaround": {
    cause: "The targets use RE2 patterns, which have no lookahead or lookbehind.",
    help: 'test the two parts separately: /^(?!kube-)/.test(name) is !name.startsWith("kube-")',
  },
  "regex-unsupported": {
    cause: "RE2, which the targets use, would not match what JavaScript matches.",
    help: "simplify the pattern, or use string methods",
  },
  "inexact-arithmetic": {
    cause: "The targets use exact fractions and JavaScript uses floating point, so the last digit can differ.",
    help: "use integers: type the field as the SDK's `Integer`, use parseInt or milliUnits, or divide last",
  },
  "inexact-text": {
    cause: "A number that needs over 15 digits, or lies on a rounding boundary, may differ in its last digit.",
    help: "round it first, with Math.round, Math.floor or Math.ceil",
  },
} as const satisfies Record<string, Explanation>;

export type Code = keyof typeof CODES;
