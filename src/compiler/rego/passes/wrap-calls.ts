// Many rules call a function between the same tests: that its argument is set, and that its result is not null. This
// moves those tests into a wrapper, which is undefined where one of them fails.
import { operand } from "../../../model/ir/expr";
import { groupedBy } from "../../../support/grouping";
import { type Branch, call, infix, name, NULL, type RegoRule, type Statement, type Term, test } from "../syntax";
import { NewRules, packagePrefixOf } from "./new-rules";
import { allEqual, isPath, keyOf } from "./tree";

/** A wrapper costs about as much as it saves in two calls. */
const MIN_CALLS = 3;

interface Site {
  readonly assignment: Extract<Statement, { kind: "assign" }>;
  readonly callee: string;
  readonly argument: Term;
  /** The constants that the argument must not be. */
  readonly excluded: readonly Term[];
  /** The statements that the wrapper makes needless. */
  readonly tests: readonly Statement[];
}

export function withCallsWrapped(rules: readonly RegoRule[]): RegoRule[] {
  const defined = new Set(rules.map((rule) => rule.name));
  const sitesOf = new Map(rules.flatMap(({ branches }) => branches.map((branch) => [branch, sitesIn(branch)])));
  const sites = [...sitesOf.values()].flat().filter(({ callee }) => defined.has(callee));
  const names = new NewRules();
  const wrappers = new Map<Site, RegoRule>();
  for (const alike of groupedBy(sites, ({ callee, excluded }) => keyOf([callee, excluded]))) {
    const wrapper = alike.length >= MIN_CALLS && wrapperFor(alike[0], names);
    if (wrapper) for (const site of alike) wrappers.set(site, wrapper);
  }
  const rewritten = (branch: Branch): Branch => ({
    ...branch,
    body: (sitesOf.get(branch) ?? []).reduce((body, site) => withWrapper(body, site, wrappers.get(site)), branch.body),
  });
  const callers = rules.map((rule) => ({ ...rule, branches: rule.branches.map(rewritten) }));
  return names.named([...callers, ...new Set(wrappers.values())]);
}

const differs = (term: Term, constant: Term): Statement => test(infix(term, "!=", constant));

function sitesIn({ body }: Branch): Site[] {
  return body.flatMap((assignment, at) => {
    if (assignment.kind !== "assign" || assignment.term.kind !== "call") return [];
    const [argument, other] = assignment.term.args;
    const isTested = allEqual([body[at + 1], differs(name(assignment.name), NULL)]);
    if (!argument || other || !isPath(argument) || !isTested) return [];
    const excludedBy = (statement: Statement): Term[] => {
      const constant = statement.term.kind === "infix" ? statement.term.right : undefined;
      return constant?.kind === "scalar" && allEqual([statement, differs(argument, constant)]) ? [constant] : [];
    };
    const before = body.slice(0, at);
    const guards = before.slice(before.findLastIndex((statement) => excludedBy(statement).length === 0) + 1);
    const [excluded, tests] = [guards.flatMap(excludedBy), [...guards, operand(body, at + 1)]];
    return guards.length === 0 ? [] : { assignment, callee: assignment.term.name, argument, excluded, tests };
  });
}

function wrapperFor({ callee, excluded }: Site, names: NewRules): RegoRule {
  const prefix = packagePrefixOf(callee);
  const [value, result] = [name("value"), name("result")];
  const body: Statement[] = [
    ...excluded.map((constant) => differs(value, constant)),
    { kind: "assign", name: "result", term: call(callee, value) },
    differs(result, NULL),
  ];
  const states = excluded.length > 1 ? ["set", "nonzero"] : ["present"];
  const wanted = states.map((state) => `${callee.slice(prefix.length)} if ${state}`);
  return {
    form: "value",
    name: names.placeholder(wanted, prefix),
    params: ["value"],
    branches: [{ value: result, body }],
  };
}

function withWrapper(body: readonly Statement[], site: Site, wrapper: RegoRule | undefined): readonly Statement[] {
  if (!wrapper) return body;
  return body
    .filter((statement) => !site.tests.includes(statement))
    .map((one) => (one === site.assignment ? { ...one, term: call(wrapper.name, site.argument) } : one));
}
