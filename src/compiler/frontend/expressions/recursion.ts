// Recursion, which Rego forbids. The function's body is compiled once, and reads the result of each recursive call
// from a list of answers. A call that has no answer yet suspends the body, much as a failure would stop it. The loop in
// call-stack.ts then evaluates that call, and runs the body again.
import ts from "typescript";
import { call } from "../../ir/calls";
import { where } from "../../ir/comprehensions";
import { ABSENT, literal, record, TRUE, UNREACHABLE } from "../../../model/ir/constants";
import { type Expr, type ForClause, newVariable, operand, type Variable } from "../../../model/ir/expr";
import { MAX_DEPTH, MAX_STEPS } from "../../../model/ir/limits";
import { isAbsent, isPresent } from "../../ir/logic";
import { substitution } from "../../ir/rewrite";
import { clauseExpr, mentions } from "../../../model/ir/traverse";
import { arrayOf, INTEGER, STRING, tupleOf, type Type } from "../../../model/ir/types";
import { lastOf, ownField, unfold } from "../../ir/unfold";
import { conditional, defined, named, narrowed, shared, variable } from "../../ir/values";
import { catching } from "../exceptions/catching";
import type { Start } from "../exceptions/thrown";
import { CallStack, type Interruptions } from "../loops/call-stack";
import { computedOnce } from "../loops/computed-once";
import { LoopFailures } from "../loops/loop-failures";
import { CarriedVariable } from "../loops/carried-variables";
import { refuseUnless } from "../compile-error";
import { listOf } from "../loops/sequences";
import { rangeOf } from "../sources";
import { LoopState } from "../loops/loop-state";
import { invariantsIn, overUnknownList, StateRecord } from "../loops/state-record";
import { completion } from "../state/control-flow";
import { allValues, anyHappens, firstValue, guardsAgainst, type Occurrence } from "../state/execution-order";
import { allocate, isMutable, newObject, peek } from "../state/heap";
import { mergeStores } from "../state/merge";
import { isData } from "../state/snapshot";
import type { ActiveRecursion, Machine, RecordedEffect } from "../state/symbolic-machine";
import {
  alternativesOf,
  type Argument,
  Cell,
  type Closure,
  isExpr,
  isSameValue,
  type Store,
  type Value,
} from "../state/value";
import { argumentNames, functionName, runInline } from "./functions";
import { isInstanceMember } from "../classes/this";
import { refuseUngroupedCycle } from "./recursive-groups";

/** What a recursion runs: one function, or a group of them that an argument selects from. */
export interface Callee {
  readonly closure: Closure;
  /** The same for all the functions of a group. */
  readonly group?: ts.Node;
  /** Whether the first argument is a closure's handle, which brings its own environment. */
  readonly isStored?: boolean;
  readonly argumentNames: readonly (string | undefined)[];
  run(args: readonly Argument[]): Value;
  /** The functions that can run, each with the test that it does. */
  functionsFor(args: readonly Argument[]): { closure: Closure; test: Expr }[];
}

export function calleeOf(m: Machine, closure: Closure, site: ts.Node): Callee {
  return {
    closure,
    argumentNames: argumentNames(closure),
    run: (args) => runInline(m, closure, args, site),
    functionsFor: () => [{ closure, test: TRUE }],
  };
}

/** Calls a function that is known to be recursive. Returns undefined if this call does not recur. */
export function recursiveCall(m: Machine, callee: Callee, args: readonly Argument[], site: ts.Node): Value | undefined {
  const place = callee.group ?? callee.closure.declaration;
  const [runs, values] = m.fallbacks.has("argument list", place) ? withArgumentList(m, callee, args) : [callee, args];
  if (values.every((arg) => arg.kind !== "spread")) return callWithValues(m, runs, values, site);
  return refuseUnless({ remedies: [["argument list", place]] }, "recursion", "this call spreads its arguments");
}

/** Passes the arguments that are not always there as one list. */
function withArgumentList(m: Machine, callee: Callee, args: readonly Argument[]): [Callee, Argument[]] {
  const { closure, group, isStored, argumentNames } = callee;
  const count = group === undefined ? argumentNames.length - 1 : isStored ? 1 : 2;
  const spread = (all: readonly Argument[]): Argument[] => [
    ...all.slice(0, count),
    { kind: "spread", items: peek(m, all[count] as Value) },
  ];
  const run = (all: readonly Argument[]): Value => callee.run(spread(all));
  const fixed = Array.from({ length: count }, (_, at) => args[at] ?? ABSENT);
  return [
    { closure, group, isStored, argumentNames, run, functionsFor: (all) => callee.functionsFor(all) },
    [...fixed, listOf(m, args.slice(count))],
  ];
}

function callWithValues(m: Machine, callee: Callee, args: readonly Value[], site: ts.Node): Value | undefined {
  const active = m.recursions.findLast((recursion) => recursion.accepts(callee, args));
  if (active && !callee.isStored && !callee.closure.declaration.asteriskToken) refuseUngroupedCycle(m, callee.closure);
  return active ? active.call(args, site) : new Recursion(m, callee, args).compile();
}

class Recursion implements ActiveRecursion {
  readonly frames = overUnknownList("frame").clause;
  readonly callPath = newVariable("path");
  private readonly name: string;
  private readonly lastCell = Cell.latest;
  private readonly depth: number;
  /** What the calls share and change, such as a Set of visited names. It is passed in and handed back. */
  private readonly state: LoopState;
  /** The arguments that differ between calls, by position. The others keep the values of the outermost call. */
  private readonly params = new Map<number, CarriedVariable>();
  private readonly result = new CarriedVariable(new Cell(UNREACHABLE, "result"), new Map());
  /** The location and value of a call's throw. It is an outcome like any other only if the function catches its own. */
  private thrown?: CarriedVariable;
  /** The innermost `try` around the whole body. */
  private tryStart?: Start;
  /** A list of [key, outcome] for the calls that the running body has made. */
  private readonly answers = newVariable("answers");
  /** What the body throws, or undefined. */
  private bodyThrows = ABSENT;
  private isResultNew = true;
  private callSites = 0;
  private hasRecurred = false;

  constructor(
    private readonly m: Machine,
    private readonly callee: Callee,
    private readonly args: readonly Value[],
  ) {
    const { closure } = callee;
    this.name = functionName(closure.declaration) ?? "recursion";
    this.depth = m.path.length + 1;
    this.state = new LoopState(m, closure.declaration);
  }

  private get inputs(): StateRecord<CarriedVariable> {
    return new StateRecord([...this.params.values(), ...this.state.variables]);
  }

  private get outputs(): StateRecord<CarriedVariable> {
    return new StateRecord([this.result, ...(this.thrown ? [this.thrown] : []), ...this.state.variables]);
  }

  private get answersType(): Type {
    return arrayOf(tupleOf([STRING, this.outputs.type]));
  }

  private get argumentsOfAnyCall(): Value[] {
    const length = Math.max(this.args.length, ...[...this.params.keys()].map((at) => at + 1));
    return Array.from({ length }, (_, at) => this.params.get(at)?.placeholder ?? this.args[at] ?? ABSENT);
  }

  /** Functions and other values that exist only at compile time must be the same in every call. */
  accepts({ closure, group, isStored = false }: Callee, args: readonly Value[]): boolean {
    const { store } = this.m;
    const canPass = (at: number): boolean => {
      const [first, now] = [this.args[at] ?? ABSENT, args[at] ?? ABSENT];
      return isSameValue(first, now) || (isData(this.state.before, first) && isData(store, now));
    };
    const isSame =
      group === this.callee.group &&
      (group === undefined
        ? isSameValue(closure, this.callee.closure)
        : isStored || isInstanceMember(closure.declaration) || closure.env === this.callee.closure.env);
    return isSame && [...this.args.keys(), ...args.keys()].every(canPass);
  }

  call(args: readonly Value[], site: ts.Node): Value {
    const { m, state } = this;
    this.hasRecurred = true;
    for (const at of new Set([...this.args.keys(), ...args.keys()])) {
      const first = this.args[at] ?? ABSENT;
      if (this.params.has(at) || isSameValue(first, args[at] ?? ABSENT)) continue;
      this.params.set(at, new CarriedVariable(new Cell(first, this.callee.argumentNames[at]), state.before));
    }
    const passed: Store = new Map([
      ...m.store,
      ...[...this.params].map(([at, { cell }]) => [cell, args[at] ?? ABSENT] as const),
    ]);
    for (const param of this.params.values()) state.widen(param, passed);
    state.include(m.store);
    if (!this.thrown && m.tryStart !== this.tryStart) {
      this.thrown = new CarriedVariable(new Cell(ABSENT, "thrown"), new Map());
      state.widen(this.thrown, new Map());
    }

    // A call is identified by its place in the body and the iterations of the loops around it.
    const parts = m.path.slice(this.depth).flatMap((one) => {
      if (one.kind !== "for") return [];
      const inner = m.recursions.find(({ frames }) => frames === one);
      return [literal("."), inner ? variable(inner.callPath, STRING) : call("text", variable(one.index, INTEGER))];
    });
    const key = shared(call("joinTexts", literal(String(this.callSites++)), ...parts));
    const answer = named("answer", call("lastValue", variable(this.answers, this.answersType), key));
    const request = record([
      ["key", key],
      ["args", this.inputs.of((slot) => slot.stateIn(passed))],
    ]);
    m.stopIf(isAbsent(answer), site, { suspension: { recursion: this, request } });
    return this.returned(defined(answer), site);
  }

  /** Continues after a call with this outcome. */
  private returned(outcome: Expr, site: ts.Node): Value {
    const fields = this.outputs.fieldsOf(outcome);
    const stateOf = ({ accumulator }: CarriedVariable): Expr => fields.get(accumulator) ?? UNREACHABLE;
    this.m.store = this.state.storeWith(stateOf, this.m.store);
    if (this.thrown) {
      const thrown = stateOf(this.thrown);
      const error = { value: ownField(defined(thrown), "error"), lastOldCell: Cell.latest };
      this.m.throwIf(isPresent(thrown), site, error, ownField(defined(thrown), "location"));
    }
    const value = this.result.valueOf(stateOf(this.result));
    return this.isResultNew && value.type.length > 0 ? allocate(value) : value;
  }

  compile(): Value | undefined {
    const { m, state } = this;
    m.inlineCallers();
    const [undo, firstEffect, outer] = [m.checkpoint(), m.effects.length, m.recursions];
    const firstDiagnostic = m.diagnostics.length;
    const clause = this.frames;
    const runBody = (): Value => {
      this.callSites = 0;
      const body = (): Value => {
        this.tryStart = m.tryStart;
        return this.callee.run(this.argumentsOfAnyCall);
      };
      return m.guardedBy(clause, () => (this.thrown ? this.keepingThrows(this.thrown, body) : body()));
    };
    let end = state.before;
    try {
      m.recursions = [...outer, this];
      state.compileToFixedPoint(() => {
        const value = runBody();
        if (this.callSites > 0) end = this.withResult(value);
        return this.callSites > 0 ? completion(m) : { ...completion(m), store: state.entryStore };
      });
    } finally {
      m.recursions = outer;
    }
    if (this.callSites > 0) return this.run(clause.item, clause.index, m.effects.splice(firstEffect), end);
    // An error can hide the recursive call that an earlier pass reached, and its remedy must not be lost.
    if (this.hasRecurred && m.hasErrorsSince(firstDiagnostic)) return UNREACHABLE;
    undo();
    return undefined;
  }

  /** Runs the body, and stores its throw in `thrown`. */
  private keepingThrows(thrown: CarriedVariable, body: () => Value): Value {
    const { m } = this;
    const { result, caught } = catching(m, this.callee.closure.declaration, body);
    this.bodyThrows = ABSENT;
    if (!caught) return result;
    const record = newObject(Object.entries({ location: caught.location, error: caught.value }));
    const store = new Map(caught.store).set(thrown.cell, record);
    this.state.widen(thrown, store);
    this.bodyThrows = named("thrown", conditional(caught.happens, thrown.stateIn(store), ABSENT));
    m.store = mergeStores(caught.happens, caught.store, m.store, caught.lastCell);
    return result;
  }

  /** Widens the result by what the body returned, and gives a store that holds it. */
  private withResult(value: Value): Store {
    const { m, state } = this;
    const isNew = alternativesOf(value).every((part) =>
      isExpr(part)
        ? part.type.length === 0
        : part.kind === "ref" && part.cell.serial > this.lastCell && isMutable(m, part.cell),
    );
    state.repeatIf(this.isResultNew && !isNew);
    this.isResultNew &&= isNew;
    const store = new Map(m.store).set(this.result.cell, value);
    state.widen(this.result, store);
    return store;
  }

  /** Builds the loop that evaluates all the calls, and records the body's effects for each run of it. */
  private run(item: Variable, index: Variable, effects: readonly RecordedEffect[], end: Store): Value {
    const { m, name, depth, inputs } = this;
    const { declaration, env } = this.callee.closure;
    const stack = new CallStack(inputs.type, this.answersType);
    const inFrame = (frame: Expr): ((expr: Expr) => Expr) =>
      substitution(
        new Map([
          ...inputs.fieldsOf(stack.argumentsOf(frame)),
          [this.answers, stack.answersOf(frame)],
          [this.callPath, stack.pathOf(frame)],
        ]),
      );
    const stops = effects.filter(({ kind }) => kind === "fail");
    const current = newVariable("frame");
    const frame = variable(current, stack.type);
    const failures = new LoopFailures(
      m,
      this.state.start,
      stops.filter((stop) => !this.isOwn(stop)),
      declaration,
    );
    const next = inFrame(frame)(stack.next(frame, MAX_DEPTH, this.interruptions(stops, failures), this.outcomeIn(end)));
    const initial = stack.initial(inputs.of(({ initialState }) => initialState));
    const invariants = invariantsIn(env, this.state.before, this.args.filter(isExpr));
    const parts = { name, state: current, initial, next, limit: MAX_STEPS, span: m.spanOf(declaration) };
    const run = computedOnce(
      m,
      `${name} calls`,
      unfold(parts, { state: stack.type, failure: failures.type }, invariants),
    );

    const each = variable(item, stack.type);
    const frames: ForClause = { kind: "for", item, index, source: ownField(run, "states") };
    const isRunning = where(stack.isRunning(each, MAX_DEPTH));
    const [suspensions, first] = [stops.filter((stop) => this.isOwn(stop)), m.effects.length];
    for (const effect of effects.filter((one) => !stops.includes(one))) {
      // The tests come last because they are slow, and most runs of the body fail an earlier one.
      const guards = guardsAgainst([...suspensions, ...failures.stopsFor(effect)], effect, effects, depth).map(
        ({ test }) => where(test),
      );
      m.effects.push({
        ...effect,
        path: [...effect.path.toSpliced(depth - 1, 1, frames, isRunning), ...guards],
      });
    }
    m.rewriteEffects(first, inFrame(each));
    const inLastFrame = inFrame(lastOf(ownField(run, "states")));
    const running = this.callee
      .functionsFor(this.argumentsOfAnyCall)
      .reduceRight(
        (other, { closure, test }) => conditional(inLastFrame(test), m.locationOf(this.limit(closure)), other),
        UNREACHABLE,
      );
    failures.report(run, conditional(stack.hasOverflowed(run, MAX_DEPTH), running, ABSENT));
    return this.returned(stack.outcomeOf(run), declaration);
  }

  /** What a run of the body that ends with this store hands back. After a throw, it has no result. */
  private outcomeIn(end: Store): Expr {
    return this.outputs.of((slot) => {
      if (slot === this.thrown) return this.bodyThrows;
      return slot === this.result
        ? conditional(isPresent(this.bodyThrows), ABSENT, slot.stateIn(end))
        : slot.stateIn(end);
    });
  }

  /** Records that the reference engine must count the calls of a function. Returns the node to report a failure at. */
  private limit({ declaration }: Closure): ts.Node {
    const { m } = this;
    const [body, first] = [declaration.body ?? declaration, this.callee.group ?? declaration];
    const id = `${m.spanOf(first).label}:${first.getStart()}`;
    m.limits.set(body, {
      kind: ts.isBlock(body) ? "block" : "expression",
      id,
      span: m.spanOf(body),
      body: rangeOf(body),
    });
    return body;
  }

  private isOwn({ suspension }: RecordedEffect): boolean {
    return suspension?.recursion === this;
  }

  private interruptions(stops: readonly RecordedEffect[], failures: LoopFailures): Interruptions {
    const { depth } = this;
    const occurrences = stops.map((stop) =>
      stop.suspension?.recursion === this
        ? { path: stop.path, value: stop.suspension.request }
        : failures.occurrenceOf(stop),
    );
    const first = named("interruption", firstValue(occurrences, depth));
    const onlyFirst = CallStack.requestsIn(first);
    const failure = narrowed(first, ["undefined", "string", "array"]);

    // If no call depends on the result of another, all are requested at once, and the body runs only twice.
    const uses = stops.flatMap((stop) => [
      ...stop.path.slice(depth, this.isOwn(stop) ? -1 : undefined).map(clauseExpr),
      ...(stop.suspension ? [stop.suspension.request] : []),
    ]);
    if (uses.some((expr) => mentions(expr, this.answers))) return { requests: onlyFirst, failure };
    const only = (isOwn: boolean): Occurrence[] =>
      occurrences.filter((_, at) => this.isOwn(operand(stops, at)) === isOwn);
    const fails = anyHappens(only(false), depth);
    return {
      requests: conditional(fails, onlyFirst, allValues(only(true), depth)),
      failure: conditional(fails, failure, ABSENT),
    };
  }
}
