// Estimates what Rego costs to compile, in about the kilobytes that OPA allocates for it. OPA walks every term in each
// of some thirty stages, and expands the name of a rule to its whole path. The weights come from a regression.
import { type Branch, type Statement, subtermsOf, type Term } from "../syntax";
import { isNumbered } from "./tree";

export const RULE_COST = 12;
export const LOOP_COST = 13;
export const COMPREHENSION_COST = 11;
export const RULE_NAME_COST = 5;
export const ASSIGNMENT_COST = 3;
export const TERM_COST = 1;
const CALL_COST = 2;

const sum = (costs: readonly number[]): number => costs.reduce((total, cost) => total + cost, 0);

/** The variables must be numbered, which tells them from rules. */
export function costOfTerm(term: Term): number {
  const parts = sum(subtermsOf(term).map(costOfTerm));
  switch (term.kind) {
    case "name":
      return isNumbered(term.name) ? TERM_COST : RULE_NAME_COST;
    case "index":
      return parts;
    case "call":
      return parts + CALL_COST + (term.name.includes(".") ? RULE_NAME_COST : TERM_COST);
    case "infix":
      return parts + CALL_COST;
    case "comprehension":
      return COMPREHENSION_COST + costOfBranch({ value: term.item, body: term.body });
    default:
      return parts + TERM_COST;
  }
}

function costOfStatement(statement: Statement): number {
  const own = costOfTerm(statement.term);
  if (statement.kind === "test") return own;
  if (statement.kind === "assign") return own + ASSIGNMENT_COST;
  return own + LOOP_COST + (statement.kind === "every" ? COMPREHENSION_COST + costOfBranch(statement) : 0);
}

export function costOfBranch({ value, body }: Branch): number {
  return sum(body.map(costOfStatement)) + (value ? costOfTerm(value) : 0);
}
