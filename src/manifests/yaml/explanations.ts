// Rewords js-yaml's errors to say how to fix them. None quotes the input, which may be a password.
import { TOO_DEEP } from "../limits";
import { startOfLine } from "../lines";
import { Unreadable } from "../unreadable";

const PLAINER_REASONS: readonly (readonly [RegExp, string])[] = [
  [/^deficient indentation/, "this line must be indented further than the key whose value it continues"],
  [/^unexpected end .* quoted scalar/, "a quotation mark is never closed"],
  [/^unexpected end .* flow collection/, "a bracket or brace is never closed"],
  [/^missed comma/, "a comma, or a closing bracket or brace, is missing"],
  [
    /^end of the stream or/,
    'this line does not fit with those above it; a colon, some indentation or a "---" may be missing',
  ],
  [/^can not read a block mapping entry/, "a key on this line, or just above it, lacks its colon"],
  [/^name of an alias/, 'a value that begins with "*" must be quoted'],
  [/^a line break is expected/, 'no text may follow "|" or ">" on its line; quote a value that begins with one'],
  [/^unknown escape/, "this backslash begins no escape; double it, or use single quotation marks"],
  [/^nesting exceeded/, TOO_DEEP],
  [/^directives end mark/, 'kubectl does not take directives such as "%YAML"'],
  [/^tag name|^undeclared tag/, 'this is no valid tag; quote a string that begins with "!"'],
];

export function withPlainerReason({ message, offset }: Unreadable, text: string): Unreadable {
  const reason = message.startsWith("bad indentation of")
    ? explainBadIndentation(text.slice(startOfLine(text, offset), offset).trim(), text.charAt(offset))
    : PLAINER_REASONS.find(([pattern]) => pattern.test(message))?.[1];
  return new Unreadable(reason ?? message, offset);
}

/** js-yaml reports bad indentation for any unexpected token. `before` is the text of the line up to `character`. */
function explainBadIndentation(before: string, character: string): string {
  if (before === "")
    return "this line's indentation fits nothing above it; line it up with the keys or dashes beside it";
  if (character === ":") {
    return /:\s/.test(before)
      ? 'a value that holds ": " or ends with ":" must be quoted'
      : "this key is indented below a line that has its value already; line the two up, or remove that value";
  }
  if (/["'\]}]$/.test(before)) return "the value ends before this, at a quotation mark or a bracket; quote all of it";
  return character === "-"
    ? "a list begins on the line below its key"
    : "a value that begins with this character must be quoted";
}
