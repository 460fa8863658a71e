// The front end compiles a policy by executing it symbolically on this machine, which is called `m` everywhere.
import type ts from "typescript";
import type { Code } from "../../../model/diagnostic-codes";
import { type Diagnostic, diagnostic } from "../../../model/diagnostic";
import { where } from "../../ir/comprehensions";
import { literal, TRUE } from "../../../model/ir/constants";
import type { Clause, Expr, Variable } from "../../../model/ir/expr";
import { not } from "../../ir/logic";
import { ENGINE_ERRORS, type EngineErrorKind } from "../../../model/ir/errors";
import type { Limit } from "../../../model/ir/limits";
import { loopInvariants } from "../../ir/loop-facts";
import type { Effect } from "../../../model/ir/program";
import { mapClauses } from "../../ir/rewrite";
import { isInSdk, type Span, spanLocation } from "../../../model/span";
import { withLoopsUnrolled } from "../../ir/unroll";
import { PathFacts } from "../../ir/path-facts";
import { mergeStores, mergeValues } from "./merge";
import { refuse, type CompileError } from "../compile-error";
import { type Sources, spanOf } from "../sources";
import { engineError } from "../exceptions/error-objects";
import { type Start, type Thrown, thrownTo } from "../exceptions/thrown";
import { throwSiteOf } from "../expressions/throw-site";
import type { Fallbacks, Remedy } from "../fallbacks";
import { Cell, type Content, contentIn, isExpr, Environment, type Store, type Value } from "./value";
import { shared } from "../../ir/values";
import { handlesFor } from "./allocation-sites";
import { FunctionHandles } from "./function-handles";
import { narrowedByKeys, splitHandle } from "./handles";
import { Classes } from "./classes";
import type { Callee } from "../expressions/recursion";
import { Regions } from "./regions";
import { refuseUnlessBoxed } from "../expressions/captures";
import type { Cursor } from "../loops/changing-collection";

/** A failure that is neither thrown to a `catch` nor a suspension fails the policy. */
export type RecordedEffect = Effect & { readonly thrown?: Thrown; readonly suspension?: Suspension };

/** A recursive function whose body is being compiled. */
export interface ActiveRecursion {
  /** The loop over its frames, which is on the path of its body, and a string that identifies the running call. */
  readonly frames: Clause;
  readonly callPath: Variable;
  accepts(callee: Callee, args: readonly Value[]): boolean;
  call(args: readonly Value[], site: ts.Node): Value;
}

/** Marks a failure that only stands for a recursive call whose result is not known yet. */
export interface Suspension {
  readonly recursion: ActiveRecursion;
  readonly request: Expr;
}

export interface Call {
  readonly declaration: ts.FunctionLikeDeclaration;
  readonly env: Environment;
  readonly site: ts.Node;
  /** The length of the path at the call. */
  readonly depth: number;
  /** The serial number of the latest cell or environment at the call. */
  readonly lastCell: number;
  /** How many of the calls in progress this one repeats. */
  readonly repeats: number;
}

/** A function that was compiled for certain types of arguments. */
export interface Specialization {
  readonly params: readonly Variable[];
  readonly body: Expr;
  /** True if the result is a newly allocated array or object, which the caller may mutate. */
  readonly isNew: boolean;
  readonly warnings: readonly Diagnostic[];
}

/** Aborts an attempt at outlining. It is created once, because capturing a stack trace is slow. */
export const CANNOT_OUTLINE = new Error("this function must be inlined");

/** The state of symbolic execution: the environment, the store, the path condition and the effects so far. */
export class Machine {
  env = new Environment();
  store: Store = new Map();
  facts = new PathFacts();
  /** The path condition: the loops and tests that lead to the code being compiled. */
  path: readonly Clause[] = [];
  effects: RecordedEffect[] = [];
  diagnostics: Diagnostic[] = [];
  /** The call stack, outermost call first. */
  calls: readonly Call[] = [];
  /** Cells up to this serial number belong to modules, and so outlive a request. */
  lastModuleCell = 0;
  /** True while the top-level code of modules is executed. */
  isLoading = true;
  readonly limits = new Map<ts.Node | string, Limit>();
  recursions: readonly ActiveRecursion[] = [];
  cursors: readonly Cursor[] = [];
  catchesFromLoop = false;
  /** Where the innermost `try` began, if there is one. */
  tryStart?: Start;
  /** True while a call is being outlined into a function of the target. `inlineCallers` aborts that. */
  isOutlining = false;
  /** The functions that have reached a `deny` or an unfold. They are always inlined from then on. */
  readonly inlinedFunctions = new Set<ts.Node>();
  /** The specializations of top-level functions without effects, by the types of their arguments. */
  readonly specializations = new Map<ts.Node, Map<string, Specialization>>();
  lastOriginId = 0;
  /** The expression that created each array and object. */
  readonly sites = new Map<Cell, ts.Node>();
  /** The literal of each object that a module created. */
  readonly moduleSites = new Map<Cell, ts.Node>();
  regions = new Regions(this);
  readonly functionHandles = new FunctionHandles(this);
  readonly classes = new Classes(this);
  /** Cells from this serial number on belong to a loop or an outlined function, and so can exist many times in a run. */
  firstRepeatedCell = Infinity;
  readonly remedies = new Map<Diagnostic, readonly Remedy[]>();
  /** The statement or call of each loop that became a fold. */
  readonly foldSites = new Map<Span, ts.Node>();

  constructor(
    readonly sources: Sources,
    readonly fallbacks: Fallbacks,
  ) {}

  spanOf(node: ts.Node): Span {
    return spanOf(this.sources, node);
  }

  read(cell: Cell): Content {
    return contentIn(this.store, cell);
  }

  write(cell: Cell, content: Content): void {
    const current = this.read(cell);
    if (current.kind === "ref" && content.kind === "ref" && current.cell === content.cell) return;
    if (cell.serial <= this.lastModuleCell) refuse("module-state", "a policy cannot change a module's variables");
    if (cell.capturedAs) refuseUnlessBoxed(cell.capturedAs);
    this.store = new Map(this.store).set(cell, content);
  }

  get unrollsLoops(): boolean {
    return this.isLoading && this.fallbacks.has("unrolled modules");
  }

  private folded(expr: Expr): Expr {
    return this.unrollsLoops ? withLoopsUnrolled(expr) : expr;
  }

  /** Narrows a value by the path condition. */
  narrow<Of extends Content>(value: Of): Of;
  narrow(value: Content): Content {
    if (isExpr(value)) return narrowedByKeys(this.facts, this.facts.narrow(this.folded(value)));
    const outcome = value.kind === "choice" ? this.facts.outcomeOf(this.folded(value.test)) : undefined;
    return value.kind !== "choice" || outcome === undefined
      ? value
      : this.narrow(outcome ? value.whenTrue : value.whenFalse);
  }

  /** Calls `run` with `clause` added to the path condition. */
  guardedBy<Result>(clause: Clause, run: () => Result): Result {
    const { path, facts, firstRepeatedCell } = this;
    this.path = [...path, clause];
    if (clause.kind === "for") this.startRepeating();
    for (const test of clause.kind === "if" ? [clause.test] : loopInvariants(clause))
      this.facts = this.facts.assuming(test);
    try {
      return run();
    } finally {
      Object.assign(this, { path, facts, firstRepeatedCell });
    }
  }

  startRepeating(): void {
    this.firstRepeatedCell = Math.min(this.firstRepeatedCell, Cell.latest + 1);
  }

  inEnv<Result>(env: Environment, run: () => Result): Result {
    const outer = this.env;
    this.env = env;
    try {
      return run();
    } finally {
      this.env = outer;
    }
  }

  inTry<Result>(start: Start, run: () => Result): Result {
    const outer = this.tryStart;
    this.tryStart = start;
    try {
      return run();
    } finally {
      this.tryStart = outer;
    }
  }

  /** Executes both branches of a test, and merges their values and their stores. */
  branch(test: Expr, whenTrue: () => Value, whenFalse: () => Value): Value {
    const outcome = this.facts.outcomeOf(this.folded(test));
    if (outcome !== undefined) return outcome ? whenTrue() : whenFalse();
    const [before, lastCell] = [this.store, Cell.latest];
    const side = (assumed: Expr, run: () => Value): [Value, Store] => {
      this.store = before;
      return [this.guardedBy(where(assumed), run), this.store];
    };
    const [[a, storeA], [b, storeB]] = [side(test, whenTrue), side(not(test), whenFalse)];
    this.store = mergeStores(test, storeA, storeB, lastCell);
    return mergeValues(test, a, b);
  }

  /** Calls `use` on each alternative of a value, under the condition that selects that alternative. */
  each(value: Value, use: (alternative: Exclude<Value, { kind: "choice" | "poison" }>) => Value): Value {
    const known = this.narrow(value);
    if (known.kind === "poison") throw known.error;
    if (isExpr(known)) return this.eachHandle(known, use);
    if (known.kind !== "choice") return use(known);
    return this.branch(
      known.test,
      () => this.each(known.whenTrue, use),
      () => this.each(known.whenFalse, use),
    );
  }

  /** Separates each class and the pointers into each region, and unpacks each handle of a function or pattern. */
  private eachHandle(value: Expr, use: Parameters<Machine["each"]>[1]): Value {
    const { regions, functionHandles, classes } = this;
    const isHandle = (key: string): boolean =>
      regions.isPointer(key) || functionHandles.isHandle(key) || classes.isHandle(key);
    const split = splitHandle(value.type.length > 1 ? shared(value) : value, isHandle);
    if (!split) return use(value);
    regions.merge(regions.cellsOf(value.type));
    const { key, test, handle, other } = split;
    return this.branch(
      test,
      () => use(functionHandles.isHandle(key) ? functionHandles.unpack(key, handle) : handle),
      () => this.eachHandle(other, use),
    );
  }

  record(effect: RecordedEffect): void {
    if (effect.kind === "deny") this.inlineCallers();
    this.effects.push(effect);
  }

  /** Keeps the functions that are being called from becoming functions of the target. */
  inlineCallers(): void {
    for (const { declaration } of this.calls) this.inlinedFunctions.add(declaration);
    if (this.isOutlining) throw CANNOT_OUTLINE;
  }

  /** Records that JavaScript throws at `node` if `test` is true. Later code may assume that it was false. */
  failIf(test: Expr, node: ts.Node, kind: EngineErrorKind = "TypeError"): void {
    const lastOldCell = Cell.latest;
    if (this.facts.outcomeOf(test) !== false)
      this.throwIf(test, node, {
        value: this.tryStart ? engineError(this, ENGINE_ERRORS[kind], node) : TRUE,
        lastOldCell,
      });
  }

  /** Like `failIf`, for any value. The cells after `lastOldCell` were created for it. */
  throwIf(test: Expr, node: ts.Node, error: { value: Value; lastOldCell: number }, location?: Expr): void {
    const thrown = this.tryStart && thrownTo(this, this.tryStart, error.value, error.lastOldCell);
    this.stopIf(test, node, { thrown, value: location });
  }

  /** Like `failIf`, for a failure that no `catch` can handle. The reference engine calls `Limits.abort` there. */
  abortIf(test: Expr, node: ts.Node): void {
    this.stopIf(test, node, {});
  }

  stopIf(test: Expr, node: ts.Node, how: Partial<Pick<RecordedEffect, "thrown" | "suspension" | "value">>): void {
    if (this.facts.outcomeOf(this.folded(test)) === false) return;
    const [path, span] = [[...this.path, where(test)], this.failureSpanOf(node)];
    this.record({ ...how, kind: "fail", path, span, value: how.value ?? literal(spanLocation(span)) });
    this.facts = this.facts.assuming(not(test));
  }

  /** The file and line to report for a failure at `node`. */
  locationOf(node: ts.Node): Expr {
    return literal(spanLocation(this.failureSpanOf(node)));
  }

  /** A failure inside the SDK is reported at the policy's call. */
  private failureSpanOf(node: ts.Node): Span {
    return this.spanOf(throwSiteOf(this.inPolicy(node)));
  }

  /** A node of the policy, or for one of the SDK, the policy's call that led there. */
  private inPolicy(node: ts.Node): ts.Node {
    return [node, ...this.calls.map(({ site }) => site).reverse()].find((at) => !isInSdk(this.spanOf(at))) ?? node;
  }

  fail(node: ts.Node): void {
    this.failIf(TRUE, node);
  }

  /** Transforms the expressions of the effects from index `first` onwards. */
  rewriteEffects(first: number, transform: (expr: Expr) => Expr): void {
    this.effects = this.effects.map((effect, index) => {
      if (index < first) return effect;
      const { path, value, suspension, thrown } = effect;
      return {
        ...effect,
        path: mapClauses(path, transform),
        value: transform(value),
        suspension: suspension && { ...suspension, request: transform(suspension.request) },
        thrown: thrown && { ...thrown, resolve: (expr): Expr => transform(thrown.resolve?.(expr) ?? expr) },
      };
    });
  }

  report(error: CompileError, node: ts.Node): void {
    const reported = diagnostic(error.code, error.message, this.spanOf(this.inPolicy(error.node ?? node)), error.help);
    this.diagnostics.push(reported);
    this.remedies.set(reported, [...error.remedies, ...handlesFor(this, error.culprits)]);
  }

  hasErrorsSince(first: number): boolean {
    return this.diagnostics.slice(first).some(({ severity }) => severity === "error");
  }

  warn(code: Code, message: string, node: ts.Node): void {
    const span = this.spanOf(node);
    if (!isInSdk(span)) this.diagnostics.push(diagnostic(code, message, span));
  }

  /** Returns a function that rolls back to the current state, so that code can be compiled another way. */
  checkpoint(): () => void {
    const { store, facts, effects, diagnostics } = this;
    const [effectCount, diagnosticCount] = [effects.length, diagnostics.length];
    return () => {
      Object.assign(this, { store, facts });
      this.effects = effects.slice(0, effectCount);
      this.diagnostics = diagnostics.slice(0, diagnosticCount);
    };
  }
}
