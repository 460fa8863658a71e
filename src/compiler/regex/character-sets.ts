/** Sorted, disjoint, inclusive ranges of code points. */
export type CharacterSet = readonly Range[];
type Range = readonly [number, number];

const LAST_CODE_POINT = 0x10ffff;

export const EVERYTHING: CharacterSet = [[0, LAST_CODE_POINT]];
export const DIGITS: CharacterSet = [[0x30, 0x39]];
export const WORD: CharacterSet = [
  [0x30, 0x39],
  [0x41, 0x5a],
  [0x5f, 0x5f],
  [0x61, 0x7a],
];
export const LINE_ENDS: CharacterSet = [
  [0x0a, 0x0a],
  [0x0d, 0x0d],
  [0x2028, 0x2029],
];
/** JavaScript's `\s`. In RE2, `\s` matches only five characters. */
export const SPACES: CharacterSet = [
  [0x09, 0x0d],
  [0x20, 0x20],
  [0xa0, 0xa0],
  [0x1680, 0x1680],
  [0x2000, 0x200a],
  [0x2028, 0x2029],
  [0x202f, 0x202f],
  [0x205f, 0x205f],
  [0x3000, 0x3000],
  [0xfeff, 0xfeff],
];

export function unionOf(sets: readonly CharacterSet[]): CharacterSet {
  const merged: [number, number][] = [];
  for (const [low, high] of sets.flat().sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else merged.push([low, high]);
  }
  return merged;
}

export function complementOf(set: CharacterSet): CharacterSet {
  const starts = [0, ...set.map(([, high]) => high + 1)];
  return starts
    .map((low, index): Range => [low, (set[index]?.[0] ?? LAST_CODE_POINT + 1) - 1])
    .filter(([low, high]) => low <= high);
}

export function areDisjoint(a: CharacterSet, b: CharacterSet): boolean {
  return a.every(([low, high]) => b.every(([otherLow, otherHigh]) => high < otherLow || otherHigh < low));
}

const BLOCK = 0x800;
let everyCharacter: string | undefined;

/** The set that one element of a pattern with the `u` or `v` flag matches, according to Node's own Unicode tables. */
export function matchedByNode(element: string, flags: string): CharacterSet {
  everyCharacter ??= Array.from({ length: (LAST_CODE_POINT + 1) / BLOCK }, (_, block) => block * BLOCK)
    .filter((start) => start !== 0xd800)
    .map((start) => String.fromCodePoint(...Array.from({ length: BLOCK }, (_, offset) => start + offset)))
    .join("");
  const runs = everyCharacter.match(new RegExp(`(?:${element}){1,${BLOCK}}`, `g${flags}`)) ?? [];
  const lastOf = (run: string): string => Array.from(run.slice(-2)).at(-1) ?? "";
  return unionOf([runs.map((run): Range => [run.codePointAt(0) ?? 0, lastOf(run).codePointAt(0) ?? 0])]);
}

let caseFamilies: readonly (readonly number[])[] | undefined;

/** The groups of characters that the `i` flag treats as equal, in a pattern without the `u` flag. */
function findCaseFamilies(): number[][] {
  const families = new Map<number, number[]>();
  for (let code = 0; code <= 0xffff; code++) {
    const upper = String.fromCharCode(code).toUpperCase();
    const canonical = upper.length === 1 && (code < 0x80 || upper.charCodeAt(0) >= 0x80) ? upper.charCodeAt(0) : code;
    if (canonical !== code) families.set(canonical, [...(families.get(canonical) ?? [canonical]), code]);
  }
  return [...families.values()];
}

export function withOtherCases(set: CharacterSet): CharacterSet {
  caseFamilies ??= findCaseFamilies();
  const touched = caseFamilies.filter((family) =>
    family.some((code) => set.some(([low, high]) => low <= code && code <= high)),
  );
  return unionOf([set, touched.flat().map((code) => [code, code])]);
}

const NAMED_CONTROLS: Readonly<Record<number, string>> = { 0x09: "\\t", 0x0a: "\\n", 0x0d: "\\r" };

function printCharacter(code: number, special: string): string {
  const character = String.fromCodePoint(code);
  if (code < 0x20 || code > 0x7e || character === "`")
    return NAMED_CONTROLS[code] ?? `\\x{${code.toString(16).toUpperCase()}}`;
  return special.includes(character) ? `\\${character}` : character;
}

/** The set in RE2's syntax. */
export function printSet(set: CharacterSet): string {
  const [first] = set;
  const isSameAs = (other: CharacterSet): boolean => String(set) === String(other);
  if (!first) return "[^\\x{0}-\\x{10FFFF}]";
  if (set.length === 1 && first[0] === first[1]) return printCharacter(first[0], "\\.+*?()|[]{}^$");
  if (isSameAs(DIGITS) || isSameAs(WORD)) return isSameAs(DIGITS) ? "\\d" : "\\w";
  if (isSameAs(EVERYTHING)) return "(?s:.)";

  const isNegated = set.at(-1)?.[1] === LAST_CODE_POINT;
  const ranges = (isNegated ? complementOf(set) : set).map(([low, high]) =>
    [...new Set([low, high])].map((code) => printCharacter(code, "\\[]^-")).join(high > low + 1 ? "-" : ""),
  );
  return `[${isNegated ? "^" : ""}${ranges.join("")}]`;
}
