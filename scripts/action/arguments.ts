function linesOf(text: string): string[] {
  return text.split("\n").flatMap((line) => line.trim() || []);
}

/** The command line for action.yml's inputs. A value is the rest of its line, so nothing needs quotes. */
export function checkArguments(paths: string, options: string): string[] {
  const optionArguments = linesOf(options).flatMap((line) => /^(-[^\s=]+)\s+(.+)$/.exec(line)?.slice(1) ?? line);
  return ["check", "--format", "github", ...optionArguments, "--", ...linesOf(paths)];
}
