// Packs loop-carried variables into the record that an unfold passes from step to step.
import { record } from "../../../model/ir/constants";
import { type Expr, newVariable, unnamed, type Variable } from "../../../model/ir/expr";
import { exprKey, freeVariables } from "../../../model/ir/traverse";
import { arrayOf, recordOf, type Type } from "../../../model/ir/types";
import { unconditionalParts } from "../../ir/unconditional-parts";
import { ownField } from "../../ir/unfold";
import { isData, snapshotIn } from "../state/snapshot";
import { contentIn, type Environment, type Store } from "../state/value";
import { type Iteration, over } from "../../ir/comprehensions";
import { conditional, named, variable } from "../../ir/values";

/** A loop over states, whose source can be built only once its body is compiled. */
export function overUnknownList(itemName: string): Iteration {
  return over(variable(newVariable("states"), arrayOf(recordOf([]))), itemName);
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

  /** Like `of`, but fields that all choose by the same test become a choice between records, as in the source. */
  byCases(valueOf: (slot: Of) => Expr): Expr {
    const values = new Map([...this.slots.values()].map((slot) => [slot, unnamed(valueOf(slot))]));
    const [first, ...others] = [...values.values()].filter((value) => value.kind === "conditional");
    if (!first || others.length === 0 || others.some(({ test }) => exprKey(test) !== exprKey(first.test)))
      return this.of(valueOf);
    const side = (branch: "whenTrue" | "whenFalse"): Expr =>
      this.byCases((slot) => {
        const value = values.get(slot);
        return value?.kind === "conditional" ? value[branch] : valueOf(slot);
      });
    return conditional(first.test, side("whenTrue"), side("whenFalse"));
  }

  /** Each slot's field in a record of this type. */
  fieldsOf(holder: Expr): Map<Variable, Expr> {
    return new Map([...this.slots].map(([key, { accumulator }]) => [accumulator, ownField(holder, key)]));
  }
}

/** The values that exist before a loop starts: those of the variables in scope, and `others`. */
export function invariantsIn(env: Environment, store: Store, others: readonly Expr[] = []): Expr[] {
  const ofVariables = env.localCells().flatMap((cell) => {
    const content = contentIn(store, cell);
    return isData(store, content) ? computedPartsOf(snapshotIn(store, content), cell.name) : [];
  });
  return [...ofVariables, ...others.flatMap((value) => computedPartsOf(value))];
}

function computedPartsOf(value: Expr, name = ""): Expr[] {
  // What depends only on the input is computed once anyway.
  return [...unconditionalParts(value).values()].flatMap((part) =>
    part.kind === "named" && freeVariables(part).size > 0 ? named(name, part) : [],
  );
}
