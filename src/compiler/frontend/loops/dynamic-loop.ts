import { call } from "../../ir/calls";
import { firstOf, type Iteration, over, some, where } from "../../ir/comprehensions";
import { list, literal, TRUE } from "../../../model/ir/constants";
import { type Clause, type Expr, operand } from "../../../model/ir/expr";
import { equals, isPresent } from "../../ir/logic";
import { freshened, inPlaceOf, substitution } from "../../ir/rewrite";
import { mentions, same } from "../../../model/ir/traverse";
import { canBe, elementOf } from "../../../model/ir/types";
import { named, otherwise, shared } from "../../ir/values";
import { CarriedVariable, LoopStates } from "./carried-variables";
import { staleEntry } from "../state/entry-aliases";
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
import { refuse } from "../compile-error";
import { freeze, snapshotIn } from "../state/snapshot";
import { Cell, type Content, type Store, type Value } from "../state/value";

/** Types reach a fixed point in two or three passes, unless each iteration nests a value one level deeper. */
const MAX_PASSES = 8;

/**
 * A loop over run-time data. Its body is compiled once for a symbolic item, with a placeholder for each loop-carried
 * variable. Each placeholder is then replaced by a fold over the earlier iterations.
 */
export class DynamicLoop {
  readonly flow: Flow;
  private readonly iteration: Iteration;
  private readonly before: Store;
  private readonly lastCell = Cell.latest;
  private readonly carried = new Map<Cell, CarriedVariable>();
  private readonly stale = new Map<Cell, Content>();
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
    this.before = m.store;
    this.flow = elementOf(source.type).length === 0 ? completion(m) : this.compile(body);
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
    const { m, iteration } = this;
    const firstEffect = m.effects.length;
    const flow = this.compileToFixedPoint(body);
    const continuing = mergeCompletions(flow, isNormal);
    const steps = [...this.carried.values()].map(
      (carried) => [carried, carried.stateIn(continuing?.store ?? this.entryStore())] as const,
    );
    const states = new LoopStates(iteration.clause, new Map(steps), m.spanOf(this.loop.site));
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
      const [isUnchanged, isStepped] = [exitsWith(carried.stateIn(this.entryStore())), exitsWith(step)];
      if (!isUnchanged && !isStepped) continue;
      const count = isUnchanged ? otherwise(last, length) : call("add", otherwise(last, length), literal(1));
      this.finalValues.set(carried.cell, carried.valueOf(states.stateAfter(carried, count)));
    }
  }

  /** Compiles the body until the set of loop-carried variables and their types reach a fixed point. */
  private compileToFixedPoint(body: LoopBody): Flow {
    const { m, iteration } = this;
    const undo = m.checkpoint();
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      undo();
      const start = (m.store = this.entryStore());
      const flow = m.guardedBy(iteration.clause, () => body(iteration.item, iteration.index));
      const widened = completionsOf(flow).flatMap(({ store }) => {
        const changed = [...store.keys()].filter(
          (cell) => cell.serial <= this.lastCell && store.get(cell) !== start.get(cell),
        );
        return changed.map((cell) => this.carry(cell, store));
      });
      if (!widened.includes(true)) return flow;
    }
    return refuse("general-fold", "each iteration nests, or descends into, the value of the previous one");
  }

  private carry(cell: Cell, after: Store): boolean {
    if (cell.isEntry) return !this.stale.has(cell) && Boolean(this.stale.set(cell, staleEntry()));
    const carried = this.carried.get(cell) ?? new CarriedVariable(cell, this.before);
    this.carried.set(cell, carried);
    return carried.widen(after);
  }

  private entryStore(): Store {
    return new Map([
      ...this.before,
      ...this.stale,
      ...[...this.carried].map(([cell, { placeholder }]) => [cell, placeholder] as const),
    ]);
  }

  private storeWith(stateOf: (carried: CarriedVariable) => Expr): Store {
    const values = [...this.carried].map(([cell, carried]) => [cell, carried.valueOf(stateOf(carried))] as const);
    return new Map([...this.before, ...this.stale, ...values, ...this.finalValues]);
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
    const isOutside = (value: Value): boolean => value.kind === "ref" && value.cell.serial <= this.lastCell;

    const ways = [...new Map(completionsOf(exits).map((end) => [`${end.how} ${end.label ?? ""}`, end])).values()];
    const completions = ways.map(({ how, label }) => {
      const isThisWay = (end: Completion): boolean => end.how === how && end.label === label;
      const end = mergeCompletions(exits, isThisWay) ?? finished;
      const value = isOutside(end.value) ? end.value : atExit(snapshotIn(end.store, end.value));
      if (!isOutside(end.value)) freeze(end.store, end.value);
      const store = this.storeWith((carried) => atExit(carried.stateIn(end.store)));
      return { test: equals(atExit(conditionOf(exits, isThisWay)), TRUE), flow: { ...end, value, store } };
    });
    const exitFlow = completions
      .slice(1)
      .reduce<Flow>((rest, { test, flow }) => forkOf(test, flow, rest, Cell.latest), operand(completions, 0).flow);

    // If the loop returns the item that it found, reuse that search as the exit test.
    const search = exitFlow.kind === "completion" ? searches.get(exitFlow.value) : undefined;
    return forkOf(search ? isPresent(search) : this.within(some, exitTest), exitFlow, finished, Cell.latest);
  }
}
