// A loop that no comprehension can express. An unfold lists the state at the start of each iteration, so the loop's
// effects are those of a `for` over that list, and the code after the loop sees how its last iteration exits.
import type ts from "typescript";
import { call } from "../../ir/calls";
import { ABSENT, literal } from "../../../model/ir/constants";
import { type Expr, newVariable } from "../../../model/ir/expr";
import { and, not } from "../../ir/logic";
import { substitution } from "../../ir/rewrite";
import { mentions } from "../../../model/ir/traverse";
import { INTEGER } from "../../../model/ir/types";
import { lastOf, ownField, unfold } from "../../ir/unfold";
import { conditional, named, variable } from "../../ir/values";
import { completion, conditionOf, type Flow, forkOf, isNormal, mergeCompletions, pruned } from "../state/control-flow";
import { anyHappens } from "../state/execution-order";
import { refuseAt } from "../compile-error";
import { LoopState } from "./loop-state";
import { clausesFor, invariantsIn, overUnknownList, type Slot, StateRecord } from "./state-record";
import type { Machine } from "../state/symbolic-machine";
import { Cell } from "../state/value";

export interface GeneralLoop {
  readonly site: ts.Node;
  /** The policy fails if the loop goes round more often than this. */
  readonly limit: number;
  /** Compiles an iteration, given its number. A normal completion goes round again, and any other exits. */
  readonly step: (index: Expr) => Flow;
  /** Values that the steps use, which are in no variable. */
  readonly operands?: readonly Expr[];
}

interface Field extends Slot {
  readonly first: Expr;
  readonly next: Expr;
}

export function generalLoop(m: Machine, loop: GeneralLoop): Flow {
  return m.isLoading ? executed(m, loop) : compiled(m, loop);
}

/** Runs a loop on constants at compile time. */
function executed(m: Machine, { site, step, limit }: GeneralLoop): Flow {
  for (let index = 0; index <= limit; index++) {
    const flow = step(literal(index));
    if (flow.kind !== "completion") break;
    if (!isNormal(flow)) return flow;
    m.store = flow.store;
  }
  return refuseAt(site, "unbounded-loop", "the compiler cannot follow this top-level loop to its end");
}

function compiled(m: Machine, { site, limit, step, operands }: GeneralLoop): Flow {
  const [depth, firstEffect] = [m.path.length, m.effects.length];
  const { clause, index } = overUnknownList("state");
  const state = new LoopState(m, site);
  const flow = state.compileToFixedPoint(() => m.guardedBy(clause, () => step(index)));

  const failures = m.effects.slice(firstEffect).filter(({ kind }) => kind === "fail");
  const continues = and(not(anyHappens(failures, depth + 1)), conditionOf(flow, isNormal));
  const after = mergeCompletions(flow, isNormal)?.store ?? state.entryStore;
  const fields: Field[] = state.variables.map((carried) => ({
    accumulator: carried.accumulator,
    stateType: carried.stateType,
    first: carried.initialState,
    next: carried.stateIn(after),
  }));
  const name = `${fields.find(({ accumulator }) => accumulator.name !== "heap")?.accumulator.name ?? "main"} loop`;
  if (fields.length === 0 || [continues, ...fields.map(({ next }) => next)].some((one) => mentions(one, clause.index)))
    fields.push({
      accumulator: clause.index,
      stateType: INTEGER,
      first: literal(0),
      next: call("add", index, literal(1)),
    });

  const layout = new StateRecord(fields);
  const [current, initial] = [newVariable("state"), layout.of(({ first }) => first)];
  const nextState = conditional(
    continues,
    layout.of(({ next }) => next),
    ABSENT,
  );
  const next = substitution(layout.fieldsOf(variable(current, layout.type)))(nextState);
  const invariants = invariantsIn(m.env, state.before, operands);
  const span = m.spanOf(site);
  const run = named(name, unfold({ name, state: current, initial, next, limit, span }, layout.type, invariants));
  const states = ownField(run, "states");

  const ofItem = layout.fieldsOf(variable(clause.item, layout.type));
  ofItem.delete(clause.index);
  m.rewriteEffects(firstEffect, substitution(ofItem));
  m.effects = m.effects.map((effect, at) =>
    at < firstEffect
      ? effect
      : { ...effect, path: effect.path.toSpliced(depth, 1, ...clausesFor(effect, { ...clause, source: states })) },
  );
  m.store = state.before;
  m.abortIf(not(ownField(run, "hasEnded")), site);

  const lastIndex = call("subtract", call("length", states), literal(1));
  const atExit = substitution(
    new Map([[clause.index, lastIndex], ...layout.fieldsOf(named(`${name} end`, lastOf(states)))]),
  );
  const leave = (exit: Flow): Flow =>
    exit.kind === "completion"
      ? state.seenFromOutside(exit, atExit)
      : forkOf(atExit(exit.test), leave(exit.whenTrue), leave(exit.whenFalse), Cell.latest);
  const exits = pruned(flow, (end) => !isNormal(end));
  return exits ? leave(exits) : completion(m, "break");
}
