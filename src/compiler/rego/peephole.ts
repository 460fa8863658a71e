// Simplifies the statements of a finished body.
import {
  array,
  type Branch,
  call,
  scalar,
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
  const used = withoutUnused({ value, body: withAssignmentsDeferred(withTestsHoisted(withoutImpliedTests(body))) });
  return [...temporaries].reduce(withInlined, used);
}

const keyOf = (part: Term | Statement): string => JSON.stringify(part);

/** Drops a repeated test, and a test for null before a statement that fails on null anyway. */
function withoutImpliedTests(statements: readonly Statement[]): Statement[] {
  const seen = new Set<string>();
  const distinct = statements.filter((one) => one.kind !== "test" || seen.size < seen.add(keyOf(one)).size);
  return distinct.filter((statement, at) => {
    const { term } = statement;
    if (statement.kind !== "test" || statement.isNegated || term.kind !== "infix") return true;
    const isPresenceTest = term.operator === "!=" && term.right.kind === "scalar" && term.right.value === null;
    if (!isPresenceTest) return true;
    // The statements in between now run for a null too, so they must be cheap.
    const later = distinct.slice(at + 1);
    const end = later.findIndex((one) => one.kind !== "test" || hasCall(one.term));
    return !later.slice(0, end === -1 ? undefined : end + 1).some((one) => failsOnNull(one, keyOf(term.left)));
  });
}

const hasCall = (term: Term): boolean =>
  term.kind === "call" || term.kind === "comprehension" || subtermsOf(term).some(hasCall);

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
export function withTestsHoisted(statements: readonly Statement[], isInner = false): readonly Statement[] {
  const start = statements.findIndex(({ kind }) => kind !== "test" && kind !== "assign");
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

/** Moves each simple comparison in front of the assignments that it does not need, which it may then spare. */
function withAssignmentsDeferred(statements: readonly Statement[]): Statement[] {
  const ordered: Statement[] = [];
  for (const statement of statements) {
    const isSimple = statement.kind === "test" && comparesName(statement.term);
    const canPass = (other: Statement): boolean =>
      isSimple && other.kind === "assign" && !namesIn(statement.term).includes(other.name);
    ordered.splice(ordered.findLastIndex((other) => !canPass(other)) + 1, 0, statement);
  }
  return ordered;
}

function comparesName(term: Term): boolean {
  return term.kind === "infix" && term.left.kind === "name" && term.right.kind === "scalar";
}

/** Deeper nesting is hard to read, and its indentation grows with the square of a chain's length. */
const MAX_INLINED_DEPTH = 5;

const depthOf = (term: Term): number => subtermsOf(term).reduce((depth, part) => Math.max(depth, 1 + depthOf(part)), 0);

/** Replaces a variable with its value, if it has one use, and that use is evaluated at most once. */
export function withInlined(branch: Branch, variable: string): Branch {
  const { value, body } = branch;
  const at = body.findIndex((one) => one.kind === "assign" && one.name === variable);
  const assigned = body[at]?.term;
  if (!assigned || depthOf(assigned) > MAX_INLINED_DEPTH) return branch;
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
    return isVariable(term) ? assigned : withTextsJoined(mapSubterms(term, replaced));
  };
  const term = replaced(user?.term ?? value ?? assigned);
  const statement = user && { ...user, term };
  if ((statement ? namesInStatement(statement) : namesIn(term)).includes(variable)) return branch;
  return statement
    ? { value, body: body.with(use, statement).toSpliced(at, 1) }
    : { value: term, body: body.toSpliced(at, 1) };
}

export function textsIn(term: Term): readonly Term[] | undefined {
  const [separator, parts] = term.kind === "call" && term.name === "concat" ? term.args : [];
  return separator?.kind === "scalar" && separator.value === "" && parts?.kind === "array" ? parts.items : undefined;
}

/** Flattens a concatenation of concatenations. */
function withTextsJoined(term: Term): Term {
  const texts = textsIn(term);
  if (!texts?.some(textsIn)) return term;
  const parts: Term[] = [];
  for (const part of texts.flatMap((text) => textsIn(text) ?? text)) {
    const last = parts.at(-1);
    if (last?.kind === "scalar" && part.kind === "scalar")
      parts[parts.length - 1] = scalar([last.value, part.value].join(""));
    else parts.push(part);
  }
  return call("concat", scalar(""), array(parts));
}
