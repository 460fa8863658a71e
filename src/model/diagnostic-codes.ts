interface Explanation {
  /** Why the construct is refused, or warned of. */
  readonly cause: string;
  /** The usual rewrite. A diagnostic may have a more exact one. */
  readonly help: string;
}

/** Every diagnostic's code. Codes are public, so they are never renamed. */
export const CODES = {
  "type-error": {
    cause: "The compiler relies on the policy's types, so it compiles nothing that TypeScript rejects.",
    help: "fix the error as you would for tsc with `strict` on",
  },
  "invalid-policy": {
    cause: "A policy's id, match, parameters and other settings must be known when it is compiled.",
    help: "write `export default definePolicy({ id, description, match, check })` with constant settings",
  },
  "check-returns-value": {
    cause: "`check` refuses an object only by calling `deny`. Whatever it returns, the object passes.",
    help: "call `deny(message)` and leave with a bare `return`, or rename `check` to `valid` and add a `message`",
  },
  "never-denies": {
    cause: "A policy that has no way to a finding would pass everything, and look as if it were enforced.",
    help: "write `check(object, { deny }) { if (…) deny(message); }`, with a condition that can hold",
  },
  "unknown-deny-key": {
    cause: "The key in `deny(message, at, key)` names one field or index of `at`, for the report to point at.",
    help: 'pass the object that holds the field, as in `deny(message, container.securityContext, "privileged")`, or no key',
  },
  "missing-namespace": {
    cause: "Without a namespace, the lookup would be in `default`, whichever namespace the object is in.",
    help: 'add `object.metadata.namespace` as the third argument, or "default" if that is meant',
  },
  recursion: {
    cause: "Rego has no recursion, so that every policy ends.",
    help: "loop over a list with for…of, or write out the levels that you need",
  },
  "unbounded-loop": {
    cause: "The number of rounds must be known when a loop starts.",
    help: "use for…of, or `for (let i = from; i < to; i += step)` with `break`",
  },
  "general-fold": {
    cause:
      "In Rego no round of a loop sees the result of the one before. An accumulator compiles only where it " +
      "is a sum, a product, a minimum or maximum, a flag, a growing or shrinking list, a growing string, a fixed-radix number, " +
      "the first or last value, or one of these for each key of a Map or record.",
    help: "state what each item contributes by itself, with filter, map, some or find",
  },
  "outside-world": {
    cause: "A policy's verdict may depend only on the request, its parameters and the cluster's objects.",
    help: "pass the value in through `params`, or look it up with `cluster`",
  },
  "mutates-input": {
    cause: "The object, the parameters and the cluster's objects are read-only, and so is any list's item.",
    help: "change a copy: `[...list]`, `{ ...object }` or `list.toSorted()`",
  },
  "shared-mutation": {
    cause: "Compiled values are copies, so a change would not show in the other places that hold this one.",
    help: "finish building the value before you store it elsewhere, or store a copy",
  },
  "module-state": {
    cause: "Each request is judged by itself, so nothing may carry over from one to the next.",
    help: "declare the variable inside `check`",
  },
  "object-identity": {
    cause: "Rego compares objects by content, where JavaScript compares their identity.",
    help: "compare a field that identifies them, such as `a.name === b.name`, or their indexes",
  },
  "not-data": {
    cause: "Functions and regular expressions exist only while compiling, so they cannot be stored in run-time data.",
    help: "keep them in a constant array or record, and store its key",
  },
  "key-order": {
    cause: "The targets do not remember the order in which this object's keys were added.",
    help: "use a Map, or list the keys where the object is built",
  },
  "unsupported-syntax": {
    cause: "This construct has no counterpart in Rego.",
    help: "see docs/reference/language.md for what compiles",
  },
  "unsupported-builtin": {
    cause: "Only builtins that give the same result on every engine compile.",
    help: "see docs/reference/builtins.md for those that do",
  },
  "try-catch": {
    cause: "A `catch` compiles as a test made before the `try` block runs, so nothing in the block can be half done.",
    help: "keep only the JSON.parse call inside `try`, and use its result afterwards",
  },
  "regex-dynamic": {
    cause: "A JavaScript pattern is translated to RE2 while compiling, so it must be known by then.",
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
    cause:
      "The targets compute with exact fractions, and JavaScript rounds each step to binary, so a last digit can differ.",
    help: "keep to whole numbers: type the field as the SDK's `Integer`, use parseInt or milliUnits, or divide last",
  },
  "inexact-text": {
    cause:
      "A number that does not end within 15 digits, or lies on a rounding boundary, may print with another last digit.",
    help: "round it first, with Math.round, Math.floor or Math.ceil",
  },
} as const satisfies Record<string, Explanation>;

export type Code = keyof typeof CODES;
