// Moves a value from a rule of its own into the one branch that uses it. A rule costs more to compile than a variable,
// and OPA's cache of its value gains nothing where the value is needed once.
import { operand } from "../../../model/ir/expr";
import { groupBy } from "../../../support/grouping";
import { withInlined } from "../peephole";
import { widthOf } from "../printer";
import { type Branch, name, namesInBranch, namesInStatement, type RegoRule, type Term } from "../syntax";
import { packagePrefixOf } from "./new-rules";
import { alwaysEvaluates, isConstant, isLoop, isPath, numbered, substituted, withOwnNames } from "./tree";

/** A wider term reads better under its name. */
const MAX_WIDTH_IN_PLACE = 72;

export function withRulesInlined(rules: readonly RegoRule[]): RegoRule[] {
  const current = new Map(rules.map((rule) => [rule, rule]));
  const uses = rules.flatMap((user) =>
    user.branches.flatMap((branch, at) =>
      [...new Set(namesInBranch(branch))].flatMap((used) => (user.params.includes(used) ? [] : { used, user, at })),
    ),
  );
  const usesOf = groupBy(uses, ({ used }) => used);
  // A helper follows its user, so going backwards each is final before it is inlined.
  for (const original of rules.toReversed()) {
    const [use, otherUse] = usesOf.get(original.name) ?? [];
    const [helper, user] = [current.get(original), use && current.get(use.user)];
    if (!helper || !use || !user || otherUse) continue;
    const inlined = withRuleInlined(user, use.at, helper);
    if (!inlined) continue;
    current.set(use.user, inlined);
    current.delete(original);
  }
  return [...current.values()];
}

function withRuleInlined(user: RegoRule, at: number, helper: RegoRule): RegoRule | undefined {
  const [only, other] = helper.branches;
  if (helper.form !== "value" || helper.params.length > 0 || other || !only?.value || only.body.length > 0)
    return undefined;
  const definition = numbered(user);
  const [branch, term] = [operand(definition.branches, at), only.value];
  const isShort = widthOf(term) <= MAX_WIDTH_IN_PLACE;
  const variable = `#${definition.names.size}`;
  const names = new Map([...definition.names, [variable, helper.name.slice(packagePrefixOf(helper.name).length)]]);
  const withBranch = (changed: Branch): RegoRule => ({
    ...user,
    ...withOwnNames({ ...definition, names, branches: definition.branches.with(at, changed) }),
  });

  if (isConstant(term)) {
    const isOnce = namesInBranch(branch).filter((used) => used === helper.name).length === 1;
    return isShort && isOnce && "items" in term && term.items.every(({ kind }) => kind === "scalar")
      ? withBranch(substituted(branch, new Map([[helper.name, term]])))
      : undefined;
  }
  const assigned = user.params.length === 0 && withAssignment(branch, helper.name, variable, term);
  return assigned
    ? withBranch(isShort && (term.kind === "call" || isPath(term)) ? withInlined(assigned, variable) : assigned)
    : undefined;
}

/** Assigns a rule's term before its first use, if that runs at most once and fails wherever the term is undefined. */
function withAssignment(branch: Branch, ruleName: string, variable: string, term: Term): Branch | undefined {
  const found = branch.body.findIndex((statement) => namesInStatement(statement).includes(ruleName));
  const at = found === -1 ? branch.body.length : found;
  const first = branch.body[at];
  const usingTerm = first?.term ?? branch.value;
  const isRule = (part: Term): boolean => part.kind === "name" && part.name === ruleName;
  if (!usingTerm || !alwaysEvaluates(usingTerm, isRule) || branch.body.slice(0, at).some(isLoop)) return undefined;
  if (first?.kind === "test" && (first.isNegated || isRule(first.term))) return undefined;
  const { value, body } = substituted(branch, new Map([[ruleName, name(variable)]]));
  return { value, body: body.toSpliced(at, 0, { kind: "assign", name: variable, term }) };
}
