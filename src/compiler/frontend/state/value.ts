import type ts from "typescript";
import type { Expr } from "../../../model/ir/expr";
import { shared } from "../../ir/values";
import type { Refusal } from "../refusal";

/**
 * What the front end knows of a JavaScript value. It runs the policy symbolically: data that depends on the input is
 * an `Expr`, and everything else exists only while compiling.
 */
export type Value = Expr | Ref | Closure | Native | Regex | Poison | Choice<Value>;

/** An array, object, Set or Map that the policy made, and may therefore change. */
export interface Ref {
  readonly kind: "ref";
  readonly cell: Cell;
}

export interface Closure {
  readonly kind: "closure";
  readonly declaration: ts.FunctionLikeDeclaration;
  readonly scope: Scope;
}

/** A function or namespace that the compiler implements. */
export interface Native {
  readonly kind: "native";
  readonly name: string;
  readonly call?: (args: readonly Argument[], site: ts.Node) => Value;
  readonly construct?: (args: readonly Argument[], site: ts.Node) => Value;
  readonly member?: (name: string) => Value | undefined;
  /** What iterating over it gives. */
  readonly items?: readonly TupleItem[];
}

export interface Regex {
  readonly kind: "regex";
  readonly source: string;
  readonly flags: string;
  readonly node: ts.Node;
}

/** A value that must not be used. */
export interface Poison {
  readonly kind: "poison";
  readonly refusal: Refusal;
}

/** One of two values that cannot be merged into one expression. */
export interface Choice<Of> {
  readonly kind: "choice";
  readonly test: Expr;
  readonly whenTrue: Of;
  readonly whenFalse: Of;
  readonly name?: string;
}

/** An argument, or `...items` of an array whose length is not known. */
export type Argument = Value | { readonly kind: "spread"; readonly items: Expr };

/** An array whose items are known one by one. */
export interface Tuple {
  readonly kind: "tuple";
  readonly items: readonly TupleItem[];
  /** A match's `groups` and `index`. */
  readonly extras?: ReadonlyMap<string, Value>;
}

export interface TupleItem {
  readonly value: Value;
  /** The item is in the array only where this holds. */
  readonly guard?: Expr;
}

/** An object whose keys are known. */
export interface Struct {
  readonly kind: "struct";
  readonly fields: ReadonlyMap<string, Cell>;
}

/** A value that lives in a Map or record, and changes with it. */
export interface Entry {
  readonly kind: "entry";
  readonly owner: Cell;
  readonly key: Expr;
}

/** An entry as it was before a write that may have replaced it. */
export interface FormerEntry {
  readonly kind: "former";
  readonly value: Expr;
}

export type Content = Value | Tuple | Struct | Entry | FormerEntry | Choice<Content>;

let cellsMade = 0;

/** A variable, a field of a `Struct`, or what a `Ref` points to. */
export class Cell {
  /** Cells are numbered in the order made, which tells those inside a loop or call from those outside it. */
  readonly serial = ++cellsMade;
  /** It has been copied into other data, so it must stay as it is. */
  frozen = false;
  /** What it holds has been copied, or came from elsewhere, so the values inside it must stay as they are. */
  valuesFrozen = false;
  /** The cells that have held an `Entry` of this one. */
  readonly entries: Cell[] = [];
  isEntry = false;
  /** For an iterator, the collection that it reads as it goes. */
  viewOf?: Cell;

  constructor(
    readonly initial: Content,
    public name?: string,
  ) {}

  static get latest(): number {
    return cellsMade;
  }
}

/** What has been written to each cell since it was made. */
export type Store = ReadonlyMap<Cell, Content>;

export function contentIn(store: Store, cell: Cell): Content {
  return store.get(cell) ?? cell.initial;
}

/** Whether any cell up to `lastCell` has been written between two stores. */
export function changesOlderCells(before: Store, after: Store, lastCell: number): boolean {
  return [...after].some(([cell, content]) => cell.serial <= lastCell && before.get(cell) !== content);
}

export class Scope {
  private readonly cells = new Map<ts.Symbol, Cell>();

  constructor(private readonly parent?: Scope) {}

  get isTopLevel(): boolean {
    return this.parent === undefined;
  }

  declare(symbol: ts.Symbol, cell: Cell): void {
    this.cells.set(symbol, cell);
  }

  find(symbol: ts.Symbol): Cell | undefined {
    return this.cells.get(symbol) ?? this.parent?.find(symbol);
  }
}

export function isExpr(content: Content | Argument): content is Expr {
  return "type" in content;
}

/** Marks a value that is about to be used more than once. */
export function reusable(value: Value): Value {
  return isExpr(value) ? shared(value) : value;
}

/** The alternatives of a choice, or the thing itself. */
export function alternativesOf(content: Content): Exclude<Content, Choice<Content>>[] {
  return content.kind === "choice" ? [content.whenTrue, content.whenFalse].flatMap(alternativesOf) : [content];
}
