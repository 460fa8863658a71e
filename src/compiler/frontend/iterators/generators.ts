// A generator is usually inlined into the loop that consumes it, which keeps JavaScript's order of effects. Where that
// is impossible it is buffered: it runs to its end first, provided that nothing can tell the difference.
import ts from "typescript";
import { ABSENT, literal } from "../../../model/ir/constants";
import { type Expr, isLiteral } from "../../../model/ir/expr";
import { isOnly, only, stringValues } from "../../../model/ir/types";
import { call } from "../../ir/calls";
import { equals, isPresent } from "../../ir/logic";
import { ownField } from "../../ir/unfold";
import { conditional, defined, shared } from "../../ir/values";
import { refuse, refuseUnless } from "../compile-error";
import { type Caught, catching } from "../exceptions/catching";
import { argumentNames, bindArguments, inFrame } from "../expressions/functions";
import { calleeOf, recursiveCall } from "../expressions/recursion";
import { isThrow } from "../exceptions/thrown";
import { runLoop } from "../loops";
import {
  completion,
  completionsOf,
  conditionOf,
  forkOf,
  type Flow,
  fork,
  isNormal,
  mapCompletions,
  resultOf,
  sequence,
} from "../state/control-flow";
import { copyOf, newArray, newObject, peek } from "../state/heap";
import { mergeStores, mergeValues } from "../state/merge";
import type { Machine } from "../state/symbolic-machine";
import { type Argument, Cell, type Closure, type Native, type Store, type Value } from "../state/value";
import { executeAll } from "../statements";
import { collector, type Consumer, exitsEarly, type Iterate, iteratorResult, newIterator } from ".";
import { changedCells, listIterator, refuseChanges } from "./list-iterator";
import { reachableCells } from "./reachable";
import { Sink, SPREAD_REWRITE, yieldsBeforeFinally } from "./yield";

const CLOSED = literal(-1);

/** The result of calling a generator function. */
export function newGenerator(m: Machine, closure: Closure, args: readonly Argument[], site: ts.Node): Native {
  const generator = new Generator(m, closure, args, site);
  return m.fallbacks.has("buffered", site) ? generator.buffered() : generator.lazy();
}

class Generator {
  private readonly captures: readonly Value[];
  private readonly start: Store;

  constructor(
    private readonly m: Machine,
    private readonly closure: Closure,
    private readonly args: readonly Argument[],
    private readonly site: ts.Node,
  ) {
    this.captures = [closure, ...args.map((arg) => (arg.kind === "spread" ? arg.items : arg))];
    this.start = m.store;
  }

  private get inputs(): Set<Cell> {
    return reachableCells(this.m, this.closure.declaration, this.closure.env, this.captures);
  }

  private get isRecursive(): boolean {
    return !this.m.isLoading && this.m.fallbacks.has("recursion", this.closure.declaration);
  }

  private get defersErrors(): boolean {
    return this.m.fallbacks.has("deferred errors", this.closure.declaration);
  }

  private get isRunning(): boolean {
    return this.m.calls.some(({ declaration }) => declaration === this.closure.declaration);
  }

  /** `position` counts the items that `next` has taken. Each use runs the generator from its start, and skips those. */
  lazy(): Native {
    const { m } = this;
    const position = new Cell(literal(0), "position");
    let isInUse = false;
    const resume = (consumer: Consumer, site: ts.Node): Flow => {
      if (isInUse) this.refuseUnlessBuffered();
      const taken = shared(peek(m, m.read(position)));
      m.write(position, CLOSED);
      isInUse = true;
      try {
        const run = (): Flow => this.run(skipping(m, taken, consumer), site);
        return fork(m, equals(taken, CLOSED), () => completion(m), run);
      } finally {
        isInUse = false;
      }
    };
    let isAdvanced = false;
    const iterate: Iterate = (consumer, site) => {
      if (isAdvanced) refuseChanges(this.inputs, this.start, m.store);
      return resume(consumer, site);
    };
    return newIterator([...this.captures, { kind: "ref", cell: position }], iterate, (site) => {
      if (!hasEndlessLoop(this.closure.declaration)) this.refuseUnlessBuffered();
      isAdvanced = true;
      const [taken, firstEffect] = [peek(m, m.read(position)), m.effects.length];
      const flow = iterate({ visit: (item) => completion(m, "return", item) }, site);
      const isDone = conditionOf(flow, isNormal);
      const value = resultOf(m, flow);
      this.refuseEffects(firstEffect);
      m.write(position, conditional(isDone, CLOSED, call("add", taken, literal(1))));
      return iteratorResult(value, isDone);
    });
  }

  private refuseUnlessBuffered(): never {
    const remedies = hasEndlessLoop(this.closure.declaration) ? [] : [["buffered", this.site] as const];
    return refuseUnless({ remedies }, "shared-mutation", "this generator is advanced inside a loop over it");
  }

  /** Refuses a generator that has run ahead of its consumer, or more than once, if that can be noticed. */
  private refuseEffects(firstEffect: number): void {
    const { m } = this;
    const denies = m.effects.slice(firstEffect).some(({ kind }) => kind === "deny");
    if (denies || changedCells(this.inputs, this.start, m.store).length > 0)
      refuse(
        "unsupported-syntax",
        "a generator that changes something outside itself, or calls deny(), cannot be suspended here",
        SPREAD_REWRITE,
      );
  }

  /** Runs the generator now, and keeps its items and any error for later. */
  buffered(): Native {
    const { m, site } = this;
    const [array, firstEffect, cells] = [newArray([]), m.effects.length, this.inputs];
    const { result, caught } = this.ahead(() =>
      catching(m, site, () => resultOf(m, this.run(collector(m, array, site), site))),
    );
    if (caught && this.isRecursive && !this.defersErrors) this.refuseLateFailure();
    if (caught) m.store = mergeStores(caught.happens, caught.store, m.store, caught.lastCell);
    this.refuseEffects(firstEffect);
    const end = (): Value => {
      if (caught) this.rethrow(caught);
      return result;
    };
    return listIterator(m, { items: copyOf(m, array), cells, end });
  }

  /** A generator that has run ahead to its end can no longer run a `finally` at the place where its consumer stops. */
  private ahead<Result>(run: () => Result): Result {
    const before = yieldsBeforeFinally(this.m);
    const result = run();
    if (yieldsBeforeFinally(this.m) > before || (this.isRunning && hasFinally(this.closure.declaration)))
      refuse(
        "unsupported-syntax",
        "a generator that yields before a `finally` cannot be suspended here",
        SPREAD_REWRITE,
      );
    return result;
  }

  private rethrow({ happens, value, location }: Pick<Caught, "happens" | "value" | "location">): void {
    this.m.throwIf(happens, this.site, { value, lastOldCell: Cell.latest }, location);
  }

  private refuseLateFailure(): never {
    return refuseUnless(
      { remedies: [["deferred errors", this.closure.declaration]] },
      "unsupported-syntax",
      "this recursive generator can throw, so it cannot be suspended here",
      SPREAD_REWRITE,
    );
  }

  private run(consumer: Consumer, site: ts.Node): Flow {
    const { m } = this;
    const { declaration } = this.closure;
    if (this.isRecursive && (consumer.append || m.fallbacks.has("buffered", declaration)))
      return this.collected(consumer, site);
    const sink = consumer instanceof Sink ? consumer : new Sink(m, consumer, this.site);
    if (this.isRecursive && this.isRunning && !sink.running.includes(declaration))
      refuseUnless(
        { remedies: [["buffered", declaration]] },
        "recursion",
        "this generator loops over a call of itself",
      );
    const flow = this.isRecursive ? this.recurring(sink) : this.inlined(sink, this.args);
    return sink === consumer ? flow : sink.unwrapped(flow);
  }

  /** The generator's own `return` becomes a normal completion, so any `break` that remains is the consumer's. */
  private inlined(sink: Sink, args: readonly Argument[]): Flow {
    const { m, closure } = this;
    const [{ body }, { running }] = [closure.declaration, sink];
    sink.running = [...running, closure.declaration];
    try {
      const flow = inFrame(m, closure, this.site, () => {
        sink.declare();
        bindArguments(m, closure, args);
        return executeAll(m, body && ts.isBlock(body) ? body.statements : []);
      });
      return mapCompletions(flow, (end) => (end.how === "return" ? { ...end, how: "normal" } : end));
    } finally {
      sink.running = running;
    }
  }

  /** Makes a recursive call whose result is a tuple. `first` is an argument that all its calls have in common. */
  private recur(first: Value, run: (args: readonly Argument[]) => Value): [Expr, Expr, Expr] {
    const { m, closure, site } = this;
    const callee = {
      ...calleeOf(m, closure, site),
      argumentNames: [undefined, ...argumentNames(closure)],
      run: (args: readonly Argument[]): Value => run(args.slice(1)),
    };
    const tuple = shared(peek(m, recursiveCall(m, callee, [first, ...this.args], site) ?? run(this.args)));
    return [call("item", tuple, literal(0)), call("item", tuple, literal(1)), call("item", tuple, literal(2))];
  }

  /** A recursion through `yield*`. Each call returns the label with which the consumer has left, if it has. */
  private recurring(sink: Sink): Flow {
    const { m } = this;
    const [exit, value] = this.recur(sink.token, (args) =>
      resultOf(
        m,
        mapCompletions(this.inlined(sink, args), (end) =>
          end.how === "throw" ? end : { ...end, how: "return", value: newArray([literal(end.label), end.value]) },
        ),
      ),
    );
    const ending = (label?: string): Flow =>
      completion(m, label === undefined ? "normal" : "break", isOnly(value.type, "undefined") ? ABSENT : value, label);
    const labels = stringValues(only(exit.type, "string")) ?? [];
    return labels.reduce(
      (rest, label) => forkOf(equals(exit, literal(label)), ending(label), rest, Cell.latest),
      ending(),
    );
  }

  /** A recursion in which each call returns a list of its items. */
  private collected(consumer: Consumer, site: ts.Node): Flow {
    const { m } = this;
    const collect = (): [Expr, Expr, Expr] => this.recur(COLLECTING, (args) => this.itemsAndEnd(args, site));
    const finished = (flow: Flow, value: Expr, thrown: Expr): Flow =>
      mapCompletions(
        this.defersErrors ? sequence(m, [(): Flow => flow, (): Flow => this.throwDeferred(thrown)]) : flow,
        (end) => (isNormal(end) ? { ...end, value } : end),
      );
    if (consumer.append) {
      const [items, value, thrown] = collect();
      consumer.append(items);
      return finished(completion(m), value, thrown);
    }

    const [before, inputs] = [m.store, this.inputs];
    const { result, caught } = this.ahead(() =>
      this.isRunning ? { result: collect(), caught: undefined } : catching(m, site, collect),
    );
    if (caught) {
      const { store } = m;
      m.store = caught.store;
      this.rethrow(caught);
      m.store = store;
    }
    const isCaught = caught && m.effects.slice(-1).some(isThrow);
    const [[items, value, thrown], after] = [result, m.store];
    const seen = consumer.code ? reachableCells(m, consumer.code, m.env) : inputs;
    const flow = runLoop(m, { over: { items, cells: [] }, site }, (item) => consumer.visit(item));
    if (caught && (isCaught || exitsEarly(flow))) this.refuseLateFailure();
    refuseChanges(exitsEarly(flow) ? inputs : [...inputs].filter((cell) => seen.has(cell)), before, after);
    for (const { store } of completionsOf(flow)) refuseChanges(inputs, after, store);
    return finished(flow, value, thrown);
  }

  /** One call's items and its return value. A deferred error comes third, so that the items before it are not lost. */
  private itemsAndEnd(args: readonly Argument[], site: ts.Node): Value {
    const { m } = this;
    const array = newArray([]);
    const run = (): Value => resultOf(m, this.inlined(new Sink(m, collector(m, array, site), this.site), args));
    const { result, caught } = this.defersErrors ? catching(m, site, run) : { result: run() };
    if (!caught) return newArray([array, result]);
    m.store = mergeStores(caught.happens, caught.store, m.store, caught.lastCell);
    const thrown = newObject(Object.entries({ location: caught.location, error: caught.value }));
    return newArray([array, mergeValues(caught.happens, ABSENT, result), mergeValues(caught.happens, thrown, ABSENT)]);
  }

  private throwDeferred(thrown: Expr): Flow {
    if (!isOnly(thrown.type, "undefined")) {
      const [value, location] = [ownField(defined(thrown), "error"), ownField(defined(thrown), "location")];
      this.rethrow({ happens: isPresent(thrown), value, location });
    }
    return completion(this.m);
  }
}

const COLLECTING: Native = { kind: "native", name: "items" };

function skipping(m: Machine, count: Expr, consumer: Consumer): Consumer {
  if (isLiteral(count, 0)) return consumer;
  const seen = new Cell(literal(0), "seen");
  return {
    visit(item): Flow {
      const index = peek(m, m.read(seen));
      m.write(seen, call("add", index, literal(1)));
      return fork(
        m,
        call("less", index, count),
        () => completion(m),
        () => consumer.visit(item),
      );
    },
  };
}

function contains(within: ts.Node, test: (part: ts.Node) => boolean): boolean {
  return within.forEachChild((child) => test(child) || (!ts.isFunctionLike(child) && contains(child, test))) ?? false;
}

function hasFinally(node: ts.Node): boolean {
  return contains(node, (part) => ts.isTryStatement(part) && part.finallyBlock !== undefined);
}

/** Whether a function yields in a loop that has neither a test nor a way out. */
function hasEndlessLoop(node: ts.Node): boolean {
  const isExit = (part: ts.Node): boolean => ts.isBreakStatement(part) || ts.isReturnStatement(part);
  return contains(node, (loop) => {
    const isEndless = ts.isForStatement(loop)
      ? !loop.condition
      : (ts.isWhileStatement(loop) || ts.isDoStatement(loop)) && loop.expression.kind === ts.SyntaxKind.TrueKeyword;
    return isEndless && !contains(loop, isExit);
  });
}
