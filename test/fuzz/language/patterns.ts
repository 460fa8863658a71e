// Regular expressions. Those for the purposes that start with "any" use the syntax that RE2 lacks too.
import type { Random } from "./random";

const CHARACTERS = ["a", "a", "b", "e", "A", "1", "0", "-", " ", ":", "é", "\\.", "\\/", "\\n", "\\x61", "\\u0062"];
const CLASSES = String.raw`. \d \w \w \s \D \W \S [a-z] [a-z] [^a] [A-Z0-9] [^\s,] [\w.-] [^\d\s] [à-ü] [^]`.split(" ");
const UNICODE_ONLY = ["😀", "[😀-🙏]", "[^😀]", "\\u{1F600}"];
const QUANTIFIERS = ["", "", "", "+", "+", "+?", "{2}", "{1,2}", "{2,}"];
const OPTIONAL_QUANTIFIERS = ["*", "?", "*?", "??", "{0,2}"];

const OPENERS = ["(", "(", "(?:", "(?=", "(?!", "(?<=", "(?<!"];
const ANCHORS = ["^", "$", "\\b", "\\B"];

export type Purpose =
  "regex" | "globalRegex" | "groupedRegex" | "namedRegex" | "splitter" | "pattern" | "anyRegex" | "anySource";

class PatternWriter {
  private groups = 0;

  constructor(
    private readonly random: Random,
    private readonly isUnicode: boolean,
  ) {}

  private atom(depth: number): string {
    const { random } = this;
    if (depth > 0 && random.chance(0.2)) return `(?:${this.alternatives(depth - 1)})`;
    if (this.isUnicode && random.chance(0.08)) return random.pick(UNICODE_ONLY);
    return random.pick(random.chance(0.6) ? CLASSES : CHARACTERS);
  }

  /** The result matches at least one character, so that RE2 repeats it as JavaScript does. */
  sequence(depth: number): string {
    const { random } = this;
    const optional = (): string => (random.chance(0.3) ? this.atom(depth) + random.pick(OPTIONAL_QUANTIFIERS) : "");
    return optional() + this.atom(depth) + random.pick(QUANTIFIERS) + optional();
  }

  alternatives(depth: number): string {
    return this.random.several(1, 2, () => this.sequence(depth)).join("|");
  }

  anchored(source: string): string {
    return this.random.pick(["", "", "", "^", "^", "\\b"]) + source + this.random.pick(["", "", "", "$", "\\b"]);
  }

  private anyElement(depth: number): string {
    const { random } = this;
    const quantifier = random.pick([...QUANTIFIERS, "", "", ...OPTIONAL_QUANTIFIERS]);
    if (random.chance(0.12)) return random.pick(ANCHORS);
    if (this.groups > 0 && random.chance(0.15))
      return `(?:\\${random.between(1, Math.min(9, this.groups))})${quantifier}`;
    if (depth === 0 || random.chance(0.55)) return this.atom(0) + quantifier;
    const opener = random.pick(OPENERS);
    if (opener === "(") this.groups++;
    return `${opener}${this.anyAlternatives(depth - 1)})${/[=!]/.test(opener) ? "" : quantifier}`;
  }

  private anyAlternatives(depth: number): string {
    const { random } = this;
    return random.several(1, 2, () => random.several(1, 3, () => this.anyElement(depth)).join("")).join("|");
  }

  source(purpose: Purpose): string {
    const { random } = this;
    switch (purpose) {
      case "groupedRegex":
        return this.anchored(`(${this.alternatives(0)})${random.pick(["", "?", "|"])}(${this.sequence(0)})`);
      case "namedRegex":
        return this.anchored(`(?<part>${this.sequence(1)})`);
      case "anyRegex":
      case "anySource":
        return this.anyAlternatives(2);
      case "splitter":
        return this.alternatives(0);
      default:
        return this.anchored(this.alternatives(1));
    }
  }
}

/** A literal, or for "pattern" and "anySource" a string. Astral characters need the u flag, or JavaScript matches each surrogate. */
export function regularExpression(random: Random, purpose: Purpose, isAstral: boolean): string {
  const sourceOf = (isUnicode: boolean): string => new PatternWriter(random, isUnicode).source(purpose);
  if (purpose === "pattern" || purpose === "anySource") return JSON.stringify(sourceOf(true));
  const flags = random.pick(isAstral ? ["u", "u", "su"] : ["", "", "", "i", "s", "u"]);
  const source = sourceOf(flags.includes("u"));
  const others = purpose === "anyRegex" ? random.pick(["", "g", "m", "gm"]) : purpose === "globalRegex" ? "g" : "";
  return `/${source}/${others}${flags}`;
}
