// An expression is a graph, and writing it out as a tree can take exponential space and time. That happens when each
// of many branches changes what the next one reads, as in a state machine. In a large expression, each shared value is
// therefore bound to a variable at its immediate dominator, under the tests that hold at all of its uses. So is a shared
// run of an unfold, however small the expression.
import { argumentsOf, type Clause, type Expr, newVariable, unnamed, type Variable } from "../../model/ir/expr";
import type { Effect, Program } from "../../model/ir/program";
import {
  anyPart,
  exprsOf,
  boundBy,
  childrenOf,
  clauseExpr,
  exprKey,
  freeVariables,
  operandsOf,
} from "../../model/ir/traverse";
import { memoized } from "../../support/memo";
import { where } from "../ir/comprehensions";
import { mapEffects } from "../ir/effects";
import { nodesOf } from "../ir/graph";
import { and, isAbsent, not } from "../ir/logic";
import { mapChangedChildren } from "../ir/rewrite";
import { variable } from "../ir/values";
import { subjectsOf } from "./names";
import { sizeOf } from "./sharing";

/** A smaller expression is written as it is, which reads better. */
const MIN_ROOT_SIZE = 1500;
const MIN_SHARED_SIZE = 12;

const needsGeneralTechnique = anyPart((expr) => expr.kind === "unfold" || argumentsOf(expr, "withItem") !== undefined);

export function withSharedValuesBound(program: Program): Program {
  // In other programs, the values that the lowering itself stores are enough, and its code is shorter.
  if (!exprsOf(program).some(needsGeneralTechnique)) return program;
  const bind: (root: Expr) => Expr = memoized((root: Expr) => new Binder(root, bind).result(), new WeakMap());
  const effects = program.effects.map((effect): Effect => ({ ...effect, path: withLargeTestsJoined(effect.path) }));
  return mapEffects({ ...program, effects }, bind);
}

/** Consecutive tests can share their values only if they are one expression. */
function withLargeTestsJoined(path: readonly Clause[]): readonly Clause[] {
  if (path.reduce((size, clause) => size + sizeOf(clauseExpr(clause)), 0) < MIN_ROOT_SIZE) return path;
  return path.reduce<Clause[]>((joined, clause) => {
    const last = joined.at(-1);
    if (last?.kind !== "if" || clause.kind !== "if") return [...joined, clause];
    return joined.with(-1, where(and(last.test, clause.test)));
  }, []);
}

/** Something that is known where a node is evaluated. */
interface Assumption {
  readonly subject: Expr;
  readonly outcome: "true" | "false" | "absent";
}

/** Takes a test apart, so that two ways of writing it give the same assumptions. */
function simplest({ subject, outcome }: Assumption): Assumption[] {
  const test = unnamed(subject);
  if (outcome === "absent") return [{ subject, outcome }];
  if (test.kind === "not") return simplest({ subject: test.operand, outcome: outcome === "true" ? "false" : "true" });
  const isConjunction = test.kind === (outcome === "true" ? "and" : "or");
  return isConjunction
    ? childrenOf(test).flatMap((part) => simplest({ subject: part, outcome }))
    : [{ subject: test, outcome }];
}

/** What is known at each child, beyond what is known at the node. */
function assumptionsAt(expr: Expr, position: number): Assumption[] {
  const earlier = childrenOf(expr).slice(0, position);
  const assuming = (outcome: Assumption["outcome"], subjects: readonly Expr[]): Assumption[] =>
    subjects.flatMap((subject) => simplest({ subject, outcome }));
  if (expr.kind === "conditional") return assuming(position === 1 ? "true" : "false", earlier.slice(0, 1));
  if (expr.kind === "and" || expr.kind === "or") return assuming(expr.kind === "and" ? "true" : "false", earlier);
  if (expr.kind === "otherwise") return assuming("absent", earlier);
  if (expr.kind !== "collect" && expr.kind !== "some") return [];
  const tests = expr.clauses.slice(0, position).filter(({ kind }) => kind === "if");
  return assuming("true", tests.map(clauseExpr));
}

/** Where a node is used. */
interface Place {
  readonly dominator?: Expr;
  readonly depth: number;
  readonly assumptions: readonly Assumption[];
  readonly uses: number;
}

const isAmong = (all: readonly Assumption[], one: Assumption): boolean =>
  all.some(({ subject, outcome }) => exprKey(subject) === exprKey(one.subject) && outcome === one.outcome);

class Binder {
  private readonly places = new Map<Expr, Place>();
  private readonly variables = new Map<Expr, Variable>();
  /** The values that are bound at each node, each after those that it needs. */
  private readonly bindings = new Map<Expr, Expr[]>();

  constructor(
    private readonly root: Expr,
    private readonly bindInner: (root: Expr) => Expr,
  ) {}

  result(): Expr {
    const { root } = this;
    if (!hasLargePart(root)) return root;
    const scope = freeVariables(root);
    if (scope.size > 0 && isLarge(root)) this.choose(scope);
    const bound = this.rebuilt(root);
    // What mentions a loop's own variables can be bound only inside that loop.
    const descend: (expr: Expr) => Expr = memoized((expr: Expr) =>
      mapChangedChildren(expr, (child) => (opensScope(expr, child) ? this.bindInner(child) : descend(child))),
    );
    return descend(bound);
  }

  private choose(scope: ReadonlySet<Variable>): void {
    const nodes = nodesOf([this.root], partsOf);
    this.places.set(this.root, { depth: 0, assumptions: [], uses: 1 });
    for (const node of nodes)
      for (const [position, child] of partsOf(node).entries())
        this.addUse(child, node, [...this.placeOf(node).assumptions, ...assumptionsAt(node, position)]);

    const names = new Map(
      nodes.flatMap((node) => (node.kind === "named" && node.name ? [[node.value, node.name]] : [])),
    );
    for (const node of nodes.toReversed()) {
      const { dominator, uses } = this.placeOf(node);
      const free = [...freeVariables(node)];
      const isInScope = free.length > 0 && free.every((one) => scope.has(one));
      const isWorthBinding =
        runsUnfold(node) || (sizeOf(this.root) >= MIN_ROOT_SIZE && this.ownSizeOf(node) >= MIN_SHARED_SIZE);
      if (!dominator || uses < 2 || !isInScope || !isWorthBinding) continue;
      this.variables.set(node, newVariable(names.get(node) ?? subjectsOf(node)[0] ?? "value"));
      this.bindings.set(dominator, [...(this.bindings.get(dominator) ?? []), node]);
    }
  }

  /** The size of a node in which each value that is already bound is a variable. */
  private readonly ownSizeOf: (node: Expr) => number = memoized((node: Expr) =>
    partsOf(node).reduce((size, part) => size + (this.variables.has(part) ? 1 : this.ownSizeOf(part)), weightOf(node)),
  );

  private placeOf(node: Expr): Place {
    const place = this.places.get(node);
    if (!place) throw new Error("a node comes before one that uses it");
    return place;
  }

  private addUse(node: Expr, user: Expr, assumptions: readonly Assumption[]): void {
    const known = this.places.get(node);
    const dominator = known?.dominator ? this.commonDominator(known.dominator, user) : user;
    this.places.set(node, {
      dominator,
      depth: this.placeOf(dominator).depth + 1,
      assumptions: known ? known.assumptions.filter((one) => isAmong(assumptions, one)) : assumptions,
      uses: (known?.uses ?? 0) + 1,
    });
  }

  private commonDominator(a: Expr, b: Expr): Expr {
    if (a === b) return a;
    const [deeper, other] = this.placeOf(a).depth >= this.placeOf(b).depth ? [a, b] : [b, a];
    return this.commonDominator(this.placeOf(deeper).dominator ?? this.root, other);
  }

  private readonly used = (node: Expr): Expr => {
    const bound = this.variables.get(node);
    return bound ? variable(bound, node.type) : this.rebuilt(node);
  };

  private readonly rebuilt: (node: Expr) => Expr = memoized((node: Expr): Expr => {
    if (!this.places.has(node)) return node;
    const parts = partsOf(node);
    const body = mapChangedChildren(node, (child) => (parts.includes(child) ? this.used(child) : child));
    return (this.bindings.get(node) ?? []).reduceRight<Expr>((inner, shared) => {
      const [bound, tests, value] = [this.variables.get(shared), this.testsFor(shared, node), this.rebuilt(shared)];
      return bound ? { kind: "let", variable: bound, tests, value, body: inner, type: inner.type } : inner;
    }, body);
  });

  /** The tests save work, and are not needed for the result, so one that cannot be written here is left out. */
  private testsFor(shared: Expr, dominator: Expr): Expr[] {
    const outside = this.placeOf(dominator).assumptions;
    const visible = new Set([
      ...freeVariables(this.root),
      ...this.boundAround(dominator),
      ...this.variablesAt(dominator, shared),
    ]);
    return this.placeOf(shared).assumptions.flatMap((assumption) => {
      if (isAmong(outside, assumption)) return [];
      const subject = this.used(assumption.subject);
      if (sizeOf(subject) >= MIN_ROOT_SIZE || ![...freeVariables(subject)].every((one) => visible.has(one))) return [];
      return assumption.outcome === "true"
        ? subject
        : assumption.outcome === "false"
          ? not(subject)
          : isAbsent(subject);
    });
  }

  /** The variables that are bound at a node, before `shared` if that is one of its values. */
  private variablesAt(node: Expr, shared?: Expr): Variable[] {
    const all = this.bindings.get(node) ?? [];
    const earlier = shared && all.includes(shared) ? all.slice(0, all.indexOf(shared)) : all;
    return earlier.flatMap((one) => this.variables.get(one) ?? []);
  }

  private boundAround(node: Expr): Variable[] {
    const { dominator } = this.placeOf(node);
    return dominator ? [...this.variablesAt(dominator, node), ...this.boundAround(dominator)] : [];
  }
}

/** A function's body is lowered once for all its calls, and a value that depends only on the input becomes a rule. */
function partsOf(expr: Expr): readonly Expr[] {
  if (freeVariables(expr).size === 0) return [];
  return operandsOf(expr);
}

/** A loop or a call is worth computing once, however short it is to write. */
function weightOf(expr: Expr): number {
  if (expr.kind === "named") return 0;
  return ["apply", "collect", "some", "conditional"].includes(expr.kind) ? MIN_SHARED_SIZE : 1;
}

function opensScope(parent: Expr, child: Expr): boolean {
  return parent.kind !== "let" && boundBy(parent).some((bound) => freeVariables(child).has(bound));
}

const runsUnfold: (expr: Expr) => boolean = memoized(
  (expr: Expr) => freeVariables(expr).size > 0 && (expr.kind === "unfold" || partsOf(expr).some(runsUnfold)),
  new WeakMap(),
);

function isLarge(expr: Expr): boolean {
  return sizeOf(expr) >= MIN_ROOT_SIZE || runsUnfold(expr);
}

const hasLargePart: (expr: Expr) => boolean = memoized(
  (expr: Expr) => isLarge(expr) || childrenOf(expr).some(hasLargePart),
  new WeakMap(),
);
