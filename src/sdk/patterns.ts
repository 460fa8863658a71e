import { RE2JS } from "re2js";

/**
 * Whether some part of `text` matches `pattern`, which is in RE2 syntax on every engine. It is for a pattern that
 * is known only at run time, such as a parameter. A pattern that is not valid fails the policy. So does one that
 * contains `(?<`, which Wasm cannot read: name a group with `(?P<name>…)`.
 */
export function matchesPattern(pattern: string, text: string): boolean {
  if (typeof pattern !== "string" || typeof text !== "string" || pattern.includes("(?<"))
    throw new SyntaxError("no pattern, no text, or a group named with (?<");
  return RE2JS.compile(pattern).matcher(text).find();
}

/**
 * Whether the whole of `text` fits `glob`, in which `*` stands for any run of characters, "/" and "." included, or for
 * none. Every other character stands for itself.
 */
export function matchesGlob(glob: string, text: string): boolean {
  const parts = glob.split("*");
  if (parts.length === 1) return text === glob;
  if (parts.length === 2) {
    const [start = "", end = ""] = parts;
    return text.startsWith(start) && text.endsWith(end) && text.length >= start.length + end.length;
  }
  const literals = parts.map((part) => part.replace(/[\\^$.|?+()[\]{}]/g, "\\$&"));
  return matchesPattern(`(?s)^${literals.join(".*")}$`, text);
}
