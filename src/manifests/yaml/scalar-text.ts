import { getScalarValue, SCALAR_STYLE, type ScalarEvent } from "js-yaml";

/** An escaped line break with the empty lines after it, or any other escape. */
const ESCAPE = /\\(?:\r?\n((?:[ \t]*\r?\n)+)|[^])/g;

/** A scalar's string, with its lines folded and its escapes decoded. A lone surrogate becomes U+FFFD. */
export function scalarText(text: string, event: ScalarEvent): string {
  if (event.fast) return getScalarValue(text, event);
  if (event.style !== SCALAR_STYLE.DOUBLE_QUOTED) return getScalarValue(text, event).toWellFormed();
  // js-yaml drops the empty lines that follow an escaped line break. To kubectl, each is a line feed.
  const rewritten = text
    .slice(event.valueStart, event.valueEnd)
    .replace(ESCAPE, (escape, emptyLines?: string) =>
      emptyLines === undefined ? escape : `${"\\n".repeat(emptyLines.split("\n").length - 1)}\\\n`,
    );
  return getScalarValue(rewritten, { ...event, valueStart: 0, valueEnd: rewritten.length }).toWellFormed();
}
