// The limits that make every policy end. Passing one fails the policy on every engine, and `catch` cannot prevent that.
import type { Span } from "../span";

/** For a `while`, `do` or `for` loop, and for a loop over an array that it changes. */
export const MAX_ITERATIONS = 10_000;

/** How many calls of a recursive function can be in progress at once. */
export const MAX_DEPTH = 256;

/** For a loop over a fixed list, and for all the calls of one recursion. An API server accepts no list this long. */
export const MAX_STEPS = 1_000_000;

/** Offsets into a source file. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** A place where the reference engine must enforce a limit or follow an exception, as the compiled policy does. */
export type Limit =
  | ExponentLimit
  | LoopLimit
  | RecursionLimit
  | IndexLimit
  | RecordLimit
  | LengthLimit
  | ExceptionSite
  | PatternLimit
  | PatternCreation;

export interface LoopLimit {
  /** Whether an iteration is counted before its test, after its test has passed, or when its item is taken. */
  readonly kind: "before test" | "after test" | "item";
  readonly span: Span;
  /** The loop with its labels. */
  readonly statement: Range;
  /** The loop's test, which is empty in `for (;;)`, or the array that it visits. */
  readonly subject: Range;
}

export interface RecursionLimit {
  readonly kind: "block" | "expression";
  /** The calls of all the functions with one id are counted together. */
  readonly id: string;
  readonly span: Span;
  readonly body: Range;
}

export interface ExceptionSite {
  readonly kind: "throw" | "catch" | "finally";
  readonly span: Span;
  /** The thrown expression, a `catch` from its parameter to its end, or a `finally` block. */
  readonly code: Range;
}

/** The right operand of a power, or of a BigInt's shift. A number must be an integer, and a BigInt small. */
export interface ExponentLimit {
  readonly kind: "exponent";
  readonly span: Span;
  readonly operand: Range;
}

/** An assignment to `holder.length`, which must not lengthen an array. */
export interface LengthLimit {
  readonly kind: "length";
  readonly span: Span;
  readonly holder: Range;
}

/** A use of a field of `holder`, which must not be an array, or a string if that has a method of this `name`. */
export interface RecordLimit {
  readonly kind: "record";
  readonly span: Span;
  readonly holder: Range;
  /** Undefined if the field is assigned or deleted. */
  readonly name?: string;
}

/** An assignment to `holder[index]`, which must not leave a hole in an array. */
export interface IndexLimit {
  readonly kind: "index";
  readonly span: Span;
  readonly holder: Range;
  readonly index: Range;
}

/** The arguments of a call that makes a pattern of a run-time string, whose syntax must be translatable. */
export interface PatternLimit {
  readonly kind: "pattern";
  readonly span: Span;
  readonly args: Range;
}

/**
 * An expression that creates a pattern. The `lastIndex` of a module's pattern must not outlive a request, and a negative
 * assertion must not match between the halves of a character.
 */
export interface PatternCreation {
  readonly kind: "last index" | "negative assertion";
  readonly span: Span;
  readonly pattern: Range;
}
