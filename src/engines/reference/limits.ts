import { MAX_BIGINT_SIZE } from "../../sdk/prelude/bigint";
import { MAX_DEPTH, MAX_STEPS } from "../../model/ir/limits";
import { hasHoles } from "./globals/arrays";
import { Exceptions } from "./exceptions";
import { Patterns } from "./patterns";

/** A recursive function that is running, named by its position in the source. */
interface Recursion {
  readonly id: string;
  readonly depth: number;
  readonly calls: { count: number };
}

/** Enforces on a policy's TypeScript the limits that its compiled forms have. `withLimits` inserts the calls. */
export class Limits {
  /** The error that ended the current run. It counts even if the policy has caught it. */
  fatal?: Error;
  readonly patterns: Patterns = new Patterns((reason) => this.abort(reason));
  readonly exceptions = new Exceptions();
  private recursions: readonly Recursion[] = [];
  private holders: unknown[] = [];

  reset(): void {
    this.holders = [];
    this.fatal = undefined;
    this.patterns.reset();
    this.exceptions.last = undefined;
    this.recursions = [];
  }

  /** Fails the policy at the line that made this call. */
  abort(reason: string): never {
    throw (this.fatal ??= new RangeError(reason));
  }

  /** Throws if `count` is over `limit`. It also throws after any failure, so that catching one cannot prolong a run. */
  allows(count: number, limit: number): true {
    return count <= limit && !this.fatal ? true : this.abort("a loop or a recursion has passed its limit");
  }

  /** Yields the items of an array, and calls `count` before it looks for each. */
  *counting(items: Iterable<unknown>, count: () => void): Iterable<unknown> {
    count();
    for (const item of items) {
      yield item;
      count();
    }
  }

  /** Remembers the object of an assignment for `index`, which is called next. */
  holder(object: unknown): unknown {
    this.holders.push(object);
    return object;
  }

  /** Checks the holder of a field that is changed, or that is read and is named like a method. */
  record(holder: unknown, name?: string): unknown {
    const hasMethod =
      name !== undefined &&
      (Array.isArray(holder) ? name in [] : typeof holder === "string" && name in String.prototype);
    return hasMethod || (name === undefined && Array.isArray(holder)) ? this.abort("this value has no fields") : holder;
  }

  index(key: unknown): unknown {
    const holder = this.holders.pop();
    if (!Array.isArray(holder)) return key;
    const isInside = typeof key === "number" && Number.isInteger(key) && key >= 0 && key <= holder.length;
    return isInside ? key : this.abort("an assignment would leave a hole in an array");
  }

  /** Stands in for the object of an assignment to `length`. */
  shortening(object: unknown): unknown {
    if (!Array.isArray(object)) return object;
    const set = (length: number): void => {
      if (!Number.isInteger(length) || length < 0 || length > object.length || hasHoles(object))
        this.abort("an assignment to length would leave a hole in an array");
      object.length = length;
    };
    return Object.defineProperty({}, "length", { get: () => object.length, set });
  }

  exponent(operand: unknown): unknown {
    const value = Number(operand);
    const isAllowed =
      typeof operand === "bigint" ? Math.abs(value) <= MAX_BIGINT_SIZE : Number.isInteger(value) || Number.isNaN(value);
    return isAllowed ? operand : this.abort("an exponent is a fraction, or too large for a BigInt");
  }

  /** Starts a call of a recursive function, and returns what `leave` needs. */
  enter(id: string): readonly Recursion[] {
    const outer = this.recursions;
    const at = outer.findIndex((recursion) => recursion.id === id);
    const { depth, calls } = outer[at] ?? { depth: 0, calls: { count: 0 } };
    this.allows(depth + 1, MAX_DEPTH);
    this.allows(++calls.count, MAX_STEPS);
    // The compiled policy counts an inner recursion afresh in each call of an outer one.
    this.recursions = [...(at < 0 ? outer : outer.slice(0, at)), { id, depth: depth + 1, calls }];
    return outer;
  }

  leave(outer: readonly Recursion[]): void {
    this.recursions = outer;
  }
}
