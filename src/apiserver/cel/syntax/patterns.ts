import { RE2JS } from "re2js";

const compiled = new Map<string, RE2JS | Error>();

/** A regular expression in Go's syntax, or what is wrong with it. */
export function compilePattern(source: string): RE2JS | Error {
  let pattern = compiled.get(source);
  if (pattern) return pattern;
  try {
    pattern = RE2JS.compile(source);
  } catch (error) {
    pattern = new Error(error instanceof Error ? error.message.replace(/^error parsing regexp: /, "") : String(error));
  }
  compiled.set(source, pattern);
  return pattern;
}
