// Simplifies the statements of a finished body.
import {
  type Branch,
  declaredBy,
  mapSubterms,
  namesIn,
  namesInStatement,
  type Statement,
  subtermsOf,
  type Term,
  withoutUnused,
} from "./syntax";

/** `temporaries` are the variables that are not worth keeping if they are used only once. */
export function tidied({ value, body }: Branch, temporaries: ReadonlySet<string>): Branch {
  const used = withoutUnused({ value, body: withTestsHoisted(withoutImpliedTests(body)) });
  return [...temporaries].reduce(withInlined, used);
}

const keyOf = (part: Term | Statement): string => JSON.stringify(part);

/** Drops a repeated test, and a test for null before a statement that fails on null anyway. */
function withoutImpliedTests(statements: readonly Statement[]): Statement[] {
  const seen = new Set<string>();
  const distinct = statements.filter((one) => one.kind !== "test" || seen.size < seen.add(keyOf(one)).size);
  return distinct.filter((statement, at) => {
    const [{ term }, next] = [statement, distinct[at + 1]];
    if (statement.kind !== "test" || statement.isNegated || term.kind !== "infix" || !next) return true;
    const isPresenceTest = term.operator === "!=" && term.right.kind === "scalar" && term.right.value === null;
    return !isPresenceTest || !failsOnNull(next, keyOf(term.left));
  });
}

const STRING_TESTS = ["startswith", "endswith", "contains", "regex.match", "is_string", "is_number"];

function failsOnNull(statement: Statement, subject: string): boolean {
  const { term } = statement;
  const isSubject = (part: Term): boolean => keyOf(part) === subject;
  const readsField = (part: Term): boolean =>
    (part.kind === "index" && isSubject(part.base)) || subtermsOf(part).some(readsField);
  if (statement.kind === "iterate") return isSubject(term) || readsField(term);
  if (statement.kind !== "test" || statement.isNegated) return false;
  if (term.kind === "call" && STRING_TESTS.includes(term.name) && term.args.some(isSubject)) return true;
  // Null is less than every other value.
  const isAboveConstant =
    term.kind === "infix" &&
    ["==", ">", ">="].includes(term.operator) &&
    isSubject(term.left) &&
    term.right.kind === "scalar" &&
    term.right.value !== null;
  return isAboveConstant || readsField(term);
}

/** Moves loop-invariant tests in front of the loop. An inner loop is often empty, so only cheap tests leave it. */
function withTestsHoisted(statements: readonly Statement[], isInner = false): readonly Statement[] {
  const start = statements.findIndex(({ kind }) => kind === "iterate");
  if (start === -1) return statements;
  const looped = statements.slice(start);
  const declared = new Set(looped.flatMap(declaredBy));
  const hoisted = looped.filter(
    ({ kind, term }) =>
      kind === "test" && (!isInner || comparesName(term)) && !namesIn(term).some((used) => declared.has(used)),
  );
  const inside = looped.slice(1).filter((one) => !hoisted.includes(one));
  return [...statements.slice(0, start), ...hoisted, ...looped.slice(0, 1), ...withTestsHoisted(inside, true)];
}

function comparesName(term: Term): boolean {
  return term.kind === "infix" && term.left.kind === "name" && term.right.kind === "scalar";
}

/** Replaces a variable with its value, if it has one use, and that use is evaluated at most once. */
function withInlined(branch: Branch, variable: string): Branch {
  const { value, body } = branch;
  const at = body.findIndex((one) => one.kind === "assign" && one.name === variable);
  const assigned = body[at]?.term;
  if (!assigned) return branch;
  const mentions = [...body.map(namesInStatement), value ? namesIn(value) : []];
  const [use, other] = mentions.flatMap((names, index) => names.flatMap((one) => (one === variable ? [index] : [])));
  if (use === undefined || other !== undefined) return branch;
  if (body.slice(at, use).some(({ kind }) => kind === "iterate")) return branch;

  const user = body[use];
  // A missing value must still fail the body, but `not` would catch it.
  if (user?.kind === "test" && user.isNegated && assigned.kind === "index") return branch;
  const canBeIndexed = assigned.kind === "name" || assigned.kind === "index" || assigned.kind === "call";
  const isVariable = (term: Term): boolean => term.kind === "name" && term.name === variable;
  const replaced = (term: Term): Term => {
    if (term.kind === "index" && isVariable(term.base) && !canBeIndexed) return term;
    return isVariable(term) ? assigned : mapSubterms(term, replaced);
  };
  const term = replaced(user?.term ?? value ?? assigned);
  const statement = user && { ...user, term };
  if ((statement ? namesInStatement(statement) : namesIn(term)).includes(variable)) return branch;
  return statement
    ? { value, body: body.with(use, statement).toSpliced(at, 1) }
    : { value: term, body: body.toSpliced(at, 1) };
}
