// Avoids two bugs in how OPA treats the outer variables of a comprehension. Each goes away if the comprehension's body
// starts with a certain test that always passes. This runs last, since any other pass can cause either shape.
import {
  type Branch,
  call,
  declaredBy,
  infix,
  mapSubterms,
  name,
  namesIn,
  namesInStatement,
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
  /**
   * The variables for which OPA's type checker has no type until a statement mentions them: the function's parameters,
   * and those of the comprehensions around the innermost one.
   */
  readonly untyped: readonly string[];
  /** What the innermost comprehension declares. */
  readonly locals: readonly string[];
}

export function withOpaWorkarounds(rule: RegoRule): RegoRule {
  const scope = { visible: rule.params, untyped: rule.params, locals: [] };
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
  const locals = term.body.flatMap(declaredBy);
  const isOuter = (variable: string): boolean => !locals.includes(variable);
  const inner = { ...outer, untyped: [...outer.untyped, ...outer.locals].filter(isOuter), locals };
  const { value: item = term.item, body } = inBranch({ value: term.item, body: term.body }, inner);
  const tests = [...new Set(untypedInHead(term, outer))].filter(isOuter).map(typing);
  const unindexing = wronglyIndexed(term, outer.visible).map(capturing);
  return { ...term, item, body: [...tests, ...unindexing, ...body] };
}

const typing = (variable: string): Statement => test(infix(call("type_name", name(variable)), "!=", scalar("")));

/** OPA does not index a comprehension in which another one has an outer variable as its item. */
function capturing(variable: string): Statement {
  const inner: Term = { kind: "comprehension", item: name(variable), body: [test(scalar(true))] };
  return test(infix(call("count", inner), "==", scalar(1)));
}

const variableIn = (term: Term): string[] => (term.kind === "name" ? [term.name] : []);

const leavesOf = (term: Term): string[] =>
  ["array", "set", "object"].includes(term.kind) ? subtermsOf(term).flatMap(leavesOf) : variableIn(term);

/** The type checker rejects any read of an item, or of a part of one, that is such a variable. */
function untypedInHead({ item, body }: Comprehension, outer: Scope): string[] {
  const { untyped } = after(body, outer);
  return leavesOf(item).filter((variable) => untyped.includes(variable));
}

const partsOf = (term: Term): Term[] => [term, ...subtermsOf(term).flatMap(partsOf)];

/**
 * OPA evaluates a comprehension once for all values of its outer variables, if its body can bind each of them itself. It
 * overlooks a use that comes before the binding or is in a nested body, and evaluates that with the variable unbound.
 * Returns one of the variables that it would bind, if that can happen.
 */
function wronglyIndexed({ item, body }: Comprehension, visible: readonly string[]): string[] {
  const own = body.flatMap(declaredBy);
  const isOuter = (variable: string): boolean => visible.includes(variable) && !own.includes(variable);
  const uses = body.map(({ term }) => partsOf(term).flatMap(variableIn).filter(isOuter));
  const boundAt = (variable: string): number => body.findIndex((statement) => boundBy(statement).includes(variable));
  if (uses.flat().some((variable) => boundAt(variable) === -1)) return [];

  const isUsedEarly = uses.some((used, at) => used.some((variable) => at < boundAt(variable)));
  const nested = [item, ...body.map(({ term }) => term)]
    .flatMap(partsOf)
    .filter(({ kind }) => kind === "comprehension");
  const captured = [
    ...nested.flatMap(namesIn),
    ...body.filter(({ kind }) => kind === "every").flatMap(namesInStatement),
  ];
  return isUsedEarly || captured.some(isOuter) ? uses.flat().slice(0, 1) : [];
}

/** The variables to which a statement could give a value: an operand of `==`, and a key. */
function boundBy(statement: Statement): string[] {
  if (statement.kind === "test" && statement.isNegated) return [];
  const { term } = statement;
  const isEquality = statement.kind === "test" && term.kind === "infix" && term.operator === "==";
  const keys = partsOf(term).flatMap((part) => (part.kind === "index" ? [part.key] : []));
  return [...(isEquality ? subtermsOf(term) : []), ...keys].flatMap(leavesOf);
}
