import { indentOf, lineAt } from "../manifests/lines";
import { isRunning } from "../manifests/manifest";
import type { Excerpt } from "./frame";
import type { Finding } from "../model/finding";
import type { Secrets } from "../manifests/secrets";

const MAX_FOLLOWING_LINES = 3;

/** A quoted string, or a word up to the colon that ends a key. */
const firstToken = /^(?:"[^"]*"|'[^']*'|[^\s,\]}]+?(?=:?(?:[\s,\]}]|$)))/;

/**
 * A longer line, such as a whole file of JSON, gets no code frame, which would show too little to be worth its cost.
 */
const MAX_LINE_LENGTH = 20_000;

/** The line that a finding points at and the first few nested under it, unless they may hold a Secret's values. */
export function excerptFor(finding: Finding, secrets: Secrets): Excerpt | undefined {
  if (isRunning(finding)) return undefined;
  const { line, column, source } = finding;
  const nearby: string[] = [];
  while (nearby.length <= MAX_FOLLOWING_LINES) {
    const next = lineAt(source, line + nearby.length);
    if (next === undefined || next.length > MAX_LINE_LENGTH || (nearby.length > 0 && !isNested(next, column))) break;
    nearby.push(next);
  }
  const lines = secrets.safeLines(nearby, finding);
  const [first] = lines;
  return first === undefined ? undefined : { lines, line, column, length: markedLength(first, column) };
}

/**
 * A list item is marked to the end of its first line, since marking only its first key would seem to blame that key.
 */
function markedLength(line: string, column: number): number {
  const rest = line.slice(column - 1, column + 200);
  const opensItem = /^[ -]*- +$/.test(line.slice(0, column - 1));
  return opensItem ? rest.replace(/ #.*/, "").trimEnd().length : (firstToken.exec(rest)?.[0].length ?? 1);
}

function isNested(line: string, column: number): boolean {
  const indent = indentOf(line);
  return indent < line.length && (indent >= column || (indent === column - 1 && line.startsWith("- ", indent)));
}
