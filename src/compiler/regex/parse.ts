// Parses a JavaScript regular expression, and resolves its flags and its classes to sets of characters.
import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import { memoized } from "../../support/memo";
import {
  type CharacterSet,
  complementOf,
  DIGITS,
  EVERYTHING,
  LINE_ENDS,
  matchedByNode,
  SPACES,
  unionOf,
  withOtherCases,
  WORD,
} from "./character-sets";
import { anchor, characters, group, type Node, type Pattern, type Sequence } from "./syntax";

export class UnsupportedPattern extends Error {
  constructor(
    message: string,
    readonly help?: string,
  ) {
    super(message);
  }
}

const parsed = memoized((flags: string) => memoized((source: string) => new Parser(source, flags).pattern));

export function parsePattern(source: string, flags: string): Pattern {
  return parsed(flags)(source);
}

/** Node's own object for a pattern, or undefined if the constructor throws. */
export function nativePattern(source: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(source, flags);
  } catch {
    return undefined;
  }
}

class Parser {
  readonly pattern: Pattern;
  private readonly groups: AST.CapturingGroup[] = [];
  private readonly isUnicode: boolean;

  constructor(
    source: string,
    private readonly flags: string,
  ) {
    this.isUnicode = /[uv]/.test(flags);
    const root = treeOf(source, flags);
    visitRegExpAST(root, { onCapturingGroupEnter: (node) => this.groups.push(node) });
    this.pattern = { ...group(...this.alternatives(root)), names: this.groups.map(({ name }) => name ?? "") };
  }

  private alternatives({ alternatives }: { alternatives: AST.Alternative[] }): Sequence[] {
    return alternatives.map(({ elements }) =>
      elements.flatMap((element, at) => {
        if (surrogatePair(elements[at - 1], element) !== undefined) return [];
        const code = surrogatePair(element, elements[at + 1]);
        return code === undefined ? this.element(element) : characters([[code, code]]);
      }),
    );
  }

  private element(node: AST.Element): Node {
    switch (node.type) {
      case "Group":
        return group(...this.alternatives(node));
      case "CapturingGroup":
        return { ...group(...this.alternatives(node)), number: this.groups.indexOf(node) + 1 };
      case "Quantifier":
        return {
          kind: "repeat",
          body: this.element(node.element),
          min: node.min,
          max: node.max,
          isGreedy: node.greedy,
        };
      case "Backreference": {
        const number = this.groups.findIndex((one) => one === node.resolved) + 1;
        return { kind: "backreference", number, ignoresCase: this.flags.includes("i") };
      }
      case "Assertion":
        return this.assertion(node);
      default:
        return characters(this.needsUnicodeTables(node) ? this.fromUnicodeTables(node.raw) : this.setOf(node));
    }
  }

  private assertion(node: AST.Assertion): Node {
    if ("alternatives" in node) {
      const [isBehind, isNegated] = [node.kind === "lookbehind", node.negate];
      return { kind: "lookaround", alternatives: this.alternatives(node), isBehind, isNegated };
    }
    if (node.kind !== "word") return anchor(this.flags.includes("m") ? `line ${node.kind}` : node.kind);
    // Unicode case folding makes the long s and the Kelvin sign word characters.
    if (this.isUnicode && this.flags.includes("i")) {
      const source = node.negate ? String.raw`(?<=\w)(?=\w)|(?<!\w)(?!\w)` : String.raw`(?<=\w)(?!\w)|(?<!\w)(?=\w)`;
      return parsePattern(source, "iu");
    }
    return anchor(node.negate ? "no boundary" : "boundary");
  }

  private needsUnicodeTables(node: AST.Node): boolean {
    return this.isUnicode && (/[iv]/.test(this.flags) || /\\p/i.test(node.raw));
  }

  private fromUnicodeTables(element: string): CharacterSet {
    // Only a class that matches single characters can be negated.
    if (this.flags.includes("v") && !nativePattern(`[^${element}]`, "v") && element.length > 1)
      throw new UnsupportedPattern(`${element} can match several characters`, "write the strings as alternatives");
    return matchedByNode(element, this.flags.replace(/[^isuv]/g, ""));
  }

  private setOf(node: AST.Node): CharacterSet {
    const { flags } = this;
    const cased = (set: CharacterSet): CharacterSet => (flags.includes("i") ? withOtherCases(set) : set);
    if (node.type === "Character") return cased([[wholeCharacter(node), node.value]]);
    if (node.type === "CharacterClassRange") {
      // Without the u flag, a range that covers all surrogates also matches every character above U+FFFF.
      const spansSurrogates = !this.isUnicode && node.min.value <= 0xd800 && node.max.value >= 0xdfff;
      if (spansSurrogates)
        return cased([
          [node.min.value, node.max.value],
          [0x10000, 0x10ffff],
        ]);
      return cased([[wholeCharacter(node.min), wholeCharacter(node.max)]]);
    }
    if (node.type === "CharacterClass") {
      const members = unionOf(node.elements.map((element) => this.setOf(element)));
      return node.negate ? complementOf(members) : members;
    }
    if (node.type !== "CharacterSet" || node.kind === "property") throw new Error(`${node.raw} needs Unicode tables`);
    if (node.kind === "any") return flags.includes("s") ? EVERYTHING : complementOf(LINE_ENDS);
    const set = { digit: DIGITS, word: WORD, space: SPACES }[node.kind];
    return node.negate ? complementOf(set) : set;
  }
}

/** The syntax is that of Node 20, the oldest version that runs policies. */
function treeOf(source: string, flags: string): AST.Pattern {
  const modes = { unicode: flags.includes("u"), unicodeSets: flags.includes("v") };
  try {
    return new RegExpParser({ ecmaVersion: 2024 }).parsePattern(source, 0, source.length, modes);
  } catch (error) {
    throw new UnsupportedPattern(error instanceof Error ? error.message : "this pattern is not valid");
  }
}

const isSurrogate = (code: number): boolean => code >= 0xd800 && code <= 0xdfff;

/** Without the u flag, a character above U+FFFF is parsed as two elements. */
function surrogatePair(high: AST.Element | undefined, low: AST.Element | undefined): number | undefined {
  if (high?.type !== "Character" || low?.type !== "Character" || !isSurrogate(high.value)) return undefined;
  const code = String.fromCodePoint(high.value, low.value).codePointAt(0) ?? 0;
  return code > 0xffff ? code : undefined;
}

function wholeCharacter({ value }: AST.Character): number {
  if (isSurrogate(value)) throw new UnsupportedPattern("this pattern has an unpaired surrogate", "add the u flag");
  return value;
}
