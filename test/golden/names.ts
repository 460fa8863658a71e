// Tells the author's names from invented ones in generated code.
import { dirname, join } from "node:path";
import ts from "typescript";
import { sdkFolder } from "../../src/support/package-root";

const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, "$1$3_$2$4")
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? [];

/** The identifiers of a file, and its strings that can be property names. */
export function namesInSource(text: string): string[] {
  const names: string[] = [];
  function visit(node: ts.Node): void {
    if (ts.isIdentifier(node)) names.push(node.text);
    if (ts.isStringLiteral(node) && /^[\w./-]+$/.test(node.text)) names.push(node.text.split("/").at(-1) ?? "");
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile("source.ts", text, ts.ScriptTarget.ES2023));
  return names;
}

/** The names in a policy's file, the files that it imports, and the SDK's files whose functions those use. */
export function authorsNames(file: string, texts: ReadonlyMap<string, string>): string[] {
  const files = new Set([file]);
  for (const importer of files)
    for (const [, path = ""] of (texts.get(importer) ?? "").matchAll(/from "(\.[^"]*?)(?:\.ts)?"/g))
      for (const suffix of [".ts", "/index.ts"]) files.add(join(dirname(importer), path) + suffix);
  const own = [...files].flatMap((path) => namesInSource(texts.get(path) ?? ""));
  const isUsed = (text: string): boolean =>
    [...text.matchAll(/^export function (\w+)/gm)].some(
      ([, name = ""]) => name !== "definePolicy" && own.includes(name),
    );
  const sdk = [...texts].filter(([path, text]) => path.startsWith(sdkFolder) && isUsed(text));
  return [...own, ...sdk.flatMap(([, text]) => namesInSource(text))];
}

/**
 * A name is the author's if it is one of theirs or names an item of one, as `mount` does for `volumeMounts`. It is a
 * compound if it only joins such names.
 */
export type Origin = "author" | "compound" | "invented";

export function originIn(sourceNames: readonly string[]): (name: string) => Origin {
  const written = sourceNames.map((name) => wordsOf(name).join("_"));
  const singulars = written.flatMap((name) => {
    const singular = name.replace(/ies$/, "y").replace(/(?<=ss|ch|x|lias)es$|s$/, "");
    return singular === name ? [] : [singular, singular.replace(/.*_/, "")];
  });
  const known = new Set([...written, ...singulars]);
  const isJoined = (words: readonly string[]): boolean =>
    words.length === 0 ||
    words.some((_, at) => known.has(words.slice(0, at + 1).join("_")) && isJoined(words.slice(at + 1)));
  return (name) => (known.has(wordsOf(name).join("_")) ? "author" : isJoined(wordsOf(name)) ? "compound" : "invented");
}

/** The names that the frame and the type guard give to every policy. Two of them can also follow a kind. */
const FIXED = new Set(
  "_ applies denials denials_or_stop findings known malformed message mismatch outcome params stop stops".split(" "),
);

/** The distinct names of the rules, parameters and variables that a Rego module declares, without its frame. */
export function namesInRego(module: string): string[] {
  const code = module
    .replace(/"(?:[^"\\]|\\.)*"|`[^`]*`|#.*/g, "")
    .split(/\n\n+/)
    .filter((rule) => !/^\s*(package|import|malformed|findings|outcome)\b/.test(rule))
    .join("\n");
  const declarations = /^(\w+)(?:\(([\w, ]*)\))?|\b(?:some|every) ([\w, ]+?) in |(?<!else )\b(?!else)(\w+) := /gm;
  const declared = [...code.matchAll(declarations)].flatMap((found) => found.slice(1).join().match(/\w+/g) ?? []);
  return [...new Set(declared)].filter((name) => !FIXED.has(name) && !/_(denials|schema)$/.test(name));
}
