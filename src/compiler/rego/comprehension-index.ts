// OPA evaluates a comprehension once for all values of an outer variable, if its body can bind that variable itself.
// It overlooks a second outer variable that only a nested comprehension indexes, and evaluates that one unbound, so the
// inner list is empty. Such a comprehension is given a test that needs the variable, which turns the optimization off.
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

export function withoutFaultyIndexes(rule: RegoRule): RegoRule {
  return { ...rule, branches: rule.branches.map((branch) => inBranch(branch, rule.params)) };
}

function inBranch({ value, body }: Branch, outer: readonly string[]): Branch {
  const visible = [...outer, ...body.flatMap(declaredBy)];
  const inStatement = (statement: Statement): Statement => {
    const term = inTerm(statement.term, visible);
    return statement.kind === "every"
      ? { ...statement, term, body: inBranch({ body: statement.body }, visible).body }
      : { ...statement, term };
  };
  return { value: value && inTerm(value, visible), body: body.map(inStatement) };
}

function inTerm(term: Term, outer: readonly string[]): Term {
  if (term.kind !== "comprehension") return mapSubterms(term, (part) => inTerm(part, outer));
  const { value: item = term.item, body } = inBranch({ value: term.item, body: term.body }, outer);
  const overlooked = overlookedIn(term, outer);
  const needsIt = overlooked === undefined ? [] : [test(infix(call("type_name", name(overlooked)), "!=", scalar("")))];
  return { ...term, item, body: [...needsIt, ...body] };
}

const partsOf = (term: Term): Term[] => [term, ...subtermsOf(term).flatMap(partsOf)];

function overlookedIn({ item, body }: Comprehension, visible: readonly string[]): string | undefined {
  const own = body.flatMap(declaredBy);
  const isOuter = (variable: string): boolean => visible.includes(variable) && !own.includes(variable);
  const isOuterName = (term: Term): boolean => term.kind === "name" && isOuter(term.name);
  const inBody = body.flatMap(({ term }) => partsOf(term));
  const nested = [...inBody, ...partsOf(item)].filter(({ kind }) => kind === "comprehension");
  const captured = nested.flatMap(namesIn).find(isOuter);
  if (captured === undefined) return undefined;

  // A body that calls a function with an outer variable, or indexes one, cannot be evaluated without it.
  const needsOuter = inBody.some((term) => {
    if (term.kind === "infix") return term.operator !== "==" && subtermsOf(term).some(isOuterName);
    return term.kind === "index" ? isOuterName(term.base) : term.kind === "call" && term.args.some(isOuterName);
  });
  const iteratesOuter = body.some(({ kind, term }) => kind !== "assign" && kind !== "test" && isOuterName(term));
  return !needsOuter && !iteratesOuter && inBody.some(isOuterName) ? captured : undefined;
}
