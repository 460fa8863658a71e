// Generates strings and numbers that are close to the constants that the policy compares a field with.
import { PatternSampler } from "./patterns";
import { type Random, weighted } from "./random";
import type { Vocabulary } from "./vocabulary";

const NAMES = ["a", "b", "web", "default"] as const;
const UNUSUAL_STRINGS = [
  "",
  "",
  " ",
  " a ",
  "é",
  "Ünï",
  "日本語",
  "a😀",
  "\u00a0",
  "a\nb",
  'q"\\',
  "<&>",
  "%s",
  "$&",
] as const;
const AMBIGUOUS_STRINGS = [
  "true",
  "null",
  "undefined",
  "constructor",
  "__proto__",
  "10",
  "9",
  "007",
  "0x1f",
  "{}",
  "[1]",
] as const;
const NUMERALS = [
  "0",
  "1",
  "2",
  "-1",
  "0.5",
  "1.5",
  "1e3",
  "50%",
  "100%",
  "100m",
  "500m",
  "64Mi",
  "1Gi",
  "1Ti",
] as const;
const UNITS = ["", "", "", "m", "k", "M", "G", "Ki", "Mi", "Gi", "%", "s", "h"] as const;
const SEPARATORS = ["", "", "-", ".", "/", ":", ",", " ", "="] as const;
/** A larger constant is used only for the fields that it is compared with, since elsewhere a product could overflow. */
const MAX_UNRELATED_CONSTANT = 100_000;

export class ScalarGenerator {
  /** The strings already in the input. Policies often test whether two fields are equal. */
  nearby: string[] = [];
  private readonly patterns: PatternSampler;

  constructor(
    private readonly random: Random,
    private readonly vocabulary: Vocabulary,
    private readonly examples: Vocabulary,
  ) {
    this.patterns = new PatternSampler(random);
  }

  number(field: string, isInteger: boolean): number {
    const { random, vocabulary } = this;
    const near = (value: number | undefined): number | undefined =>
      value === undefined ? undefined : value + random.pick([-1, 0, 0, 1]);
    const value = random.oneOf(
      weighted(8, () => near(random.pick(vocabulary.of(field).numbers))),
      weighted(2, () =>
        near(random.pick(vocabulary.all.numbers.filter((one) => Math.abs(one) <= MAX_UNRELATED_CONSTANT))),
      ),
      weighted(2, () => random.pick(this.examples.of(field).numbers)),
      weighted(5, () => random.between(0, 4)),
      weighted(2, () => random.pick([-1, 8, 10, 100, 1000, 65_536])),
    );
    return isInteger ? Math.round(value) : value + (random.percent(15) ? 0.5 : 0);
  }

  string(field: string): string {
    const { random } = this;
    const string = random.oneOf(
      weighted(12, () => this.word(field)),
      weighted(2, () => this.altered(this.word(field))),
      weighted(2, () => this.joined(field)),
      weighted(2, () => this.affixed(field)),
    );
    this.nearby.push(string);
    return string;
  }

  /** A prefix, a suffix, another case, or the same with something added. */
  altered(string: string): string {
    const { random } = this;
    const characters = Array.from(string);
    const cut = random.between(0, characters.length);
    const extra = random.percent(30) ? random.pick(UNUSUAL_STRINGS) : random.pick(NAMES);
    return random.oneOf(
      weighted(3, () => string + extra),
      weighted(2, () => extra + string),
      weighted(1, () => characters.slice(0, cut).join("")),
      weighted(1, () => characters.slice(cut).join("")),
      weighted(1, () => characters.toSpliced(cut, 1, extra).join("")),
      weighted(1, () => string.toUpperCase()),
      weighted(2, () => (/\d/.test(string) ? string.replace(/\d+/, String(this.number("", true))) : undefined)),
    );
  }

  private word(field: string): string {
    const { random, vocabulary } = this;
    const own = vocabulary.of(field);
    const matching = (pattern: string | undefined): string | undefined => pattern && this.patterns.matching(pattern);
    return random.oneOf(
      weighted(20, () => random.pick(own.strings)),
      // A table's key is often several fields with spaces between.
      weighted(8, () =>
        random.pick(random.pick(own.strings.filter((string) => string.includes(" ")))?.split(" ") ?? []),
      ),
      weighted(10, () => matching(random.pick(own.patterns))),
      weighted(10, () => random.pick(this.examples.of(field).strings)),
      weighted(own.numbers.length > 0 ? 8 : 1, () => `${this.number(field, false)}${random.pick(UNITS)}`),
      weighted(1, () => this.ofLength(random.pick(own.numbers))),
      weighted(3, () => random.pick(vocabulary.all.strings)),
      weighted(1, () => matching(random.pick(vocabulary.all.patterns))),
      weighted(4, () => random.pick(this.nearby)),
      weighted(3, () => random.pick(NAMES)),
      weighted(4, () => random.pick(NUMERALS)),
      weighted(2, () => random.pick(UNUSUAL_STRINGS)),
      weighted(1, () => random.pick(AMBIGUOUS_STRINGS)),
    );
  }

  /** For a policy that splits the field, or tests both of its ends. */
  private joined(field: string): string {
    const { random } = this;
    const own = this.vocabulary.of(field).strings.filter((string) => /^\W$/.test(string));
    const separator = (random.percent(50) ? random.pick(own) : undefined) ?? random.pick(SEPARATORS);
    return random.several(2, random.pick([2, 2, 3, 6]), () => this.word(field)).join(separator);
  }

  /** A constant that ends or starts with punctuation is likely a prefix or a suffix. */
  private affixed(field: string): string | undefined {
    const affix = this.random.pick(this.vocabulary.of(field).strings.filter((string) => /\w\W$|^\W\w/.test(string)));
    if (affix === undefined) return undefined;
    return /\W$/.test(affix) ? affix + this.word(field) : this.word(field) + affix;
  }

  private ofLength(limit: number | undefined): string | undefined {
    if (limit === undefined || limit < 1 || limit > 1024) return undefined;
    return this.random.pick(["a", "a", "é"]).repeat(limit + this.random.between(0, 1));
  }
}
