// Detects a `check` that type-checks but would allow what its author meant to deny.
import ts from "typescript";
import type { Operation } from "../../../sdk";
import { type Diagnostic, diagnostic } from "../../../model/diagnostic";
import { simplified } from "../../ir/comprehensions";
import { literal } from "../../../model/ir/constants";
import type { Expr } from "../../../model/ir/expr";
import type { Effect } from "../../../model/ir/program";
import { mapChildren, mapClauses } from "../../ir/rewrite";
import { anyPart, memoized } from "../../../model/ir/traverse";
import type { Span } from "../../../model/span";
import { jsonTypeOf, membersOf } from "../inputs/declared-types";
import { type Sources, spanOf } from "../sources";

/** Reports each place where `check` returns a verdict or a message, because its return value is ignored. */
export function ignoredResults(sources: Sources, { body }: ts.FunctionLikeDeclaration): Diagnostic[] {
  const results = body && (ts.isBlock(body) ? returnedIn(body) : [body]);
  return (results ?? []).flatMap((result) => {
    const [what, help] = describeResult(sources.checker, result) ?? [];
    if (what === undefined) return [];
    return [
      diagnostic("check-returns-value", `\`check\` returns ${what}, which is ignored`, spanOf(sources, result), help),
    ];
  });
}

function returnedIn(node: ts.Node): ts.Expression[] {
  if (ts.isReturnStatement(node)) return node.expression ? [node.expression] : [];
  const returned: ts.Expression[] = [];
  if (!ts.isFunctionLike(node)) node.forEachChild((child) => void returned.push(...returnedIn(child)));
  return returned;
}

function describeResult(checker: ts.TypeChecker, result: ts.Expression): [what: string, help?: string] | undefined {
  const members = membersOf(checker.getTypeAtLocation(result));
  // `isBad && deny(…)` may evaluate to false, but it is written for its side effect.
  if (members.some(({ flags }) => flags & ts.TypeFlags.Void)) return undefined;
  const canBe = (wanted: string, types: readonly ts.Type[]): boolean =>
    types.some((type) => jsonTypeOf(checker, type) === wanted);
  if (canBe("boolean", members)) return ["a boolean"];
  if (canBe("string", members)) return ["a string", "write `return deny(message)`"];
  const items = members.flatMap((member) => member.getNumberIndexType() ?? []).flatMap(membersOf);
  return canBe("string", items)
    ? ["a list of strings", "write `for (const message of messages) deny(message)`"]
    : undefined;
}

/** Returns a diagnostic if no request with one of these operations can produce a finding. */
export function neverDenies(
  effects: readonly Effect[],
  operations: readonly Operation[],
  span: Span,
): Diagnostic | undefined {
  // An unconditional failure is also a finding, and it explains why a later `deny` is unreachable.
  const findings = effects.filter(
    ({ kind, path }) =>
      kind === "deny" || (kind === "fail" && simplified({ clauses: path, exprs: [] })?.clauses.length === 0),
  );
  if (findings.length === 0) return diagnostic("never-denies", "this `check` can never reach a call of `deny`", span);

  // A policy that opts in to DELETE also receives the updates that only remove finalizers.
  const received: readonly Operation[] = operations.includes("DELETE") ? [...operations, "UPDATE"] : operations;
  if (received.some((operation) => canHappenIn(operation, findings))) return undefined;
  return diagnostic(
    "never-denies",
    `this \`check\` never denies a ${operations.join(" or ")}, and no other request reaches it`,
    span,
    'list the operation that it tests for, as in `operations: ["DELETE"]`',
  );
}

const isOperation = (expr: Expr): boolean => expr.kind === "input" && expr.name === "operation";
const mentionsOperation = anyPart(isOperation);

function canHappenIn(operation: Operation, effects: readonly Effect[]): boolean {
  const assumed: (expr: Expr) => Expr = memoized((expr) => {
    if (isOperation(expr)) return literal(operation);
    return mentionsOperation(expr) ? mapChildren(expr, assumed) : expr;
  });
  return effects.some(({ path }) => simplified({ clauses: mapClauses(path, assumed), exprs: [] }));
}
