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
    cause: "A recursive function is compiled once, so every call must be given the same builtins.",
    help: "pass data that differs between the calls, and keep each callback the same",
  },
  "unbounded-loop": {
    cause: "A module's top-level code is run when the policy is compiled, and must end within 10,000 iterations.",
    help: "move the loop into a function that `check` calls",
  },
  "general-fold": {
    cause:
      "A loop's state needs one type, and a function that holds a copy of the previous one has a new type each time.",
    help: "collect the functions or their arguments in an array, and apply them in a second loop",
  },
  "outside-world": {
    cause: "A policy's verdict may depend only on the request, its parameters and the cluster's objects.",
    help: "pass the value in through `params`, or look it up with `cluster`",
  },
  "mutates-input": {
    cause: "The object, the parameters and the cluster's objects are read-only, as is everything in them.",
    help: "change a copy: `[...list]`, `{ ...object }` or `list.toSorted()`",
  },
  "shared-mutation": {
    cause: "A frozen object cannot be changed, nor can a collection while a stored iterator or a subarray reads it.",
    help: "change a copy, or iterate over one",
  },
  "module-state": {
    cause: "Each request is evaluated independently, so no state can carry over from one request to the next.",
    help: "declare the variable inside `check`",
  },
  "object-identity": {
    cause:
      "An array, Set or Map that a module creates at its top level has no identity in Rego, which compares contents. Nor has a function that is created inside another function or in a loop.",
    help: "compare a field that identifies them, such as `a.name === b.name`, or create a collection inside `check`, and a function at the top level",
  },
  "not-data": {
    cause:
      "A stored function holds copies of the variables that it uses, and a builtin method cannot be stored at all.",
    help: "store an arrow function that uses only constants",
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
  "regex-dynamic": {
    cause: "A pattern's flags decide what code it compiles to, so they must be known at compile time.",
    help: 'choose between constant flags: new RegExp(source, ignoresCase ? "i" : "")',
  },
  "regex-unsupported": {
    cause:
      "The targets match whole characters and report no positions of groups, so this would not behave as in JavaScript.",
    help: "simplify the pattern, or use string methods",
  },
  "inexact-arithmetic": {
    cause: "JavaScript only approximates a power of a fraction, so the last digit can differ on another engine.",
    help: "multiply in a loop, which rounds in the same way everywhere",
  },
} as const satisfies Record<string, Explanation>;

export type Code = keyof typeof CODES;
