import { type CelValue, celEnv, isCelList, isCelMap } from "@bufbuild/cel";
import { unordered } from "../values";
import { fail, wrappedIn } from "./define";

const standard = celEnv().funcs;

/** Applies one of CEL's standard operators, such as `_<_`. */
export function operate(operator: string, left: CelValue, right: CelValue): CelValue {
  const result = standard.find(operator)?.call(0, undefined, [left, right]);
  if (result instanceof Error) throw result;
  return result === undefined ? fail(`${operator} does not take these types`) : result;
}

/** As on the server, the left operand decides whether the order of a list matters. */
export function equal(left: CelValue, right: CelValue): boolean {
  const [ours, theirs] = [wrappedIn(left), wrappedIn(right)];
  if (ours && theirs) return ours.type === theirs.type && equalInOrder(ours.identity, theirs.identity);
  if (ours ?? theirs) return false;
  if (isCelList(left) && isCelList(right)) {
    if (!unordered.has(left)) return equalInOrder([...left], [...right]);
    return left.size === right.size && [...right].every((item) => includes(left, item));
  }
  if (isCelMap(left) && isCelMap(right))
    return left.size === right.size && [...left].every(([key, value]) => equalIfPresent(value, right.get(key)));
  return left === right || (typeof left !== "string" && operate("_==_", left, right) === true);
}

export function includes(items: Iterable<CelValue>, wanted: CelValue): boolean {
  return [...items].some((item) => equal(item, wanted));
}

export function isLess(left: CelValue, right: CelValue): boolean {
  return operate("_<_", left, right) === true;
}

function equalInOrder(left: readonly CelValue[], right: readonly CelValue[]): boolean {
  return left.length === right.length && left.every((item, at) => equalIfPresent(item, right[at]));
}

function equalIfPresent(left: CelValue, right: CelValue | undefined): boolean {
  return right !== undefined && equal(left, right);
}
