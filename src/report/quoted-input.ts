import type { InputNote } from "../manifests/manifest";

/** Where Helm and Go's YAML parser quote what they could not read. It may be a password that lacks its quotation marks. */
const QUOTATIONS: readonly RegExp[] = [
  /(?<=\banchor ').*(?=' (?:referenced|value contains itself))/g,
  /(?<=\bcannot (?:decode|unmarshal) !\S* `).*(?=` (?:as|into) )/g,
  /(?<=\binvalid map key: ).*?(?= \(Helm counts |$)/g,
  /(?<=--set data: key (?:map )?").*(?=" has no value)/g,
  /(?<=': ').*?(?=' (?:does not match pattern|is not valid) )/g,
];

/** Input that could not be read has no known Secrets, so whatever is quoted from it is hidden. */
export function withoutQuotedInput(note: InputNote): InputNote {
  return { ...note, reason: QUOTATIONS.reduce((text, quotation) => text.replace(quotation, "[hidden]"), note.reason) };
}
