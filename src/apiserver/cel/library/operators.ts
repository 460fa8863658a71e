// CEL's operators, `size`, and the steps that macros use to build their results.
import { compare, equal, includes } from "../comparison";
import {
  actualSize,
  type CallCost,
  type CallEstimate,
  type Operand,
  sumOf,
  traversal,
  UNBOUNDED,
  unionOfEntries,
} from "../cost/sizes";
import { countSteps } from "../doubt";
import {
  BOOL,
  BYTES,
  type CelType,
  DOUBLE,
  DURATION,
  INT,
  listOf,
  mapOf,
  ORDERED,
  STRING,
  TIMESTAMP,
  UINT,
} from "../types";
import { BuiltMap, type CelMap, codePointCount, itemIdentities, type List, Opaque, Uint, type Value } from "../values";
import { A, B, fail, func, method, only, type Overload, signature } from "./define";
import { durationOf, timestampOf } from "./time";

const LIST = listOf(A);
const MAP = mapOf(A, B);
const NUMBERS: readonly CelType[] = [INT, UINT, DOUBLE];

export function intOf(value: bigint): bigint {
  return BigInt.asIntN(64, value) === value ? value : fail("a number does not fit into an int");
}

export function uintOf(value: bigint): Uint {
  return BigInt.asUintN(64, value) === value ? new Uint(value) : fail("a number does not fit into a uint");
}

function onIntegers(name: string, operate: (a: bigint, b: bigint) => bigint): Overload[] {
  return [
    func(name, [INT, INT], INT, (a, b) => intOf(operate(a, b))),
    func(name, [UINT, UINT], UINT, (a, b) => uintOf(operate(a.value, b.value))),
  ];
}

function divisor(value: bigint): bigint {
  return value === 0n ? fail("a number is divided by zero") : value;
}

/** The remainder fails wherever the quotient does. */
function remainder(a: bigint, b: bigint): bigint {
  if (b === -1n) intOf(-a);
  return a % divisor(b);
}

const CONCATENATION: CallCost = {
  actual: (a, b) => traversal(actualSize(a) + actualSize(b)),
  estimate: (a, b) => ({ ...concatenated(a, b), cost: traversal(sumOf(a.size, b.size).max) }),
};

function concatenated(a: Operand, b: Operand): CallEstimate {
  return { cost: 1, size: sumOf(a.size, b.size), entries: unionOfEntries(a.entries, b.entries) };
}

/** A set gives the union, and a list of type map replaces the items whose keys it has. */
function concatenate(left: List, right: List): List {
  countSteps(2 * (left.length + right.length));
  const identityOf = itemIdentities.get(left);
  if (!identityOf) return left.concat(right);
  const merged = [...new Map([...left, ...right].map((item) => [identityOf(item), item])).values()];
  itemIdentities.set(merged, identityOf);
  return merged;
}

function arithmetic(): Overload[] {
  return [
    func("_+_", [BYTES, BYTES], BYTES, (a, b) => Buffer.concat([a, b]), CONCATENATION),
    func("_+_", [DOUBLE, DOUBLE], DOUBLE, (a, b) => a + b),
    func("_+_", [DURATION, DURATION], DURATION, (a, b) => durationOf(a.nanos + b.nanos)),
    func("_+_", [DURATION, TIMESTAMP], TIMESTAMP, (a, b) => timestampOf(a.nanos + b.nanos, b.offsetMinutes)),
    func("_+_", [TIMESTAMP, DURATION], TIMESTAMP, (a, b) => timestampOf(a.nanos + b.nanos, a.offsetMinutes)),
    ...onIntegers("_+_", (a, b) => a + b),
    func("_+_", [LIST, LIST], LIST, concatenate, { estimate: concatenated }),
    func("_+_", [STRING, STRING], STRING, (a, b) => a + b, CONCATENATION),
    func("_-_", [DOUBLE, DOUBLE], DOUBLE, (a, b) => a - b),
    func("_-_", [DURATION, DURATION], DURATION, (a, b) => durationOf(a.nanos - b.nanos)),
    func("_-_", [TIMESTAMP, DURATION], TIMESTAMP, (a, b) => timestampOf(a.nanos - b.nanos, a.offsetMinutes)),
    func("_-_", [TIMESTAMP, TIMESTAMP], DURATION, (a, b) => durationOf(a.nanos - b.nanos)),
    ...onIntegers("_-_", (a, b) => a - b),
    func("_*_", [DOUBLE, DOUBLE], DOUBLE, (a, b) => a * b),
    ...onIntegers("_*_", (a, b) => a * b),
    func("_/_", [DOUBLE, DOUBLE], DOUBLE, (a, b) => a / b),
    ...onIntegers("_/_", (a, b) => a / divisor(b)),
    ...onIntegers("_%_", remainder),
    func("-_", [DOUBLE], DOUBLE, (value) => -value),
    func("-_", [INT], INT, (value) => intOf(-value)),
  ];
}

const COMPARISON = {
  actual: (a, b): number => traversal(Math.min(actualSize(a), actualSize(b))),
  estimate: (a, b): CallEstimate => ({ cost: traversal(Math.min(a.size.max, b.size.max)) }),
} satisfies CallCost;

function orderings(): Overload[] {
  const tests: Readonly<Record<string, (order: number) => boolean>> = {
    "_<_": (order) => order < 0,
    "_<=_": (order) => order <= 0,
    "_>_": (order) => order > 0,
    "_>=_": (order) => order >= 0,
  };
  const pairs = ORDERED.flatMap((left) =>
    (NUMBERS.includes(left) ? NUMBERS : [left]).map((right) => [left, right] as const),
  );
  return Object.entries(tests).flatMap(([name, test]) =>
    pairs.map((params) => {
      const cost = params[0] === STRING || params[0] === BYTES ? COMPARISON : undefined;
      return func(name, params, BOOL, (a, b) => test(compare(a, b) ?? fail("NaN has no order")), cost);
    }),
  );
}

/** Undefined where a type of Kubernetes' libraries refuses the comparison, so that `==` fails and `!=` holds. */
function equalIfComparable(left: Value, right: Value): boolean | undefined {
  if (!(left instanceof Opaque) || right === null) return equal(left, right);
  const isComparable = right instanceof Opaque && right.typeName === left.typeName && right.isComparable;
  return isComparable ? equal(left, right) : undefined;
}

/** No size is known for a value of Kubernetes' libraries, so without this their `==` would be estimated as unbounded. */
function equalityEstimate(left: Operand, right: Operand): CallEstimate {
  const { name } = left.type;
  if (name !== right.type.name || !/^(kubernetes|net)\./.test(name)) return COMPARISON.estimate(left, right);
  if (name === "kubernetes.NamedFormat") return { cost: traversal(64) };
  return { cost: name === "kubernetes.URL" && right.size.max < UNBOUNDED ? traversal(right.size.max) : 1 };
}

function equalities(): Overload[] {
  const isEqual = (a: Value, b: Value): boolean =>
    equalIfComparable(a, b) ?? fail('"==" cannot compare these values; use compareTo()');
  return [
    ...only({ beforeMinor: 32 }, [func("_==_", [A, A], BOOL, isEqual, COMPARISON)]),
    ...only({ fromMinor: 32 }, [func("_==_", [A, A], BOOL, isEqual, { ...COMPARISON, estimate: equalityEstimate })]),
    func("_!=_", [A, A], BOOL, (a, b) => equalIfComparable(a, b) !== true, COMPARISON),
  ];
}

function containers(): Overload[] {
  const item: CallCost = { estimate: () => ({ cost: 1, isItem: true }) };
  const search: CallCost = { actual: (_, list) => actualSize(list), estimate: (_, { size }) => ({ cost: size.max }) };
  return [
    signature("_[_]", [LIST, INT], A, item),
    signature("_[_]", [MAP, A], B, item),
    func("@in", [A, LIST], BOOL, (wanted, list) => includes(list, wanted), search),
    func("@in", [A, MAP], BOOL, (key, map) => map.get(key) !== undefined),
    ...[func, method].flatMap((define) => [
      define("size", [BYTES], INT, (bytes) => BigInt(bytes.length)),
      define("size", [LIST], INT, (list) => BigInt(list.length)),
      define("size", [MAP], INT, (map) => BigInt(map.keys().length)),
      define("size", [STRING], INT, (text) => BigInt(codePointCount(text))),
    ]),
  ];
}

/** Only a loop has its accumulator, so these two change it in place. */
function append(accumulator: List, items: List): List {
  (accumulator as Value[]).push(...items);
  return accumulator;
}

function insert(accumulator: CelMap, key: Value, value: Value): CelMap {
  countSteps(4);
  if (accumulator.get(key) !== undefined) fail("two entries have the same key");
  if (accumulator instanceof BuiltMap) accumulator.set(key, value);
  return accumulator;
}

export function operators(): Overload[] {
  return [
    signature("_?_:_", [BOOL, A, A], A),
    signature("@not_strictly_false", [BOOL], BOOL),
    func("!_", [BOOL], BOOL, (value) => !value),
    ...equalities(),
    ...arithmetic(),
    ...orderings(),
    ...containers(),
    func("@append", [LIST, LIST], LIST, append, { estimate: concatenated }),
    func("@insert", [MAP, A, B], MAP, insert),
    func("@insert", [MAP, MAP], MAP, (accumulator, entries) =>
      entries.keys().reduce<CelMap>((map, key) => insert(map, key, entries.get(key) ?? null), accumulator),
    ),
  ];
}
