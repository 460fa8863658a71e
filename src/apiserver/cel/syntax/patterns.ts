import { RE2JS } from "re2js";
import { memoized } from "../../../support/memo";

/** Compiles a regular expression in Go's RE2 syntax, or returns the error. */
export const compilePattern = memoized((source: string): RE2JS | Error => {
  try {
    return RE2JS.compile(source);
  } catch (error) {
    return new Error(error instanceof Error ? error.message.replace(/^error parsing regexp: /, "") : String(error));
  }
});
