// A loop that no comprehension can express. An unfold lists the state at the start of each iteration, so the loop's
// effects are those of a `for` over that list, and the code after the loop sees how its last iteration exits.
import type ts from "typescript";
import { call } from "../../ir/calls";
import { ABSENT, literal } from "../../../model/ir/constants";
import { type Expr, newVariable } from "../../../model/ir/expr";
import { not } from "../../ir/logic";
import { substitution } from "../../ir/rewrite";
import { mentions } from "../../../model/ir/traverse";
import { INTEGER } from "../../../model/ir/types";
import { lastOf, ownField, unfold } from "../../ir/unfold";
import { conditional, named, variable } from "../../ir/values";
import { completion, conditionOf, type Flow, forkOf, isNormal, mergeCompletions, pruned } from "../state/control-flow";
import { firstDefined, firstValue, unlessStopped } from "../state/execution-order";
import { refuseUnless } from "../compile-error";
import { computedOnce } from "./computed-once";
import { LoopFailures } from "./loop-failures";
import { LoopState } from "./loop-state";
import { invariantsIn, overUnknownList, type Slot, StateRecord } from "./state-record";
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
  const message = "the compiler cannot follow this top-level loop to its end";
  return refuseUnless({ remedies: [["unrolled modules"]], node: site }, "unbounded-loop", message);
}

function compiled(m: Machine, { site, limit, step, operands }: GeneralLoop): Flow {
  // As a function, the loop would be run once for its result and again for its effects.
  m.inlineCallers();
  const [depth, firstEffect] = [m.path.length, m.effects.length];
  const { clause, index } = overUnknownList("state");
  const state = new LoopState(m, site);
  const flow = state.compileToFixedPoint(() => m.guardedBy(clause, () => step(index)));

  const effects = m.effects.splice(firstEffect);
  const stops = effects.filter(({ kind }) => kind === "fail");
  const failures = new LoopFailures(m, state.start, stops, site);
  const failure = firstValue(
    stops.map((stop) => failures.occurrenceOf(stop)),
    depth + 1,
  );
  const continues = conditionOf(flow, isNormal);
  const after = mergeCompletions(flow, isNormal)?.store ?? state.entryStore;
  const fields: Field[] = state.variables.map((carried) => ({
    accumulator: carried.accumulator,
    stateType: carried.stateType,
    first: carried.initialState,
    next: carried.stateIn(after),
  }));
  const name = `${fields.find(({ accumulator }) => accumulator.name !== "heap")?.accumulator.name ?? "main"} loop`;
  if (
    fields.length === 0 ||
    [failure, continues, ...fields.map(({ next }) => next)].some((one) => mentions(one, clause.index))
  )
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
    layout.byCases(({ next }) => next),
    ABSENT,
  );
  const next = substitution(layout.fieldsOf(variable(current, layout.type)))(firstDefined(failure, nextState));
  const invariants = invariantsIn(m.env, state.before, operands);
  const span = m.spanOf(site);
  const types = { state: layout.type, failure: failures.type };
  const run = computedOnce(m, name, unfold({ name, state: current, initial, next, limit, span }, types, invariants));
  const states = ownField(run, "states");

  const ofItem = layout.fieldsOf(variable(clause.item, layout.type));
  ofItem.delete(clause.index);
  for (const effect of effects.filter((one) => !stops.includes(one))) {
    const { path } = unlessStopped(effect, failures.stopsFor(effect), effects, depth + 1);
    m.effects.push({ ...effect, path: path.with(depth, { ...clause, source: states }) });
  }
  m.rewriteEffects(firstEffect, substitution(ofItem));
  failures.report(run, conditional(not(ownField(run, "hasEnded")), m.locationOf(site), ABSENT));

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
