// Gatekeeper 3.21 embeds OPA 1.10.0, in which `split(text, "")` takes memory until the process is killed.

const GUARDED_SPLIT = `
# OPA 1.10.0 never returns from a split at the empty string.
guarded_split(text, separator) := regex.find_n(\`(?s).\`, text, -1) if {
	separator == ""
} else := split(text, separator)
`;

const STRING_OR_COMMENT = /"(?:[^"\\]|\\.)*"|`[^`]*`|#.*/;
/** Any call but one that plainly has a separator. */
const RISKY_SPLIT = /(?<![\w.])split\((?![\w.]+, "[^"])/;
const TOKEN = new RegExp(`${STRING_OR_COMMENT.source}|${RISKY_SPLIT.source}`, "g");

export function withGuardedSplit(module: string): string {
  const guarded = module.replace(TOKEN, (token) => (token === "split(" ? "guarded_split(" : token));
  return guarded === module ? module : guarded + GUARDED_SPLIT;
}
