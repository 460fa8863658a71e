import type { Expr } from "../../../model/ir/expr";
import { CarriedVariable } from "./carried-variables";
import { staleEntry } from "../state/entry-aliases";
import { type Completion, completion, completionsOf, type Flow, withoutThrows } from "../state/control-flow";
import type { Machine } from "../state/symbolic-machine";
import { refuseAt, refuseUnless } from "../compile-error";
import { freeze, isData, snapshotIn } from "../state/snapshot";
import { type Cell, type Content, contentIn, type Store, type Value } from "../state/value";
import type ts from "typescript";
import { type Start, startOf } from "../exceptions/thrown";
import type { Remedy } from "../fallbacks";
import { descendsIntoInput, selfNestedIn } from "./growing-types";

/** Types reach a fixed point in a few passes, unless each iteration nests a value one level deeper. */
const MAX_PASSES = 16;
const USUAL_PASSES = 3;

const ENDLESS = "each step nests, or descends into, the value of the previous one";

/** The cells from outside a loop or a recursive function that it changes. Compiling its body finds them. */
export class LoopState {
  readonly before: Store;
  private readonly carried = new Map<Cell, CarriedVariable>();
  private readonly stale = new Map<Cell, Content>();
  private entry: Store;
  /** Counts the changes to what a pass assumes. */
  private changes = 0;
  private widened: CarriedVariable[] = [];

  constructor(
    private readonly m: Machine,
    private readonly site: ts.Node,
    readonly start: Start = startOf(m),
  ) {
    this.before = this.entry = start.store;
  }

  get variables(): CarriedVariable[] {
    return [...this.carried.values()];
  }

  /** The store at the start of an iteration, which holds a placeholder for each variable. */
  get entryStore(): Store {
    return this.entry;
  }

  /** Compiles the body until the variables and their types no longer change. */
  compileToFixedPoint(body: () => Flow): Flow {
    const { m } = this;
    const [undo, firstDiagnostic] = [m.checkpoint(), m.diagnostics.length];
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      undo();
      const { changes } = this;
      this.widened = [];
      const placeholders = this.variables.map(({ cell, placeholder }) => [cell, placeholder] as const);
      m.store = this.entry = new Map([...this.before, ...this.stale, ...placeholders]);
      // A throw ends the loop through its effect, so it need not count as an exit.
      const flow = withoutThrows(body()) ?? { ...completion(m), store: this.entry };
      for (const { store } of completionsOf(flow)) this.include(store);
      // More passes would only repeat an error, and in nested loops their numbers multiply.
      if (this.changes === changes || (pass > 0 && m.hasErrorsSince(firstDiagnostic))) return flow;
      if (pass >= USUAL_PASSES) this.refuseEndlessGrowth();
    }
    return refuseAt(this.site, "general-fold", ENDLESS);
  }

  private refuseEndlessGrowth(): void {
    const types = this.widened.map(({ stateType }) => stateType);
    const culprits = types.flatMap(selfNestedIn);
    const remedies: Remedy[] = types.some(descendsIntoInput) ? [["untyped recursion"]] : [];
    if (culprits.length + remedies.length > 0)
      refuseUnless({ culprits, remedies, node: this.site }, "general-fold", ENDLESS);
  }

  /** Widens the state, so that it can hold what a store has. */
  include(store: Store): void {
    for (const [cell, content] of store)
      if (cell.serial <= this.start.lastCell && content !== this.entry.get(cell)) this.carry(cell, store);
  }

  /** Asks for another pass, because something that this one assumed has changed. */
  repeatIf(hasChanged: boolean): void {
    if (hasChanged) this.changes++;
  }

  widen(carried: CarriedVariable, store: Store): void {
    if (!carried.widen(store)) return;
    this.widened.push(carried);
    this.repeatIf(true);
  }

  private carry(cell: Cell, after: Store): void {
    if (cell.isEntry) {
      this.repeatIf(!this.stale.has(cell));
      const content = contentIn(this.before, cell);
      if (!this.stale.has(cell))
        this.stale.set(
          cell,
          staleEntry(isData(this.before, content) ? snapshotIn(this.before, content) : { kind: "ref", cell }),
        );
      return;
    }
    const carried = this.carried.get(cell) ?? new CarriedVariable(cell, this.before);
    this.carried.set(cell, carried);
    this.widen(carried, after);
  }

  /** A store in which each variable has this state. */
  storeWith(stateOf: (carried: CarriedVariable) => Expr, others: Store = this.before): Store {
    const values = this.variables.map((carried) => [carried.cell, carried.valueOf(stateOf(carried))] as const);
    return new Map([...others, ...this.stale, ...values]);
  }

  /** A completion inside the loop, as the code after it sees it. `atExit` evaluates in the iteration that exits. */
  seenFromOutside(end: Completion, atExit: (expr: Expr) => Expr): Completion {
    const isOutside = end.value.kind === "ref" && end.value.cell.serial <= this.start.lastCell;
    const value: Value = isOutside ? end.value : atExit(snapshotIn(end.store, end.value));
    if (!isOutside) freeze(end.store, end.value);
    return { ...end, value, store: this.storeWith((carried) => atExit(carried.stateIn(end.store))) };
  }
}
