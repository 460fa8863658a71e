// Packs loop-carried variables into the record that an unfold passes from step to step.
import { literal, record } from "../../../model/ir/constants";
import { type Clause, type Expr, type ForClause, newVariable, type Variable } from "../../../model/ir/expr";
import type { Effect } from "../../../model/ir/program";
import { call } from "../../ir/calls";
import { equals } from "../../ir/logic";
import { freeVariables } from "../../../model/ir/traverse";
import { arrayOf, INTEGER, recordOf, type Type } from "../../../model/ir/types";
import { ownField } from "../../ir/unfold";
import { isData, snapshotIn } from "../state/snapshot";
import { contentIn, type Environment, type Store } from "../state/value";
import { type Iteration, over, where } from "../../ir/comprehensions";
import { variable } from "../../ir/values";

/** A loop over states, whose source can be built only once its body is compiled. */
export function overUnknownList(itemName: string): Iteration {
  return over(variable(newVariable("states"), arrayOf(recordOf([]))), itemName);
}

/** The clauses that visit the states in which an effect can happen. A failure ends the loop, so it is in the last. */
export function clausesFor({ kind }: Effect, loop: ForClause): Clause[] {
  const isLast = equals(call("add", variable(loop.index, INTEGER), literal(1)), call("length", loop.source));
  return kind === "fail" ? [loop, where(isLast)] : [loop];
}

/** A variable that stands for one field of the record. */
export interface Slot {
  readonly accumulator: Variable;
  readonly stateType: Type;
}

export class StateRecord<Of extends Slot> {
  private readonly slots = new Map<string, Of>();

  constructor(slots: readonly Of[]) {
    for (const slot of slots) {
      let key = slot.accumulator.name;
      for (let count = 2; this.slots.has(key); count++) key = `${slot.accumulator.name}${count}`;
      this.slots.set(key, slot);
    }
  }

  get type(): Type {
    return this.of(({ accumulator, stateType }) => variable(accumulator, stateType)).type;
  }

  of(valueOf: (slot: Of) => Expr): Expr {
    return record([...this.slots].map(([key, slot]) => [key, valueOf(slot)]));
  }

  /** Each slot's field in a record of this type. */
  fieldsOf(holder: Expr): Map<Variable, Expr> {
    return new Map([...this.slots].map(([key, { accumulator }]) => [accumulator, ownField(holder, key)]));
  }
}

/** The values that exist before a loop starts: those of the variables in scope, and `others`. */
export function invariantsIn(env: Environment, store: Store, others: readonly Expr[] = []): Expr[] {
  const contents = env.localCells().map((cell) => contentIn(store, cell));
  const values = [...contents.filter((one) => isData(store, one)).map((one) => snapshotIn(store, one)), ...others];
  // What depends only on the input is computed once anyway.
  return values.filter((value) => value.kind === "named" && freeVariables(value).size > 0);
}
