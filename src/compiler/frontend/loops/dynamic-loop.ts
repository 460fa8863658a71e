import { call } from "../../ir/calls";
import { firstOf, type Iteration, over, some, where } from "../../ir/comprehensions";
import { list, literal, TRUE } from "../../../model/ir/constants";
import { type Clause, type Expr, operand } from "../../../model/ir/expr";
import { equals, isPresent } from "../../ir/logic";
import { freshened, inPlaceOf, substitution } from "../../ir/rewrite";
import { mentions, same } from "../../../model/ir/traverse";
import { canBe, elementOf } from "../../../model/ir/types";
import { named, otherwise, shared } from "../../ir/values";
import { type CarriedVariable, LoopStates } from "./carried-variables";
import { LoopState } from "./loop-state";
import {
  conditionOf,
  type Completion,
  completion,
  completionsOf,
  type Flow,
  forkOf,
  isNormal,
  mergeCompletions,
  pruned,
} from "../state/control-flow";
import type { Loop, LoopBody } from ".";
import type { Machine } from "../state/symbolic-machine";
import { withLocation } from "../compile-error";
import { Cell, type Store, type Value } from "../state/value";

/**
 * A loop over run-time data. Its body is compiled once for a symbolic item, with a placeholder for each loop-carried
 * variable. Each placeholder is then replaced by a fold over the earlier iterations.
 */
export class DynamicLoop {
  readonly flow: Flow;
  private readonly iteration: Iteration;
  private readonly state: LoopState;
  /** The cells whose final value is the same expression however the loop exits. */
  private readonly finalValues = new Map<Cell, Expr>();
  /** Replaces the placeholders with the state at the start of an iteration. */
  private resolve = (expr: Expr): Expr => expr;

  constructor(
    private readonly m: Machine,
    private readonly loop: Loop,
    source: Expr,
    body: LoopBody,
  ) {
    this.iteration = over(source, loop.names?.[0], loop.names?.[1]);
    this.state = new LoopState(m, loop.site);
    this.flow = elementOf(source.type).length === 0 ? completion(m) : withLocation(loop.site, () => this.compile(body));
  }

  /** Builds a comprehension over the iterations in which `test` is true. */
  within(build: (clauses: readonly Clause[], item: Expr) => Expr, test: Expr, item: Expr = TRUE): Expr {
    const { clauses, exprs } = freshened({
      clauses: [this.iteration.clause, where(this.resolve(test))],
      exprs: [this.resolve(item)],
    });
    return build(clauses, operand(exprs, 0));
  }

  private compile(body: LoopBody): Flow {
    const { m, iteration, state } = this;
    const firstEffect = m.effects.length;
    const flow = state.compileToFixedPoint(() =>
      m.guardedBy(iteration.clause, () => body(iteration.item, iteration.index)),
    );
    const continuing = mergeCompletions(flow, isNormal);
    const steps = state.variables.map(
      (carried) => [carried, carried.stateIn(continuing?.store ?? state.entryStore)] as const,
    );
    const { site } = this.loop;
    const span = m.spanOf(site);
    m.foldSites.set(span, site);
    const states = new LoopStates(iteration.clause, new Map(steps), site, span);
    this.resolve = substitution(states.statesAt(iteration.index));
    m.rewriteEffects(firstEffect, this.resolve);

    const finished = (): Completion => ({
      ...completion(m),
      store: this.storeWith((carried) => states.stateAfter(carried)),
    });
    const exits = pruned(flow, (end) => !isNormal(end));
    if (!exits) return finished();
    const exitTest = conditionOf(flow, (end) => !isNormal(end));
    const last = named(`last_${iteration.clause.item.name}_index`, this.within(firstOf, exitTest, iteration.index));
    this.stopEffectsAfter(last, firstEffect);
    if (m.path.some(({ kind }) => kind === "for")) this.foldAcrossExits(new Map(steps), exits, states, last);
    return this.withExits(exits, exitTest, finished());
  }

  /**
   * An outer loop can be solved only if the inner loop's result is a single fold. That is possible, over the iterations
   * up to `last`, if the exiting iteration makes either its usual update or none.
   */
  private foldAcrossExits(
    steps: ReadonlyMap<CarriedVariable, Expr>,
    exits: Flow,
    states: LoopStates,
    last: Expr,
  ): void {
    const length = call("length", otherwise(this.iteration.clause.source, list([])));
    for (const [carried, step] of steps) {
      const exitsWith = (state: Expr): boolean =>
        completionsOf(exits).every(({ store }) => same(carried.stateIn(store), state));
      const [isUnchanged, isStepped] = [exitsWith(carried.stateIn(this.state.entryStore)), exitsWith(step)];
      if (!isUnchanged && !isStepped) continue;
      const count = isUnchanged ? otherwise(last, length) : call("add", otherwise(last, length), literal(1));
      this.finalValues.set(carried.cell, carried.valueOf(states.stateAfter(carried, count)));
    }
  }

  private storeWith(stateOf: (carried: CarriedVariable) => Expr): Store {
    return new Map([...this.state.storeWith(stateOf), ...this.finalValues]);
  }

  /** Suppresses the effects of the iterations after the one that exits the loop. */
  private stopEffectsAfter(last: Expr, firstEffect: number): void {
    const { m } = this;
    const { index } = this.iteration;
    const isReached = where(call("lessOrEqual", index, otherwise(last, index)));
    m.effects = m.effects.map((effect, at) =>
      at < firstEffect ? effect : { ...effect, path: effect.path.toSpliced(m.path.length + 1, 0, isReached) },
    );
  }

  private withExits(exits: Flow, exitTest: Expr, finished: Completion): Flow {
    const { item, index } = this.iteration.clause;
    const searches = new Map<Value, Expr>();
    /** The value of an expression in the iteration that exits the loop. */
    const atExit = (expr: Expr): Expr => {
      if (!mentions(this.resolve(expr), item, index)) return this.resolve(expr);
      const search = shared(this.within(firstOf, exitTest, expr));
      const found = inPlaceOf(expr, search);
      if (!canBe(expr.type, "undefined")) searches.set(found, search);
      return found;
    };

    const ways = [...new Map(completionsOf(exits).map((end) => [`${end.how} ${end.label ?? ""}`, end])).values()];
    const completions = ways.map(({ how, label }) => {
      const isThisWay = (end: Completion): boolean => end.how === how && end.label === label;
      const end = this.state.seenFromOutside(mergeCompletions(exits, isThisWay) ?? finished, atExit);
      const store = new Map([...end.store, ...this.finalValues]);
      return { test: equals(atExit(conditionOf(exits, isThisWay)), TRUE), flow: { ...end, store } };
    });
    const exitFlow = completions
      .slice(1)
      .reduce<Flow>((rest, { test, flow }) => forkOf(test, flow, rest, Cell.latest), operand(completions, 0).flow);

    // If the loop returns the item that it found, reuse that search as the exit test.
    const search = exitFlow.kind === "completion" ? searches.get(exitFlow.value) : undefined;
    return forkOf(search ? isPresent(search) : this.within(some, exitTest), exitFlow, finished, Cell.latest);
  }
}
