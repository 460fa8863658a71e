// Semantic versions, as semver.org defines them.
import { compareCodePoints } from "../../../support/json";
import { byName, scanning } from "../cost/sizes";
import { BOOL, INT, STRING } from "../types";
import { fail, func, method, only, opaqueType, type Overload } from "./define";
import { orderMethods } from "./quantities";

interface Version {
  /** Major, minor and patch. */
  readonly numbers: readonly bigint[];
  readonly prerelease: readonly (bigint | string)[];
}

const SEMVER = opaqueType<Version>("kubernetes.Semver", ({ numbers, prerelease }) =>
  [...numbers, ...prerelease].join(),
);
const SYNTAX = /^(\d+\.\d+\.\d+)(?:-([\da-z.-]+))?(?:\+([\da-z.-]+))?$/i;

function isValidIdentifier(text: string): boolean {
  return /\D/.test(text) || (/^(0|[1-9]\d{0,19})$/.test(text) && BigInt(text) < 2n ** 64n);
}

function parse(text: string, isLenient = false): Version | undefined {
  const [, core, prerelease, build] = SYNTAX.exec(isLenient ? normalized(text) : text) ?? [];
  const [numbers = [], identifiers = []] = [core?.split("."), prerelease?.split(".")];
  if (core === undefined || ![...numbers, ...identifiers].every(isValidIdentifier) || build?.split(".").includes(""))
    return undefined;
  return { numbers: numbers.map(BigInt), prerelease: identifiers.map((one) => (/\D/.test(one) ? one : BigInt(one))) };
}

/** Removes a leading "v" and leading zeros, and adds the numbers that are left out. */
function normalized(text: string): string {
  const [major = "", minor = "0", ...rest] = text.replace(/^v/, "").split(".");
  const parts = [major, minor, rest.length === 0 ? "0" : rest.join(".")];
  return parts.map((part) => (part.length > 1 ? part.replace(/^0*/, "").replace(/^(?!\d)/, "0") : part)).join(".");
}

/** A number comes before a word, and a list before a longer one that starts with it. */
function compareIdentifiers(left: readonly (bigint | string)[], right: readonly (bigint | string)[]): number {
  const at = left.findIndex((one, index) => one !== right[index]);
  const [a, b] = [left[at], right[at]];
  if (a === undefined || b === undefined) return left.length - right.length;
  if (typeof a === "string") return typeof b === "string" ? compareCodePoints(a, b) : 1;
  return typeof b === "string" ? -1 : Number(a - b);
}

function compareVersions(a: Version, b: Version): number {
  const isRelease = ({ prerelease }: Version): number => Number(prerelease.length === 0);
  return (
    compareIdentifiers(a.numbers, b.numbers) ||
    isRelease(a) - isRelease(b) ||
    compareIdentifiers(a.prerelease, b.prerelease)
  );
}

export function semverFunctions(): Overload[] {
  const parsing = byName(scanning());
  const semver = (text: string, isLenient?: boolean): ReturnType<typeof SEMVER.wrap> =>
    SEMVER.wrap(parse(text, isLenient) ?? fail("a string is not a semantic version"));
  const isSemver = (text: string, isLenient?: boolean): boolean => parse(text, isLenient) !== undefined;
  return only({ feature: "semver" }, [
    func("semver", [STRING], SEMVER, semver, parsing),
    func("semver", [STRING, BOOL], SEMVER, semver, parsing),
    func("isSemver", [STRING], BOOL, isSemver, parsing),
    func("isSemver", [STRING, BOOL], BOOL, isSemver, parsing),
    ...orderMethods(SEMVER, compareVersions),
    ...["major", "minor", "patch"].map((name, at) =>
      method(name, [SEMVER], INT, ({ content }) => BigInt.asIntN(64, content.numbers[at] ?? 0n)),
    ),
  ]);
}
