// Control flow during symbolic execution, modelled with completions as in the ECMAScript specification.
import { where } from "../../ir/comprehensions";
import { ABSENT, literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import { not } from "../../ir/logic";
import { conditional } from "../../ir/values";
import type { Machine } from "./symbolic-machine";
import { mergeStores, mergeValues } from "./merge";
import { Cell, type Store, type Value } from "./value";

/** The ways in which a statement can complete, as a decision tree of the tests that choose between them. */
export type Flow = Completion | Fork;

export interface Completion {
  readonly kind: "completion";
  /** A throw is also recorded as a failure. Its completion only keeps the code after it from being compiled. */
  readonly how: "normal" | "return" | "break" | "continue" | "throw";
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

type Selector = (completion: Completion) => boolean;

export const isNormal: Selector = ({ how }) => how === "normal";

export function completion(
  m: Machine,
  how: Completion["how"] = "normal",
  value: Value = ABSENT,
  label?: string,
): Completion {
  return { kind: "completion", how, value, label, store: m.store };
}

export function forkOf(test: Expr, whenTrue: Flow, whenFalse: Flow, lastCell: number): Flow {
  if (test.kind === "literal") return test.value === true ? whenTrue : whenFalse;
  const fork: Fork = { kind: "fork", test, whenTrue, whenFalse, lastCell };
  return completionsOf(fork).every(isNormal) ? (mergeCompletions(fork, isNormal) ?? fork) : fork;
}

/** Executes both branches of a test, unless the path condition determines its outcome. */
export function fork(m: Machine, test: Expr, whenTrue: () => Flow, whenFalse: () => Flow): Flow {
  const outcome = m.facts.outcomeOf(test);
  if (outcome !== undefined) return outcome ? whenTrue() : whenFalse();
  const [before, lastCell] = [m.store, Cell.latest];
  const side = (assumed: Expr, run: () => Flow): Flow => {
    m.store = before;
    return m.guardedBy(where(assumed), run);
  };
  return forkOf(test, side(test, whenTrue), side(not(test), whenFalse), lastCell);
}

export function completionsOf(flow: Flow): Completion[] {
  return flow.kind === "completion" ? [flow] : [...completionsOf(flow.whenTrue), ...completionsOf(flow.whenFalse)];
}

/** The condition under which the flow ends in one of the selected completions. */
export function conditionOf(flow: Flow, selected: Selector): Expr {
  if (flow.kind === "completion") return literal(selected(flow));
  return conditional(flow.test, conditionOf(flow.whenTrue, selected), conditionOf(flow.whenFalse, selected));
}

/** The flow restricted to the selected completions. */
export function pruned(flow: Flow, selected: Selector): Flow | undefined {
  if (flow.kind === "completion") return selected(flow) ? flow : undefined;
  const [whenTrue, whenFalse] = [pruned(flow.whenTrue, selected), pruned(flow.whenFalse, selected)];
  return whenTrue && whenFalse ? { ...flow, whenTrue, whenFalse } : (whenTrue ?? whenFalse);
}

export function withoutThrows(flow: Flow): Flow | undefined {
  return pruned(flow, ({ how }) => how !== "throw");
}

/** The same ways to complete, after other code has run and left this store. */
export function continuedWith(flow: Flow, store: Store): Flow {
  if (flow.kind === "completion") return { ...flow, store };
  return forkOf(flow.test, continuedWith(flow.whenTrue, store), continuedWith(flow.whenFalse, store), Cell.latest);
}

/** Merges the selected completions into one. */
export function mergeCompletions(flow: Flow, selected: Selector): Completion | undefined {
  if (flow.kind === "completion") return selected(flow) ? flow : undefined;
  const [a, b] = [mergeCompletions(flow.whenTrue, selected), mergeCompletions(flow.whenFalse, selected)];
  if (!a || !b) return a ?? b;
  return {
    ...a,
    value: mergeValues(flow.test, a.value, b.value),
    store: mergeStores(flow.test, a.store, b.store, flow.lastCell),
  };
}

export function mapCompletions(flow: Flow, transform: (completion: Completion) => Flow): Flow {
  if (flow.kind === "completion") return transform(flow);
  const [whenTrue, whenFalse] = [mapCompletions(flow.whenTrue, transform), mapCompletions(flow.whenFalse, transform)];
  return forkOf(flow.test, whenTrue, whenFalse, flow.lastCell);
}

/** Turns the selected completions into normal ones, as a loop does with `break`. */
export function resumed(flow: Flow, selected: Selector): Flow {
  return mapCompletions(flow, (end) => (selected(end) ? { ...end, how: "normal", label: undefined } : end));
}

/** Executes each step on the paths where all earlier steps completed normally. Each is compiled only once. */
export function sequence(m: Machine, steps: readonly (() => Flow)[]): Flow {
  for (const [index, step] of steps.entries()) {
    const flow = step();
    const normal = mergeCompletions(flow, isNormal);
    const abrupt = pruned(flow, (end) => !isNormal(end));
    if (!normal) return flow;
    m.store = normal.store;
    if (!abrupt) continue;

    const [continues, lastCell] = [conditionOf(flow, isNormal), Cell.latest];
    const rest = m.guardedBy(where(continues), () => sequence(m, steps.slice(index + 1)));
    if (completionsOf(flow).filter(isNormal).length > 1) return forkOf(not(continues), abrupt, rest, lastCell);
    return mapCompletions(flow, (end) => (isNormal(end) ? rest : end));
  }
  return completion(m);
}

/** The return value of a function body. Execution continues with the merged store of all its completions. */
export function resultOf(m: Machine, flow: Flow): Value {
  const all = mergeCompletions(withoutThrows(flow) ?? flow, () => true) ?? completion(m);
  m.store = all.store;
  return all.value;
}
