import ts from "typescript";
import { ABSENT, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { call } from "../../ir/calls";
import { otherwise } from "../../ir/values";
import { toIndex, toNumber, toString } from "../expressions/conversions";
import { invoke, parameterNames } from "../expressions/functions";
import { allocate, asItem, copyOf, peek } from "../state/heap";
import type { Loop } from "../loops";
import type { Machine } from "../state/symbolic-machine";
import { refuse } from "../compile-error";
import { cellsBehind, listOf, sequenceOf } from "../loops/sequences";
import type { Argument, Value } from "../state/value";
import { collectionIterator } from "../iterators/list-iterator";

/** A JavaScript builtin. Its row in the reference page and its tests on every engine are generated from this. */
export type Builtin = {
  /**
   * Expressions that use it, over the strings `s` and `t`, the integers `n` and `k`, the number `x`, the arrays
   * `words` and `counts`, and the record `labels`.
   */
  readonly samples: readonly string[];
  /** Any restriction, or any difference from JavaScript. */
  readonly note?: string;
} & (
  | {
      readonly lower: (use: BuiltinUse) => Value;
      /** A call with more arguments than this is a compile error. */
      readonly maxArguments?: number;
    }
  | { readonly property: (m: Machine, receiver: Value) => Value }
);

export type Builtins = Readonly<Record<string, Builtin>>;

const CONSUMERS = ["Array.from", "Object.fromEntries", "Set", "Map"];

/** One call of a builtin, with accessors that convert its receiver and arguments. */
export class BuiltinUse {
  constructor(
    readonly m: Machine,
    readonly receiver: Value,
    readonly args: readonly Argument[],
    readonly site: ts.Node,
  ) {}

  get isMethod(): boolean {
    return this.receiver !== ABSENT;
  }

  /** The receiver, for a use that retains no part of it. */
  get self(): Expr {
    return peek(this.m, this.receiver);
  }

  /** The receiver, for a use that retains its items. */
  get copy(): Expr {
    return copyOf(this.m, this.receiver);
  }

  has(index: number): boolean {
    if (this.followsSpread(index))
      refuse("unsupported-syntax", "this spread argument has an unknown length", "pass each argument separately");
    return index < this.args.length;
  }

  private followsSpread(index: number): boolean {
    return this.args.slice(0, index + 1).some(({ kind }) => kind === "spread");
  }

  value(index: number): Value {
    return this.has(index) ? (this.args[index] as Value) : ABSENT;
  }

  expr(index: number, fallback: Expr = ABSENT): Expr {
    return otherwise(peek(this.m, this.value(index)), fallback);
  }

  /** An argument that is compared or stored by identity, so that a pointer must remain a pointer. */
  item(index: number): Expr {
    return asItem(this.m, this.value(index));
  }

  string(index: number, fallback?: Expr): Expr {
    return toString(this.m, this.expr(index, fallback), this.site);
  }

  /** A missing argument and undefined both give NaN, so this one may come from a spread of unknown length. */
  number(index: number): Expr {
    const { m, args } = this;
    const value = this.followsSpread(index) ? call("item", listOf(m, args), literal(index)) : this.expr(index);
    return toNumber(m, value, this.site);
  }

  position(index: number, fallback?: Expr): Expr {
    return toIndex(this.m, this.expr(index, fallback), this.site);
  }

  /** Calls the argument at `index`. */
  callback(index: number, ...args: readonly Value[]): Value {
    return invoke(this.m, this.value(index), args, this.site);
  }

  /** Calls the first argument, with the second as its `this`. */
  visit(...args: readonly Value[]): Value {
    return invoke(this.m, this.value(0), args, this.site, this.value(1));
  }

  /** An iterator over a list. Where it is consumed at once, it compiles to the list itself. */
  iterator(items: Expr): Value {
    const { parent } = this.site;
    const consumer = ts.isCallExpression(parent) || ts.isNewExpression(parent) ? parent.expression.getText() : "";
    const isDestructured = ts.isVariableDeclaration(parent) && ts.isArrayBindingPattern(parent.name);
    const isConsumed = ts.isForOfStatement(parent) || ts.isSpreadElement(parent) || CONSUMERS.includes(consumer);
    if (!isConsumed && !isDestructured) return collectionIterator(this.m, this.receiver, items);
    const ref = allocate(items);
    ref.cell.viewOf = cellsBehind(this.m, this.receiver);
    return ref;
  }

  /** A loop over the receiver. The callback's parameters, from index `firstName` on, name the loop variables. */
  loop(firstName = 0): Loop {
    return {
      over: sequenceOf(this.m, this.receiver, this.site),
      site: this.site,
      names: parameterNames(this.value(0)).slice(firstName),
    };
  }
}
