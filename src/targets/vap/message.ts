// The API server reports one message for a policy. If that is too long, or has a line feed, it silently drops it.
import { bind, mapped } from "../../compiler/cel/macros";
import { joined } from "../../compiler/cel/strings";
import { and, binary, call, equals, method, number, size, type Term, ternary, text } from "../../compiler/cel/syntax";

export const SEPARATOR = " | ";
export const CUT_MARK = " [and more]";

const MOST_BYTES = 5120 - CUT_MARK.length;
const BYTES_IN_WIDEST_CHARACTER = 4;

/** More would not fit, and removing repeats costs the square of their number. */
const MOST_FINDINGS = 256;

/** From the findings' text: each of them once, on one line, cut to fit. */
export function messageOf(findings: Term): Term {
  return bind("lines", method(findings, "split", "list<string>", text("\n")), (lines) => {
    const distinct = mapped(lines, ["index", "line"], (line, index) => ({
      test: and(
        binary(index, "<=", number(MOST_FINDINGS)),
        equals(line, text(""), "!="),
        equals(method(lines, "indexOf", "int", line), index),
      ),
      value: line,
    }));
    return bind("whole", method(distinct, "join", "string", text(SEPARATOR)), (whole) => {
      const bytes = size(call("bytes", "dyn", whole));
      const cut = (length: number): Term =>
        joined([method(whole, "substring", "string", number(0), number(length)), text(CUT_MARK)]);
      const shortened = ternary(
        equals(bytes, size(whole)),
        cut(MOST_BYTES),
        cut(Math.floor(MOST_BYTES / BYTES_IN_WIDEST_CHARACTER)),
      );
      const marked = ternary(
        binary(size(lines), ">", number(MOST_FINDINGS + 1)),
        joined([whole, text(CUT_MARK)]),
        whole,
      );
      return ternary(binary(bytes, "<=", number(MOST_BYTES)), marked, shortened);
    });
  });
}
