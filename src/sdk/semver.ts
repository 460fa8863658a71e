/** A version as semver.org defines it. */
export interface Semver {
  readonly major: number;
  readonly minor: number;
  readonly patch: number;
  /** The identifiers after "-", such as ["rc", "1"]. A release has none. */
  readonly prerelease: readonly string[];
  /** What follows "+", or "". It does not affect the order. */
  readonly build: string;
}

/** One term of a range, such as ">=1.2". `numbers` stops at the first wildcard or missing part. */
interface Comparator {
  readonly operator: string;
  readonly numbers: readonly number[];
  readonly prerelease: readonly string[];
}

const VERSION =
  /^v?(?:(?:0|[1-9]\d{0,14})\.){2}(?:0|[1-9]\d{0,14})(?:-[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*)?(?:\+[\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*)?$/;
const PARTIAL_VERSION = /^v?(?:0|[1-9]\d{0,14}|[xX*])(?:\.(?:0|[1-9]\d{0,14}|[xX*])){0,2}$/;
const OPERATORS = ["<=", ">=", "<", ">", "=", "~", "^"];

/** Reads a version such as "1.2.3-rc.1+build", which may start with "v". Undefined if absent or invalid. */
export function parseSemver(version: string | undefined): Semver | undefined {
  if (version === undefined || !VERSION.test(version)) return undefined;
  const [ordered = "", build = ""] = version.split("+");
  const [release = "", ...suffix] = ordered.split("-");
  const prerelease = suffix.length > 0 ? suffix.join("-").split(".") : [];
  if (prerelease.some((identifier) => /^0\d+$/.test(identifier))) return undefined;
  const [major = 0, minor = 0, patch = 0] = numbersIn(release);
  return { major, minor, patch, prerelease, build };
}

/** -1 if `a` precedes `b`, 1 if it follows, and otherwise 0. An invalid version fails the policy. */
export function compareSemver(a: string, b: string): number {
  const [left, right] = [parseSemver(a), parseSemver(b)];
  if (!left || !right) throw new TypeError("Invalid version");
  return (
    compareNumbers(left, [right.major, right.minor, right.patch]) ||
    comparePrereleases(left.prerelease, right.prerelease)
  );
}

/**
 * Whether `version` is in `range`, such as "^1.2 || >=2.1.0 <3". A prerelease is only in a range that names a prerelease
 * of the same version. An absent or invalid version is in no range, and an invalid range fails the policy.
 */
export function satisfiesSemver(version: string | undefined, range: string): boolean {
  const alternatives = range.split("||").map((alternative) => termsIn(alternative));
  if (!alternatives.every((terms) => terms.every((term) => isTerm(term)))) throw new TypeError("Invalid range");
  const parsed = parseSemver(version);
  return (
    parsed !== undefined &&
    alternatives.some((terms) =>
      satisfiesAll(
        parsed,
        terms.map((term) => comparatorOf(term)),
      ),
    )
  );
}

function numbersIn(release: string): number[] {
  const parts = release.replace("v", "").split(".");
  const wildcard = parts.findIndex((part) => !/^\d+$/.test(part));
  return parts.slice(0, wildcard < 0 ? 3 : wildcard).map((part) => parseInt(part, 10) || 0);
}

function order<Key extends string | number>(a: Key, b: Key): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Compares only as many parts as `numbers` has. */
function compareNumbers({ major, minor, patch }: Semver, numbers: readonly number[]): number {
  return order(major, numbers[0] ?? major) || order(minor, numbers[1] ?? minor) || order(patch, numbers[2] ?? patch);
}

function compareIdentifiers(a: string, b: string): number {
  const [isNumber, isOtherNumber] = [/^\d+$/.test(a), /^\d+$/.test(b)];
  if (isNumber !== isOtherNumber) return isNumber ? -1 : 1;
  return (isNumber ? order(a.length, b.length) : 0) || order(a, b);
}

function comparePrereleases(a: readonly string[], b: readonly string[]): number {
  if (a.length === 0 || b.length === 0) return order(b.length, a.length);
  const at = a.slice(0, b.length).findIndex((identifier, index) => identifier !== b[index]);
  return at < 0 ? order(a.length, b.length) : compareIdentifiers(a[at] ?? "", b[at] ?? "");
}

/** Commas separate terms as spaces do, and an operator may stand apart from its version. */
function termsIn(alternative: string): string[] {
  const words = alternative
    .replaceAll(",", " ")
    .split(" ")
    .filter((word) => word !== "");
  if (words.length === 3 && words[1] === "-") return [`>=${words[0] ?? ""}`, `<=${words[2] ?? ""}`];
  return words.flatMap((word, at) => {
    const before = words[at - 1] ?? "";
    if (OPERATORS.includes(before)) return [before + word];
    return OPERATORS.includes(word) && at + 1 < words.length ? [] : [word];
  });
}

function operatorOf(term: string): string {
  return OPERATORS.find((operator) => term.startsWith(operator)) ?? "";
}

function isTerm(term: string): boolean {
  const version = term.slice(operatorOf(term).length);
  return PARTIAL_VERSION.test(version) || parseSemver(version) !== undefined;
}

function comparatorOf(term: string): Comparator {
  const operator = operatorOf(term);
  const version = term.slice(operator.length);
  const [release = ""] = version.replaceAll("+", "-").split("-");
  return { operator, numbers: numbersIn(release), prerelease: parseSemver(version)?.prerelease ?? [] };
}

function satisfiesAll(version: Semver, comparators: readonly Comparator[]): boolean {
  const isAdmitted =
    version.prerelease.length === 0 ||
    comparators.some(({ numbers, prerelease }) => prerelease.length > 0 && compareNumbers(version, numbers) === 0);
  return isAdmitted && comparators.every((comparator) => satisfies(version, comparator));
}

function satisfies(version: Semver, { operator, numbers, prerelease }: Comparator): boolean {
  const side =
    compareNumbers(version, numbers) || (numbers.length === 3 ? comparePrereleases(version.prerelease, prerelease) : 0);
  if (operator === "~" || operator === "^") {
    const fixed = operator === "~" ? 2 : numbers.findIndex((number) => number > 0) + 1 || 3;
    return side >= 0 && compareNumbers(version, numbers.slice(0, fixed)) === 0;
  }
  if (side === 0) return operator !== "<" && operator !== ">";
  return operator.startsWith(side < 0 ? "<" : ">");
}
