import { indentOf, lineAt } from "../manifests/lines";
import type { Excerpt } from "./frame";
import type { Finding } from "./result";
import { mayShowSecret } from "./secrets";

const mostFollowingLines = 3;

/** The line that a finding points at and the first few nested under it, unless they may hold a Secret's values. */
export function excerptFor(finding: Finding): Excerpt | undefined {
  const { line, column, source } = finding;
  const first = lineAt(source, line);
  if (first === undefined || mayShowSecret(finding, first)) return undefined;

  const lines = [first];
  while (lines.length <= mostFollowingLines) {
    const next = lineAt(source, line + lines.length);
    if (next === undefined || !isNested(next, column) || mayShowSecret(finding, next)) break;
    lines.push(next);
  }
  // A quoted string, or a word up to the colon that ends a key.
  const token = /^(?:"[^"]*"|'[^']*'|[^\s,\]}]+?(?=:?(?:[\s,\]}]|$)))/.exec(first.slice(column - 1, column + 200));
  return { lines, line, column, length: token?.[0].length ?? 1 };
}

function isNested(line: string, column: number): boolean {
  const indent = indentOf(line);
  return indent < line.length && (indent >= column || (indent === column - 1 && line.startsWith("- ", indent)));
}
