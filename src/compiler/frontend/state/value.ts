import type ts from "typescript";
import type { Expr } from "../../../model/ir/expr";
import { shared } from "../../ir/values";
import type { CompileError } from "../compile-error";
import { exprKey } from "../../../model/ir/traverse";
import type { Iterate } from "../iterators";

/**
 * A symbolic JavaScript value. Data that can depend on the input is an `Expr`. The other kinds of value exist only at
 * compile time.
 */
export type Value = Expr | Ref | Closure | Native | Regex | Poison | Choice<Value>;

/** A reference to an array, object, Set or Map that the policy created, and may therefore mutate. */
export interface Ref {
  readonly kind: "ref";
  readonly cell: Cell;
}

export interface Closure {
  readonly kind: "closure";
  readonly declaration: ts.FunctionLikeDeclaration;
  readonly env: Environment;
}

/** What a handle can stand for, apart from data. */
export type Code = Closure | Regex | Native;

/** A function or namespace that the compiler implements. */
export interface Native {
  readonly kind: "native";
  readonly name: string;
  /** True if its name identifies it, as for `Math.min` or `cluster`. */
  readonly isUnique?: boolean;
  readonly call?: (args: readonly Argument[], site: ts.Node) => Value;
  readonly construct?: (args: readonly Argument[], site: ts.Node) => Value;
  readonly member?: (name: string) => Value | undefined;
  /** The items that iterating over it yields. */
  readonly items?: readonly TupleItem[];
  /** The policy's values that it holds on to. */
  readonly captures?: readonly Value[];
  /** For an iterator, runs a consumer on its remaining items. */
  readonly iterate?: Iterate;
}

export interface Regex {
  readonly kind: "regex";
  /** A literal, unless the pattern is known only at run time. */
  readonly source: Expr;
  readonly flags: string;
  readonly node: ts.Node;
  /** With the g or y flag, the variable that holds `lastIndex`, or a pointer to it. */
  readonly lastIndex?: Cell | Expr;
}

/** A value whose use is a compile error. */
export interface Poison {
  readonly kind: "poison";
  readonly error: CompileError;
}

/** One of two values that cannot be merged into one expression. */
export interface Choice<Of> {
  readonly kind: "choice";
  readonly test: Expr;
  readonly whenTrue: Of;
  readonly whenFalse: Of;
  readonly name?: string;
}

/** An argument, or `...items` for an array of unknown length. */
export type Argument = Value | { readonly kind: "spread"; readonly items: Expr };

/** An array whose items are individually known at compile time. */
export interface Tuple {
  readonly kind: "tuple";
  readonly items: readonly TupleItem[];
  /** The `groups` and `index` properties of a regular expression match. */
  readonly extras?: ReadonlyMap<string, Value>;
}

export interface TupleItem {
  readonly value: Value;
  /** The condition under which the array contains this item. */
  readonly guard?: Expr;
}

/** An object whose keys are known at compile time. */
export interface Struct {
  readonly kind: "struct";
  readonly fields: ReadonlyMap<string, Cell>;
}

/** An alias of a value inside a Map or record. Mutating it updates the container. */
export interface Entry {
  readonly kind: "entry";
  readonly owner: Cell;
  readonly key: Expr;
}

/** The value that an entry had before a write that may have replaced it. */
export interface FormerEntry {
  readonly kind: "former";
  readonly value: Expr;
}

export type Content = Value | Tuple | Struct | Entry | FormerEntry | Choice<Content>;

let cellCount = 0;

/** A location in the store: a variable, a field of a `Struct`, or the target of a `Ref`. */
export class Cell {
  /** The allocation order, which distinguishes cells created inside a loop or call from those outside it. */
  readonly serial = ++cellCount;
  /** The store at the time that the value was first copied into other data. */
  copiedIn?: Store;
  /** The symbol of a variable that a stored function has a copy of, and which therefore must not be assigned. */
  capturedAs?: ts.Symbol;
  /** True for a temporary view of an object in a region. */
  isInRegion = false;
  /** True if the values inside it were copied or came from elsewhere, and so must not be mutated. */
  valuesFrozen = false;
  /** The cells that have held an `Entry` of this container. */
  readonly entries: Cell[] = [];
  isEntry = false;
  /** For an iterator, the cells of the collection that it iterates over. */
  viewOf?: readonly Cell[];

  constructor(
    readonly initial: Content,
    public name?: string,
  ) {}

  /** A value that has been copied must not be mutated. */
  get frozen(): boolean {
    return this.copiedIn !== undefined;
  }

  static get latest(): number {
    return cellCount;
  }
}

/** The current content of each cell that has been written since its allocation. */
export type Store = ReadonlyMap<Cell, Content>;

export function contentIn(store: Store, cell: Cell): Content {
  return store.get(cell) ?? cell.initial;
}

/** Whether the two stores differ in any cell whose serial number is at most `lastCell`. */
export function writesOlderCells(before: Store, after: Store, lastCell: number): boolean {
  return [...after].some(([cell, content]) => cell.serial <= lastCell && before.get(cell) !== content);
}

export class Environment {
  readonly cells = new Map<ts.Symbol, Cell>();
  readonly serial = ++cellCount;

  constructor(private readonly parent?: Environment) {}

  get isTopLevel(): boolean {
    return this.parent === undefined;
  }

  declare(symbol: ts.Symbol, cell: Cell): void {
    this.cells.set(symbol, cell);
  }

  /** The innermost enclosing environment that is older than the cell with this serial number. */
  createdBefore(serial: number): Environment {
    return this.serial < serial || !this.parent ? this : this.parent.createdBefore(serial);
  }

  /** The variables that are in scope, apart from those of modules. */
  localCells(): Cell[] {
    return this.parent ? [...this.parent.localCells(), ...this.cells.values()] : [];
  }

  find(symbol: ts.Symbol): Cell | undefined {
    return this.cells.get(symbol) ?? this.parent?.find(symbol);
  }
}

export function isExpr(content: Content | Argument): content is Expr {
  return "type" in content;
}

/** Whether two values are certain to be the same. */
export function isSameValue(a: Value, b: Value): boolean {
  if (isExpr(a) && isExpr(b)) return exprKey(a) === exprKey(b);
  if (a.kind === "closure" && b.kind === "closure") return a.declaration === b.declaration && a.env === b.env;
  if (a.kind === "native" && b.kind === "native" && a.isUnique && b.isUnique) return a.name === b.name;
  if (a.kind === "regex" && b.kind === "regex")
    return a.node === b.node && isSameValue(a.source, b.source) && a.flags === b.flags && a.lastIndex === b.lastIndex;
  return a === b || (a.kind === "ref" && b.kind === "ref" && a.cell === b.cell);
}

/** Binds a value that will be used more than once, so that it is computed only once. */
export function reusable(value: Value): Value {
  return isExpr(value) ? shared(value) : value;
}

/** The alternatives of a choice. Any other content is its own only alternative. */
export function alternativesOf(content: Content): Exclude<Content, Choice<Content>>[] {
  return content.kind === "choice" ? [content.whenTrue, content.whenFalse].flatMap(alternativesOf) : [content];
}
