// The hand-written Rego libraries. Only the rules that a policy uses are emitted.
import bigint from "./runtime/bigint.rego";
import backtrack from "./runtime/backtrack.rego";
import cluster from "./runtime/cluster.rego";
import float from "./runtime/float.rego";
import document from "./runtime/document.rego";
import guard from "./runtime/guard.rego";
import js from "./runtime/js.rego";
import loop from "./runtime/loop.rego";
import num from "./runtime/num.rego";
import numeral from "./runtime/numeral.rego";
import quantities from "./runtime/quantities.rego";
import regexp from "./runtime/regexp.rego";
import str from "./runtime/str.rego";
import strictJson from "./runtime/strict_json.rego";

/** A package: its opening comment, and each rule's text with the names that it mentions. */
export interface Library {
  readonly comment: string;
  readonly rules: readonly { readonly name: string; readonly text: string; readonly mentions: readonly string[] }[];
}

/** Parses a file in which blank lines separate the rules and never occur inside one. */
export function parseLibrary(source: string): Library {
  const [header = "", ...blocks] = source.trim().split(/\n\n(?=\S)/);
  const rules = blocks
    .filter((block) => !block.startsWith("import "))
    .map((text) => {
      const code = text.replace(/"(?:[^"\\]|\\.)*"|`[^`]*`|#.*/g, "").trim();
      const [name = "", ...mentions] = code.match(/(?<![.\w])[a-z_]\w*(?:\.\w+)?/g) ?? [];
      return { name, text, mentions: [...mentions, ...mentions.map((mention) => mention.split(".")[0] ?? "")] };
    });
  return { comment: header.slice(0, header.indexOf("\npackage ")), rules };
}

/** The runtime: JavaScript's semantics, the type guard and cluster lookups. */
export const RUNTIME: Readonly<Record<string, Library>> = Object.fromEntries(
  Object.entries({
    backtrack,
    bigint,
    cluster,
    document,
    float,
    guard,
    js,
    loop,
    num,
    numeral,
    quantities,
    regexp,
    str,
    strict_json: strictJson,
  }).map(([name, source]) => [name, parseLibrary(source)]),
);

/** Reduces each library to the rules that are reachable from these names, such as "js.get". */
export function usedParts(
  libraries: Readonly<Record<string, Library>>,
  names: readonly string[],
): Map<string, Library> {
  const used = new Set<Library["rules"][number]>();
  function visit(qualified: string): void {
    const [home = "", ruleName] = qualified.split(".");
    for (const rule of Object.hasOwn(libraries, home) ? (libraries[home]?.rules ?? []) : []) {
      if (rule.name !== ruleName || used.has(rule)) continue;
      used.add(rule);
      for (const mention of rule.mentions) visit(mention.includes(".") ? mention : `${home}.${mention}`);
    }
  }
  names.forEach(visit);
  const parts = Object.entries(libraries).map(
    ([home, library]) => [home, { ...library, rules: library.rules.filter((rule) => used.has(rule)) }] as const,
  );
  return new Map(parts.filter(([, { rules }]) => rules.length > 0));
}
