// Reads the code blocks of the docs, so that tests can compare them with the product.

export interface CodeBlock {
  readonly language: string;
  readonly code: string;
  /** The file that it shows, if its first line is a comment that holds only a path. */
  readonly path: string | undefined;
}

const FENCED = /^( *)```(\w*).*\n([^]*?)^\1```/gm;
const PATH_COMMENT = /^(?:\/\/|#) ([\w./-]+\.\w+)\n/;

export function codeBlocksIn(markdown: string): CodeBlock[] {
  return [...markdown.matchAll(FENCED)].map(([, indent = "", language = "", indented = ""]) => {
    const code = indented.replaceAll(new RegExp(`^${indent}`, "gm"), "");
    return { language, code, path: PATH_COMMENT.exec(code)?.[1] };
  });
}

/** The commands of a `console` block, each with what follows it. */
export function commandsIn({ language, code }: CodeBlock): { readonly command: string; readonly output: string }[] {
  const steps = language === "console" ? code.split(/^\$ /m).slice(1) : [];
  return steps.map((step) => {
    const [command = "", ...output] = step.split("\n");
    return { command, output: output.join("\n") };
  });
}
