// Decides which values are computed once and stored in a variable, a rule or a function.
import { constantOf } from "../../model/ir/constants";
import { argumentsOf, type Expr } from "../../model/ir/expr";
import type { Program } from "../../model/ir/program";
import { anyPart, childrenOf, exprKey, exprsOf, freeVariables, memoized, operandsOf } from "../../model/ir/traverse";
import { isOnly } from "../../model/ir/types";
import { usersIn } from "../ir/graph";
import { isReference } from "../ir/values";

const MAX_SIZE = 10_000;

/** The parts of an expression that are written out where it is used. */
function writtenParts(expr: Expr): readonly Expr[] {
  if (expr.kind === "named" && expr.name !== "" && freeVariables(expr).size === 0) return [];
  return operandsOf(expr);
}

const sumOf = (sizes: readonly number[]): number =>
  Math.min(
    MAX_SIZE,
    sizes.reduce((sum, size) => sum + size, 1),
  );

export const sizeOf: (expr: Expr) => number = memoized((expr) => sumOf(writtenParts(expr).map(sizeOf)));

function labelOf(expr: Expr): unknown {
  if (expr.kind === "literal") return expr.value;
  if (expr.kind === "variable") return expr.variable.name;
  return expr.kind === "call" ? expr.primitive : "name" in expr ? expr.name : expr.kind;
}

/** A function must save this many nodes to be worth its definition. */
const MIN_SAVING = 16;
const CALL_SIZE = 4;
/** A read with a fallback becomes a rule if it is written this often. */
const MIN_READS = 3;

const isCostly = anyPart(
  (expr) =>
    ["apply", "collect", "conditional", "some", "unfold"].includes(expr.kind) ||
    argumentsOf(expr, "mapValue") !== undefined,
);

/** Counts how often each value is used, either by another value or as a root. */
export class Uses {
  private readonly counts = new Map<string, number>();
  private readonly visited = new Set<string>();
  private readonly usersOf: (value: Expr) => readonly Expr[];

  private readonly effectCounts = new Map<number, number>();
  private readonly shapes = new Map<string, number>();

  /** Equal for the copies of a value in different effects, whose loops have different variables. */
  private readonly shapeOf: (expr: Expr) => number = memoized((expr) => {
    const shape = JSON.stringify([labelOf(expr), ...writtenParts(expr).map(this.shapeOf)]);
    if (!this.shapes.has(shape)) this.shapes.set(shape, this.shapes.size);
    return this.shapes.get(shape) ?? 0;
  });

  /** Like `sizeOf`, but literals cost nothing to compile, and a part that becomes a function counts as its call. */
  private readonly ownSizeOf: (expr: Expr) => number = memoized((expr) =>
    expr.kind === "literal"
      ? 0
      : sumOf(writtenParts(expr).map((part) => (this.deservesFunction(part) ? CALL_SIZE : this.ownSizeOf(part)))),
  );

  constructor(program: Program) {
    this.usersOf = usersIn(exprsOf(program));
    for (const root of exprsOf(program)) this.count(root);
    for (const effect of program.effects) {
      const named = namedValuesIn(exprsOf({ ...program, effects: [effect] }));
      for (const key of new Set(named.map(this.shapeOf)))
        this.effectCounts.set(key, (this.effectCounts.get(key) ?? 0) + 1);
    }
  }

  private count(expr: Expr): void {
    const key = exprKey(expr);
    this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
    if (this.visited.has(key)) return;
    this.visited.add(key);
    let value = expr;
    while (value.kind === "named") value = value.value;
    const isKnownFunction = value.kind === "apply" && this.visited.has(exprKey(value.body));
    for (const child of value.kind === "apply" && isKnownFunction ? value.args : childrenOf(value)) this.count(child);
  }

  isRepeated(expr: Expr): boolean {
    return (this.counts.get(exprKey(expr)) ?? 0) > 1;
  }

  /** Whether every use of a list asks only if it has a certain member. */
  isOnlySearched(list: Expr): boolean {
    const users = this.usersOf(list);
    const searches = (user: Expr): boolean =>
      argumentsOf(user, "includes")?.map(exprKey).lastIndexOf(exprKey(list)) === 0;
    return users.length > 0 && users.every(searches);
  }

  isFrequent(expr: Expr): boolean {
    return (this.counts.get(exprKey(expr)) ?? 0) >= MIN_READS;
  }

  /** Whether so many rules compute this named value that they should call a function for it. */
  deservesFunction(expr: Expr): boolean {
    const repeats = expr.kind === "named" ? (this.effectCounts.get(this.shapeOf(expr)) ?? 1) - 1 : 0;
    return repeats > 0 && repeats * (this.ownSizeOf(expr) - CALL_SIZE) >= MIN_SAVING;
  }

  /** Whether a value should be computed once, under a name. */
  deservesName(expr: Expr): boolean {
    if (expr.kind === "named" && expr.name !== "") return true;
    // Counting a named list again is cheaper than looking up a stored count.
    const [counted] = argumentsOf(expr, "length") ?? [];
    if (counted?.kind === "named" && counted.name !== "") return false;
    if (expr.kind === "named") return this.isRepeated(expr);
    const isRead = expr.kind === "otherwise" && isReference(expr) && constantOf(expr.fallback) !== undefined;
    if (isRead && freeVariables(expr).size === 0 && this.isFrequent(expr)) return true;
    return (
      !isOnly(expr.type, "boolean") &&
      !["field", "list", "record"].includes(expr.kind) &&
      this.isRepeated(expr) &&
      isCostly(expr)
    );
  }
}

/** The author's values that the rule for these expressions computes itself. */
function namedValuesIn(roots: readonly Expr[]): Expr[] {
  const parts = new Set(roots);
  for (const part of parts) for (const child of writtenParts(part)) parts.add(child);
  return [...parts].filter(
    (part) => part.kind === "named" && part.name !== "" && part.value.kind !== "record" && freeVariables(part).size > 0,
  );
}

/** Whether an expression has a part with this key. */
export function contains(expr: Expr, key: string, seen = new Set<string>()): boolean {
  if (exprKey(expr) === key) return true;
  if (expr.kind === "named") return contains(expr.value, key, seen);
  if (seen.has(exprKey(expr))) return false;
  seen.add(exprKey(expr));
  return childrenOf(expr).some((child) => contains(child, key, seen));
}
