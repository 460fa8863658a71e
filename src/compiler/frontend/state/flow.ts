// Control flow during symbolic execution, modelled with completions as in the ECMAScript specification.
import { where } from "../../ir/comprehensions";
import { ABSENT, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { not } from "../../ir/logic";
import { conditional } from "../../ir/values";
import type { Machine } from "./machine";
import { mergeStores, mergeValues } from "./merge";
import { Cell, type Store, type Value } from "./value";

/** The ways in which a statement can complete, as a decision tree of the tests that choose between them. */
export type Flow = Ending | Fork;

export interface Ending {
  readonly kind: "ending";
  readonly how: "normal" | "return" | "break" | "continue";
  readonly label?: string;
  /** The value of a `return`. */
  readonly value: Value;
  readonly store: Store;
}

interface Fork {
  readonly kind: "fork";
  readonly test: Expr;
  readonly whenTrue: Flow;
  readonly whenFalse: Flow;
  /** The serial number of the last cell that was allocated before the fork. */
  readonly lastCell: number;
}

type Selector = (ending: Ending) => boolean;

export const isNormal: Selector = ({ how }) => how === "normal";

export function ending(m: Machine, how: Ending["how"] = "normal", value: Value = ABSENT, label?: string): Ending {
  return { kind: "ending", how, value, label, store: m.store };
}

export function forkOf(test: Expr, whenTrue: Flow, whenFalse: Flow, lastCell: number): Flow {
  if (test.kind === "literal") return test.value === true ? whenTrue : whenFalse;
  const fork: Fork = { kind: "fork", test, whenTrue, whenFalse, lastCell };
  return endingsOf(fork).every(isNormal) ? (merged(fork, isNormal) ?? fork) : fork;
}

/** Executes both branches of a test, unless the path condition determines its outcome. */
export function fork(m: Machine, test: Expr, whenTrue: () => Flow, whenFalse: () => Flow): Flow {
  const outcome = m.facts.outcomeOf(test);
  if (outcome !== undefined) return outcome ? whenTrue() : whenFalse();
  const [before, lastCell] = [m.store, Cell.latest];
  const side = (assumed: Expr, run: () => Flow): Flow => {
    m.store = before;
    return m.under(where(assumed), run);
  };
  return forkOf(test, side(test, whenTrue), side(not(test), whenFalse), lastCell);
}

export function endingsOf(flow: Flow): Ending[] {
  return flow.kind === "ending" ? [flow] : [...endingsOf(flow.whenTrue), ...endingsOf(flow.whenFalse)];
}

/** The condition under which the flow ends in one of the selected completions. */
export function conditionOf(flow: Flow, selected: Selector): Expr {
  if (flow.kind === "ending") return literal(selected(flow));
  return conditional(flow.test, conditionOf(flow.whenTrue, selected), conditionOf(flow.whenFalse, selected));
}

/** The flow restricted to the selected completions. */
export function pruned(flow: Flow, selected: Selector): Flow | undefined {
  if (flow.kind === "ending") return selected(flow) ? flow : undefined;
  const [whenTrue, whenFalse] = [pruned(flow.whenTrue, selected), pruned(flow.whenFalse, selected)];
  return whenTrue && whenFalse ? { ...flow, whenTrue, whenFalse } : (whenTrue ?? whenFalse);
}

/** Merges the selected completions into one. */
export function merged(flow: Flow, selected: Selector): Ending | undefined {
  if (flow.kind === "ending") return selected(flow) ? flow : undefined;
  const [a, b] = [merged(flow.whenTrue, selected), merged(flow.whenFalse, selected)];
  if (!a || !b) return a ?? b;
  return {
    ...a,
    value: mergeValues(flow.test, a.value, b.value),
    store: mergeStores(flow.test, a.store, b.store, flow.lastCell),
  };
}

export function mapEndings(flow: Flow, transform: (ending: Ending) => Flow): Flow {
  if (flow.kind === "ending") return transform(flow);
  return forkOf(flow.test, mapEndings(flow.whenTrue, transform), mapEndings(flow.whenFalse, transform), flow.lastCell);
}

/** Turns the selected completions into normal ones, as a loop does with `break`. */
export function resumed(flow: Flow, selected: Selector): Flow {
  return mapEndings(flow, (end) => (selected(end) ? { ...end, how: "normal", label: undefined } : end));
}

/** Executes each step on the paths where all earlier steps completed normally. Each is compiled only once. */
export function sequence(m: Machine, steps: readonly (() => Flow)[]): Flow {
  for (const [index, step] of steps.entries()) {
    const flow = step();
    const normal = merged(flow, isNormal);
    const abrupt = pruned(flow, (end) => !isNormal(end));
    if (!normal) return flow;
    m.store = normal.store;
    if (!abrupt) continue;

    const [goesOn, lastCell] = [conditionOf(flow, isNormal), Cell.latest];
    const rest = m.under(where(goesOn), () => sequence(m, steps.slice(index + 1)));
    if (endingsOf(flow).filter(isNormal).length > 1) return forkOf(not(goesOn), abrupt, rest, lastCell);
    return mapEndings(flow, (end) => (isNormal(end) ? rest : end));
  }
  return ending(m);
}

/** The return value of a function body. Execution continues with the merged store of all its completions. */
export function resultOf(m: Machine, flow: Flow): Value {
  const all = merged(flow, () => true) ?? ending(m);
  m.store = all.store;
  return all.value;
}
