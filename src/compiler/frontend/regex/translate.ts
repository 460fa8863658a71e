// Translates a JavaScript regular expression to an equivalent RE2 pattern.
import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import { RE2JS } from "re2js";
import { withLocation, refuse } from "../compile-error";
import type { Regex } from "../state/value";
import {
  type CharacterSet,
  complementOf,
  DIGITS,
  EVERYTHING,
  LINE_ENDS,
  printSet,
  SPACES,
  unionOf,
  withOtherCases,
  WORD,
} from "./character-sets";

export interface Pattern {
  readonly source: string;
  readonly canMatchEmpty: boolean;
  /** The author's groups, in order. */
  readonly groups: readonly Group[];
}

export interface Group {
  readonly name?: string;
  /** The group's number in `source`. */
  readonly index: number;
  /** RE2 returns "" for an unmatched group. The group with this number is empty exactly when that is the case. */
  readonly witness?: number;
  /** True if JavaScript's value for the group cannot be derived from RE2's result. */
  readonly isUnreadable: boolean;
}

const UNSUPPORTED_FLAGS: Readonly<Record<string, string>> = {
  m: 'split the text into lines first: text.split("\\n").some((line) => …)',
  y: "anchor the pattern with ^",
  d: "remove the flag",
  v: "use the u flag",
};

/** Translates a pattern for `test()`, which needs no capture groups. */
export function testPattern(regex: Regex): string {
  return withLocation(regex.node, () => new Translation(regex, false).source);
}

/** Translates a pattern whose match and capture groups are used. */
export function searchPattern(regex: Regex): Pattern {
  return withLocation(regex.node, () => new Translation(regex, true));
}

/** A string that must stand at the start or at the end of another. */
export interface Affix {
  readonly text: string;
  readonly isPrefix: boolean;
}

/** The string that a pattern such as `/^v/` or `/\.git$/` matches. */
export function affixOf(regex: Regex): Affix | undefined {
  const [only, other] = parse(regex).alternatives;
  if (!only || other || regex.flags.includes("i")) return undefined;
  const isPrefix = only.elements[0]?.raw === "^";
  if (!isPrefix && only.elements.at(-1)?.raw !== "$") return undefined;
  const characters = isPrefix ? only.elements.slice(1) : only.elements.slice(0, -1);
  if (characters.length === 0 || !characters.every((element) => element.type === "Character")) return undefined;
  return { text: String.fromCodePoint(...characters.map(({ value }) => value)), isPrefix };
}

class Translation implements Pattern {
  readonly source: string;
  readonly canMatchEmpty: boolean;
  readonly groups: readonly Group[];
  /** The number of each node that is captured. */
  private readonly numbers = new Map<AST.Node, number>();
  private readonly witnesses = new Set<AST.Node>();

  constructor(
    private readonly regex: Regex,
    private readonly captures: boolean,
  ) {
    const pattern = parse(regex);
    const groups: AST.CapturingGroup[] = [];
    if (captures) visitRegExpAST(pattern, { onCapturingGroupEnter: (group) => groups.push(group) });
    const witnessed = groups.map((group) => ({ group, witness: witnessOf(group) }));
    for (const { witness } of witnessed) if (witness) this.witnesses.add(witness);

    this.source = this.alternatives(pattern);
    this.canMatchEmpty = canBeEmpty(pattern);
    this.groups = witnessed.map(({ group, witness }) => ({
      name: group.name ?? undefined,
      index: this.numbers.get(group) ?? 0,
      witness: witness && this.numbers.get(witness),
      isUnreadable: (witness !== undefined && canBeEmpty(witness)) || keepsEarlierCapture(group),
    }));
    try {
      RE2JS.compile(this.source);
    } catch {
      refuse(
        "regex-unsupported",
        "this pattern repeats more than RE2's limit of 1000 times",
        "test the string's length separately",
      );
    }
  }

  private alternatives({ alternatives }: AST.Pattern | AST.Group | AST.CapturingGroup): string {
    return alternatives
      .map((alternative) =>
        this.captured(alternative, () => alternative.elements.map((element) => this.element(element)).join("")),
      )
      .join("|");
  }

  private captured(node: AST.Node, print: () => string): string {
    const isCaptured = this.witnesses.has(node) || (this.captures && node.type === "CapturingGroup");
    if (isCaptured) this.numbers.set(node, this.numbers.size + 1);
    return isCaptured
      ? `(${print()})`
      : node.type === "Group" || node.type === "CapturingGroup"
        ? `(?:${print()})`
        : print();
  }

  private element(node: AST.Element): string {
    switch (node.type) {
      case "Group":
      case "CapturingGroup":
        if (node.type === "Group" && node.modifiers)
          refuse("regex-unsupported", "flags inside a pattern cannot be compiled");
        return this.captured(node, () => this.alternatives(node));
      case "Quantifier":
        if (this.captures && node.min !== node.max && canBeEmpty(node.element)) {
          refuse(
            "regex-unsupported",
            `${node.raw} repeats something that can be empty`,
            "make what is repeated match at least one character",
          );
        }
        return this.element(node.element) + repetition(node);
      case "Assertion":
        if (node.kind === "start" || node.kind === "end") return node.raw;
        if (node.kind !== "word") return refuse("regex-lookaround", `${node.kind} cannot be compiled`);
        return node.negate
          ? refuse("regex-unsupported", "\\B cannot be compiled", "match the word character beside it")
          : "\\b";
      case "Backreference":
        return refuse(
          "regex-unsupported",
          "a backreference cannot be compiled",
          "capture both parts, and compare them with ===",
        );
      default:
        return printSet(this.setOf(node));
    }
  }

  private setOf(node: AST.Node): CharacterSet {
    const { flags } = this.regex;
    const cased = (set: CharacterSet): CharacterSet => (flags.includes("i") ? withOtherCases(set) : set);
    if (node.type === "Character") return cased([[wholeCharacter(node), node.value]]);
    if (node.type === "CharacterClassRange") {
      // Without the u flag, a range that covers all surrogates also matches every character above U+FFFF.
      const spansSurrogates = !flags.includes("u") && node.min.value <= 0xd800 && node.max.value >= 0xdfff;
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
    if (node.type !== "CharacterSet" || node.kind === "property") {
      return refuse("regex-unsupported", `${node.raw} cannot be compiled`, "list the characters in a class");
    }
    if (node.kind === "any") return flags.includes("s") ? EVERYTHING : complementOf(LINE_ENDS);
    const set = { digit: DIGITS, word: WORD, space: SPACES }[node.kind];
    return node.negate ? complementOf(set) : set;
  }
}

function parse({ source, flags }: Regex): AST.Pattern {
  for (const [flag, help] of Object.entries(UNSUPPORTED_FLAGS)) {
    if (flags.includes(flag)) refuse("regex-unsupported", `the ${flag} flag cannot be compiled`, help);
  }
  if (flags.includes("i") && flags.includes("u"))
    refuse("regex-unsupported", "the i and u flags cannot be compiled together", "remove the u flag");
  try {
    return new RegExpParser().parsePattern(source, 0, source.length, { unicode: flags.includes("u") });
  } catch (error) {
    const message = error instanceof Error ? error.message : "this pattern is not valid";
    return refuse("regex-unsupported", message, "fix the pattern");
  }
}

function wholeCharacter({ value }: AST.Character): number {
  return value >= 0xd800 && value <= 0xdfff
    ? refuse("regex-unsupported", "this pattern has an unpaired surrogate", "add the u flag")
    : value;
}

function repetition({ min, max, greedy }: AST.Quantifier): string {
  const bounds = `${min},${max === Infinity ? "" : max}`;
  const shorthands: Readonly<Record<string, string>> = { "0,": "*", "1,": "+", "0,1": "?" };
  return (shorthands[bounds] ?? `{${min === max ? min : bounds}}`) + (greedy ? "" : "?");
}

function canBeEmpty(node: AST.Node): boolean {
  if (node.type === "Alternative") return node.elements.every(canBeEmpty);
  if (node.type === "Quantifier") return node.min === 0 || canBeEmpty(node.element);
  return node.type === "Assertion" || ("alternatives" in node && node.alternatives.some(canBeEmpty));
}

/** A node followed by its ancestors. */
function ancestryOf(node: AST.Node): AST.Node[] {
  return node.parent ? [node, ...ancestryOf(node.parent)] : [node];
}

function isSkippable({ parent }: AST.Node): boolean {
  return parent?.type === "Quantifier"
    ? parent.min === 0
    : parent !== null && "alternatives" in parent && parent.alternatives.length > 1;
}

/** For an optional group, a node that matches exactly when the group does. */
function witnessOf(group: AST.CapturingGroup): AST.Node | undefined {
  const skippable = ancestryOf(group).find(isSkippable);
  return skippable && !canBeEmpty(group) ? group : skippable;
}

/** JavaScript resets a group on each repetition of an enclosing quantifier, whereas RE2 keeps the earlier capture. */
function keepsEarlierCapture(group: AST.CapturingGroup): boolean {
  const ancestry = ancestryOf(group);
  const skippable = ancestry.findIndex(isSkippable);
  return skippable >= 0 && ancestry.slice(skippable + 2).some((node) => node.type === "Quantifier" && node.max > 1);
}
