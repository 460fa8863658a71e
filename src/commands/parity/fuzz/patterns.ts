// Strings that match a regular expression, or nearly do: assertions and case flags are ignored.
import { type AST, RegExpParser } from "@eslint-community/regexpp";
import type { Random } from "./random";

const ALPHABET = [...Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at)), "\t", "\n", "é", "日"];
const MAX_REPEAT = 300;

export class PatternSampler {
  private readonly parsed = new Map<string, AST.Pattern | undefined>();
  private readonly members = new Map<string, string[]>();

  constructor(private readonly random: Random) {}

  /** Returns undefined for RE2 syntax that JavaScript lacks. */
  matching(source: string): string | undefined {
    if (!this.parsed.has(source)) this.parsed.set(source, parse(source));
    const pattern = this.parsed.get(source);
    return pattern && this.stringFor(pattern);
  }

  private stringFor(node: AST.Pattern | AST.Element): string {
    const { random } = this;
    if (node.type === "Assertion" || node.type === "Backreference") return "";
    if (node.type === "Character") return String.fromCodePoint(node.value);
    if (node.type === "Quantifier") {
      const min = Math.min(node.min, MAX_REPEAT);
      const max = Math.min(node.max, min + random.pick([1, 1, 2, 2, 8]));
      return random.several(min, max, () => this.stringFor(node.element)).join("");
    }
    if ("alternatives" in node) {
      return (random.pick(node.alternatives)?.elements ?? []).map((element) => this.stringFor(element)).join("");
    }
    const members = this.members.get(node.raw) ?? ALPHABET.filter((one) => new RegExp(node.raw).test(one));
    this.members.set(node.raw, members);
    return random.pick(members) ?? "";
  }
}

function parse(re2: string): AST.Pattern | undefined {
  const source = re2
    .replace(/\\x\{([\da-f]+)\}/gi, (_, hex: string) => `\\u${hex.length > 4 ? "ffff" : hex.padStart(4, "0")}`)
    .replace(/\\\\|\\[Az]|\(\?[ims]+\)/g, (token) => (token === "\\\\" ? token : ""));
  try {
    return new RegExpParser().parsePattern(source);
  } catch {
    return undefined;
  }
}
