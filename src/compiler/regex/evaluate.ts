// What the primitives `translatePattern` and `backtrack` mean. The Rego runtime computes the same.
import { nativePattern, parsePattern, UnsupportedPattern } from "./parse";
import { printExtended, toJavaScript } from "./print";

export function translatePattern(source: string, flags: string): string | undefined {
  try {
    return nativePattern(source, flags) && printExtended(parsePattern(source, flags));
  } catch (error) {
    // A policy fails before it translates such a pattern.
    if (error instanceof UnsupportedPattern) return undefined;
    throw error;
  }
}

type Piece = (string | undefined)[];

export function backtrack(pattern: string, text: string, from: number, limit: number, isSticky: boolean): Piece[] {
  const flags = `gu${isSticky ? "y" : ""}${/\\k<\d+i>/.test(pattern) ? "i" : ""}`;
  const native = Object.assign(new RegExp(toJavaScript(pattern), flags), { lastIndex: from });
  const pieces: Piece[] = [];
  let end = from;
  for (const match of text.matchAll(native)) {
    const before = text.slice(end, match.index);
    end = match.index + match[0].length;
    if (pieces.push([before + match[0], before, ...match]) === limit) break;
  }
  return pieces;
}
