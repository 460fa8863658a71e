// A sort is a type, with a constraint on its values that keeps programs clear of the documented differences.

interface Description {
  readonly type: string;
  /** A template literal's contents that print the whole of the value `%`. */
  readonly shown?: string;
  /** TypeScript narrows such a value when it is tested. */
  readonly isUnion?: true;
}

const DESCRIPTIONS = {
  str: { type: "string" },
  /** A string that is not a concatenation, which could spell a number beyond 2^53. */
  raw: { type: "string" },
  /** A position, a length or a count. */
  small: { type: "number" },
  /** A finite integer. No product has one as an unreduced factor, so it stays far below 2^53. */
  int: { type: "number" },
  /** An integer that is never negative zero. */
  divisor: { type: "number" },
  /** An integer, NaN or an infinity. */
  whole: { type: "number" },
  /** Any number that prints exactly. No arithmetic is done on it. */
  real: { type: "number" },
  bool: { type: "boolean" },
  optStr: { type: "string | undefined", isUnion: true },
  optInt: { type: "number | undefined", isUnion: true },
  optBool: { type: "boolean | undefined", isUnion: true },
  optItem: { type: "Item | undefined", shown: "${%?.name}", isUnion: true },
  optStrs: { type: "string[] | undefined", shown: '${%?.join("|")}', isUnion: true },
  either: { type: "string | number | undefined", isUnion: true },
  unknown: { type: "unknown", shown: "${typeof %}", isUnion: true },
  strs: { type: "string[]", shown: "${JSON.stringify(%)}" },
  ints: { type: "number[]" },
  item: { type: "Item", shown: "${%.name}" },
  items: { type: "Item[]", shown: "${%.map(({ name }) => name)}" },
  record: { type: "Record<string, string>", shown: '${Object.entries(%).join(";")}' },
  tally: { type: "Record<string, number>", shown: '${Object.entries(%).join(";")}' },
  set: { type: "Set<string>", shown: "${[...%]}" },
  map: { type: "Map<string, number>", shown: '${[...%].join(";")}' },
} as const satisfies Record<string, Description>;

export type Sort = keyof typeof DESCRIPTIONS;

export const SORTS: Readonly<Record<Sort, Description>> = DESCRIPTIONS;

/** The sorts whose variables also serve as one of this sort. */
export const NARROWER: Readonly<Partial<Record<Sort, readonly Sort[]>>> = {
  str: ["raw"],
  int: ["small"],
  whole: ["int", "small"],
  real: ["whole", "int"],
};

export function isSort(name: string): name is Sort {
  return Object.hasOwn(SORTS, name);
}

export function shown(sort: Sort, expression: string): string {
  return (SORTS[sort].shown ?? "${%}").replace("%", () => expression);
}

/**
 * Templates of code, by the sort of their value. In a template:
 * - `#str` is a hole for an expression of that sort, and `#str{a:int}` one that may use the variable `@a`;
 * - `#Str` is one that is not plainly constant, which TypeScript demands of a condition;
 * - `@a` is a fresh name;
 * - `#bmp` leaves the template out where strings may be astral, because it could cut a surrogate pair;
 * - `#rare` makes it rare, because it often throws.
 */
export type Templates = Readonly<Partial<Record<Sort, readonly string[]>>>;
