// Loop-carried variables: the variables and collections that one iteration mutates and the next one reads.
import type ts from "typescript";
import { call } from "../../ir/calls";
import { over } from "../../ir/comprehensions";
import { literal } from "../../../model/ir/constants";
import { type Expr, type ForClause, newVariable, type Variable } from "../../../model/ir/expr";
import { fold } from "../../ir/fold";
import { substitute } from "../../ir/rewrite";
import { mentions } from "../../../model/ir/traverse";
import { closedFields, isOnly, NEVER, objectsOf, sameType, type Type, union } from "../../../model/ir/types";
import { named, shared, variable } from "../../ir/values";
import type { Span } from "../../../model/span";
import { logOf } from "../state/key-order";
import { refuseUnless } from "../compile-error";
import { hasHiddenKeys } from "../state/handles";
import { freeze, freezeParts, snapshotIn } from "../state/snapshot";
import { type Cell, contentIn, type Store } from "../state/value";

/** How a value is represented as an accumulator. A Set, a Map and a growing record become their underlying list. */
interface Representation {
  readonly unwrap: (value: Expr) => Expr;
  readonly wrap: (state: Expr) => Expr;
}

const UNCHANGED: Representation = { unwrap: (value) => value, wrap: (state) => state };
const AS_SET: Representation = { unwrap: (set) => call("contents", set), wrap: (items) => call("asSet", items) };
const AS_MAP: Representation = { unwrap: (map) => call("contents", map), wrap: (log) => call("asMap", log) };
const AS_RECORD: Representation = { unwrap: logOf, wrap: (log) => call("fromEntries", log) };

function formFor(type: Type, isChangedInPlace: boolean): Representation {
  if (isOnly(type, "set")) return AS_SET;
  if (isOnly(type, "map")) return AS_MAP;
  if (!isOnly(type, "object") || closedFields(type)) return UNCHANGED;
  // A pointer or an instance is no record, even where the value can also be one.
  if (!isChangedInPlace && objectsOf(type).some(({ fields }) => hasHiddenKeys(fields))) return UNCHANGED;
  const grows = objectsOf(type).some(({ input, layers, rest }) => layers ?? (!input && rest.length > 0));
  return grows || isChangedInPlace ? AS_RECORD : UNCHANGED;
}

function valueIn(store: Store, cell: Cell): Expr {
  const content = contentIn(store, cell);
  const value = snapshotIn(store, content);
  if (content.kind === "tuple" || content.kind === "struct") freezeParts(store, cell);
  else freeze(store, content);
  return value;
}

export class CarriedVariable {
  readonly accumulator: Variable;
  private readonly start: Expr;
  private readonly isChangedInPlace: boolean;
  private form = UNCHANGED;
  private valueType: Type;
  stateType = NEVER;

  constructor(
    readonly cell: Cell,
    before: Store,
  ) {
    this.accumulator = newVariable(cell.name ?? "result");
    this.start = valueIn(before, cell);
    this.valueType = this.start.type;
    this.isChangedInPlace = contentIn(before, cell).kind === "struct";
  }

  /** Widens the type by the cell's value after an iteration. Returns whether the body must be compiled again. */
  widen(after: Store): boolean {
    const value = valueIn(after, this.cell);
    this.valueType = union(this.valueType, value.type);
    const form = formFor(this.valueType, this.isChangedInPlace);
    const known = form === this.form ? this.stateType : NEVER;
    this.form = form;
    this.stateType = union(known, this.initialState.type, form.unwrap(value).type);
    return !sameType(known, this.stateType);
  }

  /** The symbolic value of the cell at the start of an iteration. */
  get placeholder(): Expr {
    return this.form.wrap(variable(this.accumulator, this.stateType));
  }

  get initialState(): Expr {
    return this.form.unwrap(this.start);
  }

  stateIn(store: Store): Expr {
    return this.form.unwrap(valueIn(store, this.cell));
  }

  valueOf(state: Expr): Expr {
    return this.form.wrap(named(this.accumulator.name, state));
  }

  foldOver(clause: ForClause, step: Expr, span: Span): Expr {
    const [initial, type] = [this.initialState, this.stateType];
    return fold({ kind: "fold", clauses: [clause], accumulator: this.accumulator, initial, step, span, type });
  }
}

/** Expresses the value of each loop-carried variable, after some or all iterations, as a fold. */
export class LoopStates {
  constructor(
    private readonly loop: ForClause,
    private readonly steps: ReadonlyMap<CarriedVariable, Expr>,
    private readonly site: ts.Node,
    private readonly span: Span,
  ) {}

  /** The state after the first `count` iterations, or after all of them. */
  stateAfter(carried: CarriedVariable, count?: Expr, pending: readonly CarriedVariable[] = []): Expr {
    if (pending.includes(carried)) {
      const names = pending.map(({ accumulator }) => `\`${accumulator.name}\``).join(" and ");
      refuseUnless(
        { remedies: [["step by step", this.site]] },
        "general-fold",
        `${names} depend on each other across iterations`,
      );
    }
    const { item, index, source } = this.loop;
    const copy = over(count ? call("slice", shared(source), literal(0), count) : source, item.name, index.name);
    const step = this.steps.get(carried) ?? carried.placeholder;
    const values = new Map<Variable, Expr | Variable>([
      [item, copy.clause.item],
      [index, copy.clause.index],
    ]);
    for (const other of this.steps.keys()) {
      if (other === carried || !mentions(step, other.accumulator)) continue;
      values.set(
        other.accumulator,
        named(other.accumulator.name, this.stateAfter(other, copy.index, [...pending, carried])),
      );
    }
    return carried.foldOver(copy.clause, substitute(step, values), this.span);
  }

  /** The value of each accumulator at the start of iteration `index`. */
  statesAt(index: Expr): Map<Variable, Expr> {
    return new Map(
      [...this.steps.keys()].map((carried) => [
        carried.accumulator,
        named(carried.accumulator.name, this.stateAfter(carried, index)),
      ]),
    );
  }
}
