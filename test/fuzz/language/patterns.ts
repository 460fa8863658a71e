// Regular expressions from the part of the syntax that compiles.
import type { Random } from "./random";

const CHARACTERS = ["a", "a", "b", "e", "A", "1", "0", "-", " ", ":", "é", "\\.", "\\/", "\\n", "\\x61", "\\u0062"];
const CLASSES = String.raw`. \d \w \w \s \D \W \S [a-z] [a-z] [^a] [A-Z0-9] [^\s,] [\w.-] [^\d\s] [à-ü] [^]`.split(" ");
const UNICODE_ONLY = ["😀", "[😀-🙏]", "[^😀]", "\\u{1F600}"];
const QUANTIFIERS = ["", "", "", "+", "+", "+?", "{2}", "{1,2}", "{2,}"];
const OPTIONAL_QUANTIFIERS = ["*", "?", "*?", "??", "{0,2}"];

export type Purpose = "regex" | "globalRegex" | "groupedRegex" | "namedRegex" | "splitter" | "pattern";

class PatternWriter {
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

  /** The result matches at least one character, which the compiler requires of a repeated group. */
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

  source(purpose: Purpose): string {
    const { random } = this;
    switch (purpose) {
      case "groupedRegex":
        return this.anchored(`(${this.alternatives(0)})${random.pick(["", "?", "|"])}(${this.sequence(0)})`);
      case "namedRegex":
        return this.anchored(`(?<part>${this.sequence(1)})`);
      case "splitter":
        return this.alternatives(0);
      default:
        return this.anchored(this.alternatives(1));
    }
  }
}

/** A literal, or for "pattern" a string. Astral characters need the u flag, or JavaScript matches each surrogate. */
export function regularExpression(random: Random, purpose: Purpose, isAstral: boolean): string {
  if (purpose === "pattern") return JSON.stringify(new PatternWriter(random, true).source(purpose));
  const flags = random.pick(isAstral ? ["u", "u", "su"] : ["", "", "", "i", "s", "u"]);
  const source = new PatternWriter(random, flags.includes("u")).source(purpose);
  return `/${source}/${purpose === "globalRegex" ? "g" : ""}${flags}`;
}
