// Prints a pattern in RE2's syntax, or in the extended syntax that the backtracking matcher reads. That adds lookaround,
// and backreferences written `\k<1>`, or `\k<1i>` to ignore case. Its line anchors know all of JavaScript's line ends.
import { RE2JS } from "re2js";
import { complementOf, LINE_ENDS, printSet } from "./character-sets";
import {
  type Anchor,
  canBeEmpty,
  type Group,
  hasAnchor,
  type Node,
  nodesIn,
  type Repeat,
  type Sequence,
} from "./syntax";

const ANCHORS: Readonly<Record<Anchor["at"], string>> = {
  start: "^",
  end: "$",
  "line start": "(?m:^)",
  "line end": "(?m:$)",
  boundary: "\\b",
  "no boundary": "\\B",
};

interface Style {
  /** It is asked about each group and each alternative, in the order of the printed parentheses. */
  readonly isCaptured: (part: Group | Sequence) => boolean;
  readonly anchors: typeof ANCHORS;
}

export function printRe2(pattern: Group, isCaptured: Style["isCaptured"] = (): boolean => false): string {
  return printAlternatives(pattern, { isCaptured, anchors: ANCHORS });
}

/** Wherever RE2 accepts the result, it finds a match exactly if JavaScript does, line anchors aside. */
export function printExtended(pattern: Group): string {
  const isCaptured: Style["isCaptured"] = (part) => "number" in part;
  return printAlternatives(pattern, { isCaptured, anchors: { ...ANCHORS, "no boundary": "(?!\\b)" } });
}

function printAlternatives({ alternatives }: Pick<Group, "alternatives">, style: Style): string {
  const printed = alternatives.map((items) => {
    const [open, close] = style.isCaptured(items) ? ["(", ")"] : ["", ""];
    return open + items.map((item) => printNode(item, style)).join("") + close;
  });
  return printed.join("|");
}

function printNode(node: Node, style: Style): string {
  switch (node.kind) {
    case "characters":
      return printSet(node.set);
    case "anchor":
      return style.anchors[node.at];
    case "group":
      return `${style.isCaptured(node) ? "(" : "(?:"}${printAlternatives(node, style)})`;
    case "repeat":
      return printNode(node.body, style) + quantifierOf(node);
    case "lookaround":
      return `(?${node.isBehind ? "<" : ""}${node.isNegated ? "!" : "="}${printAlternatives(node, style)})`;
    case "backreference":
      return `(?:\\k<${node.number}${node.ignoresCase ? "i" : ""}>)`;
  }
}

function quantifierOf({ min, max, isGreedy }: Repeat): string {
  const bounds = `${min},${max === Infinity ? "" : max}`;
  const shorthands: Readonly<Record<string, string>> = { "0,": "*", "1,": "+", "0,1": "?" };
  return (shorthands[bounds] ?? `{${min === max ? min : bounds}}`) + (isGreedy ? "" : "?");
}

/** RE2 writes out counted repetition, and in Wasm a program of many more ranges than this does not compile. */
const MAX_RANGES = 50_000;

function rangesIn(node: Node): number {
  if (node.kind === "characters") return node.set.length;
  if (node.kind === "repeat") return rangesIn(node.body) * (node.max === Infinity ? node.min + 1 : node.max);
  return node.kind === "group" ? node.alternatives.flat().reduce((total, item) => total + rangesIn(item), 0) : 0;
}

/** Whether RE2 finds a match exactly if JavaScript does, provided that every line ends in a line feed. */
export function fitsRe2(pattern: Group): boolean {
  if (nodesIn(pattern).some(({ kind }) => kind === "lookaround" || kind === "backreference")) return false;
  // In Wasm, `\B` also matches between the bytes of one character.
  if ((hasAnchor(pattern, "no boundary") && canBeEmpty(pattern)) || rangesIn(pattern) > MAX_RANGES) return false;
  try {
    RE2JS.compile(printRe2(pattern));
    return true;
  } catch {
    return false;
  }
}

const IN_LINE = printSet(complementOf(LINE_ENDS));
const NATIVE_FORMS: Readonly<Record<string, string>> = {
  "(?s:.)": "[^]",
  "(?m:^)": `(?<!${IN_LINE})`,
  "(?m:$)": `(?!${IN_LINE})`,
};

/** Converts a printed pattern back to JavaScript's syntax, with the `u` flag. */
export function toJavaScript(printed: string): string {
  return printed
    .replace(/\\.|\(\?[sm]:.\)/g, (token) => NATIVE_FORMS[token] ?? token)
    .replace(/\\k<(\d+)i?>|\\./g, (token, number?: string) => (number ? `\\${number}` : token.replace("x", "u")));
}
