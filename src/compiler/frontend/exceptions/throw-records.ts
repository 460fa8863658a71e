import type ts from "typescript";
import { UNREACHABLE } from "../../../model/ir/constants";
import { type Expr, operand } from "../../../model/ir/expr";
import { exprKey, freeVariables } from "../../../model/ir/traverse";
import { CarriedVariable } from "../loops/carried-variables";
import { LoopState } from "../loops/loop-state";
import { StateRecord } from "../loops/state-record";
import { allocate } from "../state/heap";
import type { Machine } from "../state/symbolic-machine";
import { Cell, type Store } from "../state/value";
import type { Start, Throw, Thrown } from "./thrown";

/**
 * Turns throws into run-time data, for when it is not known until then which iteration of a loop throws. Each becomes a
 * record of its location, its value and the variables that have changed since `start`.
 */
export class ThrowRecords {
  private readonly location = new CarriedVariable(new Cell(UNREACHABLE, "location"), new Map());
  private readonly error = new CarriedVariable(new Cell(UNREACHABLE, "error"), new Map());
  private readonly changes: LoopState;
  /** The parts that are the same for every throw, which the records leave out. */
  private readonly fixed = new Map<CarriedVariable, Expr>();
  private readonly layout: StateRecord<CarriedVariable>;

  constructor(
    m: Machine,
    start: Start,
    private readonly throws: readonly Throw[],
    site: ts.Node,
  ) {
    this.changes = new LoopState(m, site, start);
    for (const one of throws) this.changes.include(one.thrown.store);
    const parts = [this.location, this.error, ...this.changes.variables];
    for (const part of parts) {
      for (const one of throws) part.widen(this.storeOf(one));
      const values = throws.map((one) => this.stateAt(one, part));
      const isFixed = new Set(values.map(exprKey)).size === 1 && freeVariables(operand(values, 0)).size === 0;
      if (isFixed) this.fixed.set(part, operand(values, 0));
    }
    this.layout = new StateRecord(parts.filter((part) => !this.fixed.has(part)));
  }

  recordOf(one: Throw): Expr {
    return this.layout.of((part) => this.stateAt(one, part));
  }

  /** The throw that a record stands for. */
  read(record: Expr): Pick<Thrown, "value" | "store" | "isNew"> & { readonly location: Expr } {
    const fields = this.layout.fieldsOf(record);
    const stateOf = (part: CarriedVariable): Expr =>
      this.fixed.get(part) ?? fields.get(part.accumulator) ?? UNREACHABLE;
    const error = this.error.valueOf(stateOf(this.error));
    const isNew = error.type.length > 0 && this.throws.every(({ thrown }) => thrown.isNew);
    const value = isNew ? allocate(error) : error;
    return { location: stateOf(this.location), value, isNew, store: this.changes.storeWith(stateOf) };
  }

  private storeOf({ value, thrown }: Throw): Store {
    return new Map(thrown.store).set(this.location.cell, value).set(this.error.cell, thrown.value);
  }

  private stateAt(one: Throw, part: CarriedVariable): Expr {
    const state = part.stateIn(this.storeOf(one));
    return one.thrown.resolve?.(state) ?? state;
  }
}
