import { inert } from "../support/terminal";
import { shortened } from "../support/wording";
import type { InputNote } from "./manifest";

/** Matches the input that Helm and Go's YAML parser quote in errors. It may be an unquoted password. */
const QUOTATIONS: readonly RegExp[] = [
  /(?<=\banchor ').*(?=' (?:referenced|value contains itself))/g,
  /(?<=\bcannot (?:decode|unmarshal) !\S* `).*(?=` (?:as|into) )/g,
  /(?<=\binvalid map key: ).*?(?= \(Helm counts |$)/g,
  /(?<=--set data: key (?:map )?").*(?=" has no value)/g,
  /(?<=': ').*?(?=' (?:does not match pattern|is not valid) )/g,
];

/** Hides all quoted input, because the Secrets in a file that could not be read are unknown. */
export function withoutQuotedInput(note: InputNote): InputNote {
  return { ...note, reason: QUOTATIONS.reduce((text, quotation) => text.replace(quotation, "[hidden]"), note.reason) };
}

export function noteText({ file, position, reason }: InputNote): string {
  if (file === "") return shortened(reason);
  return `${file}${position === undefined ? "" : `:${position.line}:${position.column}`}: ${shortened(reason)}`;
}

/** "file:line:column: reason", safe to print. */
export function describeNote(note: InputNote): string {
  return inert(noteText(withoutQuotedInput(note)));
}
