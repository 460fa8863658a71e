// Phrases that the messages of the `psp-*` policies share.

/** Who forbids a setting, in the checks that the `pss-*` policies make too. */
export const THIS_POLICY = "this policy";

/** The end of a fix such as "remove it": what else would do, if anything. */
export function orUse(choices: string[]): string {
  return choices.length === 0 ? "" : `, or use ${oneOf(choices)}`;
}

export function oneOf(choices: string[]): string {
  return choices.length > 1 ? `one of ${choices.join(", ")}` : (choices[0] ?? "");
}
