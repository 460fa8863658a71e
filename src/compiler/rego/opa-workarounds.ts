// Avoids two bugs in how OPA treats the outer variables of a comprehension. Each goes away if the comprehension's body
// needs the variable, so the body is given a test that does. This runs last, since any other pass can cause either shape.
import {
  type Branch,
  call,
  declaredBy,
  infix,
  mapSubterms,
  name,
  namesIn,
  type RegoRule,
  scalar,
  type Statement,
  subtermsOf,
  type Term,
  test,
} from "./syntax";

type Comprehension = Extract<Term, { kind: "comprehension" }>;

interface Scope {
  readonly visible: readonly string[];
  /** The function's parameters that no statement has mentioned yet, so that OPA's type checker has no type for them. */
  readonly untyped: readonly string[];
}

export function withOpaWorkarounds(rule: RegoRule): RegoRule {
  const scope = { visible: rule.params, untyped: rule.params };
  return { ...rule, branches: rule.branches.map((branch) => inBranch(branch, scope)) };
}

function after(statements: readonly Statement[], scope: Scope): Scope {
  const mentioned = statements.flatMap(({ term }) => partsOf(term)).flatMap(variableIn);
  return { ...scope, untyped: scope.untyped.filter((parameter) => !mentioned.includes(parameter)) };
}

function inBranch({ value, body }: Branch, outer: Scope): Branch {
  const scope = { ...outer, visible: [...outer.visible, ...body.flatMap(declaredBy)] };
  const inStatement = (statement: Statement, at: number): Statement => {
    const here = scope.untyped.length > 0 ? after(body.slice(0, at), scope) : scope;
    const term = inTerm(statement.term, here);
    return statement.kind === "every"
      ? { ...statement, term, body: inBranch({ body: statement.body }, here).body }
      : { ...statement, term };
  };
  return { value: value && inTerm(value, after(body, scope)), body: body.map(inStatement) };
}

function inTerm(term: Term, outer: Scope): Term {
  if (term.kind !== "comprehension") return mapSubterms(term, (part) => inTerm(part, outer));
  const { value: item = term.item, body } = inBranch({ value: term.item, body: term.body }, outer);
  const needed = new Set([...overlookedByIndex(term, outer.visible), ...untypedInHead(term, outer)]);
  const tests = [...needed].map((variable) => test(infix(call("type_name", name(variable)), "!=", scalar(""))));
  return { ...term, item, body: [...tests, ...body] };
}

const variableIn = (term: Term): string[] => (term.kind === "name" ? [term.name] : []);

/** The type checker rejects any read of an item, or of a part of one, that is such a parameter. */
function untypedInHead({ item, body }: Comprehension, outer: Scope): string[] {
  const leavesOf = (term: Term): string[] =>
    ["array", "set", "object"].includes(term.kind) ? subtermsOf(term).flatMap(leavesOf) : variableIn(term);
  const { untyped } = after(body, outer);
  return leavesOf(item).filter((variable) => untyped.includes(variable));
}

const partsOf = (term: Term): Term[] => [term, ...subtermsOf(term).flatMap(partsOf)];

/**
 * OPA evaluates a comprehension once for all values of an outer variable, if its body can bind that variable itself. It
 * overlooks a second outer variable that only a nested comprehension indexes, so that the inner list is empty.
 */
function overlookedByIndex({ item, body }: Comprehension, visible: readonly string[]): string[] {
  const own = body.flatMap(declaredBy);
  const isOuter = (variable: string): boolean => visible.includes(variable) && !own.includes(variable);
  const isOuterName = (term: Term): boolean => term.kind === "name" && isOuter(term.name);
  const inBody = body.flatMap(({ term }) => partsOf(term));
  const nested = [...inBody, ...partsOf(item)].filter(({ kind }) => kind === "comprehension");
  const captured = nested.flatMap(namesIn).find(isOuter);
  if (captured === undefined) return [];

  // A body that calls a function with an outer variable, or indexes one, cannot be evaluated without it.
  const needsOuter = inBody.some((term) => {
    if (term.kind === "infix") return term.operator !== "==" && subtermsOf(term).some(isOuterName);
    return term.kind === "index" ? isOuterName(term.base) : term.kind === "call" && term.args.some(isOuterName);
  });
  const iteratesOuter = body.some(({ kind, term }) => kind !== "assign" && kind !== "test" && isOuterName(term));
  return !needsOuter && !iteratesOuter && inBody.some(isOuterName) ? [captured] : [];
}
