// A helper that gives an error message or else null has a branch just for the null, and each caller tests for it. If
// no caller needs the null, the helper is left undefined instead, which fails the caller just as well.
import { groupBy } from "../../../support/grouping";
import { textsIn } from "../peephole";
import { type Branch, infix, name, namesInBranch, NULL, type RegoRule, type Statement, test } from "../syntax";
import { allEqual } from "./tree";

export function withNullResultsDropped(rules: readonly RegoRule[]): RegoRule[] {
  const uses = rules.flatMap(({ branches }) =>
    branches.flatMap((branch) => [...new Set(namesInBranch(branch))].map((used) => ({ used, branch }))),
  );
  const usesOf = groupBy(uses, ({ used }) => used);
  const partial = new Set(
    rules
      .filter(
        (rule) => givesTextOrNull(rule) && usesOf.get(rule.name)?.every(({ branch }) => rejectsNull(branch, rule.name)),
      )
      .map((rule) => rule.name),
  );
  return rules.map((rule) => ({
    ...rule,
    branches: (partial.has(rule.name) ? rule.branches.slice(0, -1) : rule.branches).map(({ value, body }) => ({
      value,
      body: body.filter((statement, at) => !partial.has(calleeTested(body[at - 1], statement) ?? "")),
    })),
  }));
}

function givesTextOrNull({ form, params, branches }: RegoRule): boolean {
  const isText = ({ value }: Branch): boolean =>
    value !== undefined && (textsIn(value) !== undefined || (value.kind === "scalar" && value.value !== null));
  const isFunction = form === "value" && params.length > 0 && branches.length > 1;
  return isFunction && allEqual([branches.at(-1)?.value, NULL]) && branches.slice(0, -1).every(isText);
}

/** Whether each call of the function in a branch is assigned, and then tested for null. */
function rejectsNull(branch: Branch, callee: string): boolean {
  const tested = branch.body.filter((statement, at) => calleeTested(branch.body[at - 1], statement) === callee);
  return tested.length === namesInBranch(branch).filter((used) => used === callee).length;
}

/** `f`, for the statements `x := f(...)` and `x != null`. */
function calleeTested(first: Statement | undefined, second: Statement): string | undefined {
  if (first?.kind !== "assign" || first.term.kind !== "call") return undefined;
  return allEqual([second, test(infix(name(first.name), "!=", NULL))]) ? first.term.name : undefined;
}
