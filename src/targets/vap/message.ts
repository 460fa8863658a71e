// The API server reports one message for a policy, and silently drops it if it is too long, contains a line feed or
// costs too much. It also drops a warning that contains a control character.
import { bind, mapped } from "../../compiler/cel/macros";
import { joined } from "../../compiler/cel/strings";
import {
  and,
  binary,
  call,
  equals,
  list,
  method,
  number,
  or,
  size,
  type Term,
  ternary,
  string,
} from "../../compiler/cel/syntax";

export const SEPARATOR = " | ";
export const TRUNCATION_MARK = " [and more]";

const MAX_BYTES = 5120 - TRUNCATION_MARK.length;
const BYTES_IN_WIDEST_CHARACTER = 4;

/** Deduplication costs the number of findings times their length, so both are limited. */
const [MAX_FINDINGS, MAX_CHARACTERS] = [256, 16_000];

const exceeds = (value: Term, limit: number): Term => binary(value, ">", number(limit));
const startOf = (whole: Term, length: Term): Term => method(whole, "substring", "string", number(0), length);
const split = (whole: Term, separator: string): Term => method(whole, "split", "list<string>", string(separator));

/** Deduplicates the findings, joins them on one line, and truncates that to the server's limit. */
export function messageExpressionOf(findings: Term): Term {
  const isLong = exceeds(size(findings), MAX_CHARACTERS);
  return bind("lines", split(ternary(isLong, startOf(findings, number(MAX_CHARACTERS)), findings), "\n"), (lines) => {
    const distinct = mapped(lines, ["index", "line"], (line, index) => ({
      test: and(
        binary(index, "<=", number(MAX_FINDINGS)),
        equals(line, string(""), "!="),
        equals(method(lines, "indexOf", "int", line), index),
      ),
      value: line,
    }));
    const isPartial = or(isLong, exceeds(size(lines), MAX_FINDINGS + 1));
    const whole = method(distinct, "join", "string", string(SEPARATOR));
    return bind("message", truncated(whole, isPartial), withoutControls);
  });
}

function truncated(value: Term, isPartial: Term): Term {
  return bind("whole", value, (whole) =>
    bind("length", size(call("bytes", "dyn", whole)), (bytes) => {
      // The limit is in bytes, but CEL slices by characters. Both lengths below are sure to fit, so take the longer.
      const withoutExcess = binary(size(whole), "-", binary(bytes, "-", number(MAX_BYTES), "int"), "int");
      const ifAllAreWide = number(Math.floor(MAX_BYTES / BYTES_IN_WIDEST_CHARACTER));
      const start = startOf(whole, method(list([withoutExcess, ifAllAreWide]), "max", "int"));
      const marked = (shown: Term): Term => joined([shown, string(TRUNCATION_MARK)]);
      return ternary(exceeds(bytes, MAX_BYTES), marked(start), ternary(isPartial, marked(whole), whole));
    }),
  );
}

function withoutControls(message: Term): Term {
  const hasControl = (value: Term): Term => method(value, "matches", "bool", string(String.raw`\p{Cc}`));
  const blanked = mapped(split(message, ""), "character", (one) => ternary(hasControl(one), string(" "), one));
  return ternary(hasControl(message), method(blanked, "join", "string"), message);
}
