// Fills the holes of templates with expressions.
import { COLLECTION_EXPRESSIONS } from "./collection-expressions";
import { CONDITION_EXPRESSIONS } from "./condition-expressions";
import { LIBRARY_EXPRESSIONS } from "./library-expressions";
import { NESTED_VALUE_EXPRESSIONS } from "./nested-value-expressions";
import { NUMBER_EXPRESSIONS } from "./number-expressions";
import { type Purpose, regularExpression } from "./patterns";
import type { Random } from "./random";
import { type Form, type Local, type Scope, withLocals, type Written } from "./scope";
import { isSort, NARROWER, type Sort, SORTS, type Templates } from "./sorts";
import type { Subject } from "./subjects";
import { TEXT_EXPRESSIONS } from "./string-expressions";
import { fraction, integer, smallInteger, text } from "./values";

const TABLES = [
  TEXT_EXPRESSIONS,
  NUMBER_EXPRESSIONS,
  CONDITION_EXPRESSIONS,
  COLLECTION_EXPRESSIONS,
  LIBRARY_EXPRESSIONS,
  NESTED_VALUE_EXPRESSIONS,
];

const EXPRESSIONS: Templates = Object.fromEntries(
  Object.keys(SORTS)
    .filter(isSort)
    .filter((sort) => TABLES.some((table) => table[sort]))
    .map((sort) => [sort, TABLES.flatMap((table) => table[sort] ?? [])]),
);

const PARAMETER_READS: Templates = {
  raw: ["params.prefix"],
  int: ["params.most"],
  bool: ["params.strict", "params.strict", '(params.caps[#raw as "a"] === null)'],
  real: ["params.ratio"],
  optStr: ["params.suffix", "params.rules[0]?.name"],
  optInt: ["params.rules.find((@rule) => @rule.name === #raw)?.most", "(params.caps.web ?? undefined)"],
  strs: ["params.allowed", "params.allowed", "params.rules.map((@rule) => @rule.name)"],
  ints: ["params.ports", "params.rules.map((@rule) => @rule.most ?? 1)"],
  record: ["params.labels"],
  tally: ["params.quotas"],
};

/** For each sort, expressions that need no variable and nest no further. */
const CONSTANTS: Readonly<Record<Sort, readonly string[]>> = {
  str: ["#textLiteral"],
  raw: ["#textLiteral"],
  small: ["#smallLiteral"],
  int: ["#intLiteral"],
  divisor: ["2", "3", "(-4)", "7", "0"],
  whole: ["#intLiteral", "(NaN as number)", "Infinity", "(-Infinity)", "Number.NaN", "Number.POSITIVE_INFINITY"],
  real: ["#intLiteral", "#fractionLiteral", "#fractionLiteral", "Number.NEGATIVE_INFINITY"],
  bool: ["(true as boolean)", "(false as boolean)"],
  optStr: ["#strs[1]"],
  optInt: ["#ints[1]"],
  optBool: ["#strs[1]?.includes(#str)"],
  optItem: ["#items[0]", "#items[1]"],
  optStrs: ["#strs[0]?.split(#separator)"],
  either: ["(#ints[1] ?? #str)"],
  unknown: ["(#str as unknown)", "(null as unknown)"],
  strs: ["([] as string[])", "([#str, #str, #str] as string[])", "([#str] as string[])"],
  ints: ["([] as number[])", "([#int, #int, #int] as number[])"],
  item: ["(#items[0] ?? ({ name: #str } as Item))"],
  items: ["([{ name: #str }, { name: #str }] as Item[])"],
  record: ["({ b: #str, a: #str } as Record<string, string>)", "({} as Record<string, string>)"],
  tally: ["({ b: #int, a: #int } as Record<string, number>)"],
  set: ["new Set<string>(#strs)"],
  map: ["new Map<string, number>(Object.entries(#tally))"],
};

const TOKENS: Readonly<Record<string, readonly string[]>> = {
  equality: ["===", "===", "!==", "!==", "==", "!="],
  order: ["<", "<=", ">", ">="],
  upTo: ["<", "<", "<", "<="],
  sign: ["+", "-"],
  offset: ["0", "0", "1", "1", "2"],
  affix: ["/^a/", "/^web/g", "/1$/", "/\\.$/g", "/^é/"],
  separator: ['"-"', '","', '":"', '"a"', '" "', '"."'],
  replacement: ['""', '"_"', '"[$&]"', '"$2$1"', '"$$"', '"$`"', '"$\'"'],
  urlPart: ['"username"', '"password"', '"host"', '"hostname"', '"port"', '"pathname"', '"protocol"'],
  group: ["0", "1", "2", "3"],
  bmp: [""],
  rare: [""],
};

const PURPOSES: readonly Purpose[] = ["regex", "globalRegex", "groupedRegex", "namedRegex", "splitter", "pattern"];
const HOLE = /#([a-zA-Z]+)(?:\{([\w:,]+)\})?/g;
const STARTS_WITH_A_NAME = /^[a-zA-Z]/;

/** Fills a kind of hole that is not an expression. */
export type Filler = (scope: Scope) => string;

export class Writer {
  private names = 0;
  private readonly unions = new Set<string>();

  constructor(
    readonly random: Random,
    private readonly subject: Subject,
    readonly isAstral: boolean,
    private readonly fillerFor: (hole: string, writer: Writer) => Filler | undefined,
    /** Matches the templates to write only now and then. */
    private readonly seldom?: RegExp,
  ) {}

  /** Makes the `@` names of some templates fresh, and alike in all of them. */
  namer(): (template: string) => string {
    const serial = ++this.names;
    return (template) =>
      template
        .replace(/@([a-zA-Z]+)/g, `$1${serial}`)
        .replace(/(?<=#[a-zA-Z]+\{[\w:,]*)(?<![\w:])([a-zA-Z]+):/g, `$1${serial}:`);
  }

  choose<T extends string | Form>(choices: readonly T[]): T {
    for (;;) {
      const choice = this.random.pick(choices);
      const code = typeof choice === "string" ? choice : choice.code;
      const isLeftOut = (this.isAstral && code.includes("#bmp")) || (code.includes("#rare") && this.random.chance(0.6));
      if (!isLeftOut && !(this.seldom?.test(code) && this.random.chance(0.95))) return choice;
    }
  }

  fill(template: string, scope: Scope): string {
    return this.namer()(template)
      .replace(HOLE, (_, hole: string, bound?: string) => this.hole(hole, withLocals(scope, localsIn(bound))))
      .trim();
  }

  write({ code, gives = {} }: Form, scope: Scope): Written {
    const named = this.namer();
    const locals = Object.entries(gives).map(([sort, template]) => ({ sort: sort as Sort, template: named(template) }));
    // The statement may have narrowed what it declares.
    for (const { template } of locals) this.unions.add(template);
    return { code: this.fill(named(code), scope), locals };
  }

  expression(sort: Sort, scope: Scope): string {
    const code = this.fill(this.templateFor(sort, scope), { ...scope, depth: scope.depth - this.random.between(1, 2) });
    if (!SORTS[sort].isUnion) return code;
    // An earlier test of the same reference may have narrowed it to a type that has no members.
    // An item by its index is also read as other sorts, so it is never left open to narrowing.
    const needsCast = this.unions.has(code) || /\[(\w+|\(-\d+\))\]$/.test(code);
    this.unions.add(code);
    return needsCast ? `(${code} as ${SORTS[sort].type})` : code;
  }

  /** Fills the first hole of a template that it can with a field of this item. */
  readingItem(template: string, item: string): string {
    return template.replace(/#(opt\w+)/, (hole, sort: Sort) => {
      const reads = this.subject.itemReads[sort];
      return reads ? this.random.pick(reads).replaceAll("#item", item) : hole;
    });
  }

  private templateFor(sort: Sort, scope: Scope): string {
    const { random, subject } = this;
    const sorts = [sort, ...(NARROWER[sort] ?? [])];
    const locals = scope.locals.filter((local) => sorts.includes(local.sort)).map(({ template }) => template);
    const variables = locals.filter((template) => !template.includes("#"));
    const calls = locals.filter((template) => template.includes("#"));
    const itemReads = subject.itemReads[sort];

    if (scope.depth >= 0 && calls.length > 0 && random.chance(0.4)) return random.pick(calls);
    if (scope.depth >= 0 && itemReads && scope.locals.some((local) => local.sort === "item") && random.chance(0.4))
      return random.pick(itemReads);
    if (scope.depth > 0 && EXPRESSIONS[sort]) return this.choose([...EXPRESSIONS[sort], ...(itemReads ?? [])]);
    if (variables.length > 0 && random.chance(0.7)) return random.pick(variables.slice(random.chance(0.6) ? -2 : 0));

    const source = random.chance(0.2) && sorts.some((each) => PARAMETER_READS[each]) ? PARAMETER_READS : subject.reads;
    const reads = scope.isInPolicy ? sorts.flatMap((each) => source[each] ?? []) : [];
    const isScalar = ["string", "number"].includes(SORTS[sort].type);
    return random.pick(reads.length > 0 && random.chance(isScalar ? 0.65 : 0.92) ? reads : CONSTANTS[sort]);
  }

  private hole(hole: string, scope: Scope): string {
    const { random } = this;
    if (isSort(hole)) return this.expression(hole, scope);
    const lowered = hole.toLowerCase();
    if (isSort(lowered)) {
      const code = this.expression(lowered, scope);
      return STARTS_WITH_A_NAME.test(code) ? code : `[${code}][0]`;
    }
    if (TOKENS[hole]) return random.pick(TOKENS[hole]);
    const purpose = PURPOSES.find((each) => each === hole);
    if (purpose) return regularExpression(random, purpose, this.isAstral);
    if (hole === "textLiteral") return JSON.stringify(text(random, this.isAstral)).replaceAll("\u2028", "\\u2028");
    if (hole === "smallLiteral") return numeral(smallInteger(random));
    if (hole === "intLiteral") return numeral(integer(random));
    if (hole === "fractionLiteral") return numeral(fraction(random));
    const filler = this.fillerFor(hole, this);
    if (!filler) throw new Error(`a template has the unknown hole #${hole}`);
    return filler(scope);
  }
}

function numeral(value: number): string {
  return value < 0 ? `(${value})` : String(value);
}

export function localsIn(bindings: string | undefined): Local[] {
  return (bindings?.split(",") ?? []).map((binding) => {
    const [template = "", sort = ""] = binding.split(":");
    if (!isSort(sort)) throw new Error(`a template has the unknown sort ${sort}`);
    return { sort, template };
  });
}
