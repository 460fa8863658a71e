// The prelude implements JavaScript's builtins in the policy language. Only the targets run it: in Node, a policy calls
// the real builtin.

/** What `abort` throws when the reference engine asks the prelude whether it accepts an input. */
export class UnsupportedInput extends Error {}

/** Fails the policy on every engine, for input whose result the prelude does not reproduce. No `catch` handles it. */
export function abort(reason: string): never {
  throw new UnsupportedInput(reason);
}
