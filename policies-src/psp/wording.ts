// Phrases that the messages of the `psp-*` policies share.

/** The `authority` to pass to the checks that are shared with the `pss-*` policies. */
export const THIS_POLICY = "this policy";

/** Continues advice such as "remove it" with the allowed alternatives, if there are any. */
export function orUse(choices: string[]): string {
  return choices.length === 0 ? "" : `, or use ${oneOf(choices)}`;
}

export function oneOf(choices: string[]): string {
  return choices.length > 1 ? `one of ${choices.join(", ")}` : (choices[0] ?? "");
}
