// The sizes on which the cost of a call depends: actual ones at run time, and ranges in an estimate.
import { countCharacters } from "../doubt";
import type { CelType } from "../types";
import { CelMap, codePointCount, isList, Optional, type Value } from "../values";

/** The server counts in 64 bits, and stays at the maximum. */
export const UNBOUNDED = 2 ** 64;

export interface Size {
  readonly min: number;
  readonly max: number;
}

export const UNKNOWN_SIZE: Size = { min: 0, max: UNBOUNDED };

/** The sizes of the keys and values in a list or map. */
export interface EntrySizes {
  readonly isList: boolean;
  readonly key: Size;
  readonly value: Size;
}

/** What the estimate knows of one operand of a call. */
export interface Operand {
  readonly type: CelType;
  readonly size: Size;
  /** The size of each item, if the operand is a list. */
  readonly itemSize: Size;
  readonly entries: EntrySizes | undefined;
  /** The value of an int literal. */
  readonly literal: number | undefined;
}

export interface CallEstimate {
  /** The most that the call itself can cost. */
  readonly cost: number;
  readonly size?: Size;
  readonly entries?: EntrySizes;
  /** Whether the result is an item of the first operand. */
  readonly isItem?: boolean;
}

/** Where a part is missing, the call costs 1. */
export interface CallCost {
  readonly actual?: (...operands: Value[]) => number;
  readonly estimate?: (...operands: Operand[]) => CallEstimate;
  /**
   * Kubernetes charges its functions by name. CEL charges its own by overload, and so charges only 1 if the static
   * types allow several.
   */
  readonly isByName?: boolean;
}

export function capped(count: number): number {
  return Math.min(count, UNBOUNDED);
}

export function exactly(size: number): Size {
  return { min: size, max: size };
}

export function sumOf(a: Size, b: Size): Size {
  return { min: capped(a.min + b.min), max: capped(a.max + b.max) };
}

export function productOf(a: Size, b: Size): Size {
  return { min: capped(a.min * b.min), max: capped(a.max * b.max) };
}

export function unionOf(a: Size, b: Size): Size {
  return { min: Math.min(a.min, b.min), max: Math.max(a.max, b.max) };
}

export function unionOfEntries(a: EntrySizes | undefined, b: EntrySizes | undefined): EntrySizes | undefined {
  return a && b && { isList: a.isList, key: unionOf(a.key, b.key), value: unionOf(a.value, b.value) };
}

export function actualSize(value: Value): number {
  if (typeof value === "string") {
    countCharacters(value.length);
    return codePointCount(value);
  }
  if (isList(value) || value instanceof Uint8Array) return value.length;
  if (value instanceof CelMap) return value.knownSize;
  return value instanceof Optional ? actualSize(value.value ?? null) : 1;
}

/** The cost of reading a string of this size once. */
export function traversal(size: number): number {
  return Math.ceil(size * 0.1);
}

/** The cost of reading the first operand `times` times. */
export function scanning(resultSize?: (operand: Size) => Size, times = 1): CallCost {
  return {
    actual: (text) => traversal(actualSize(text) * times),
    estimate: ({ size }) => ({ cost: traversal(size.max * times), size: resultSize?.(size) }),
  };
}

/** The cost of running a regular expression. */
export function matching(textSize: number, patternSize: number): number {
  return traversal(textSize + 1) * Math.ceil(patternSize * 0.25);
}

export function byName(cost: CallCost): CallCost {
  return { ...cost, isByName: true };
}

export const CREATION_COST = { list: 10, map: 30, message: 40 } as const;
