// Replaces the commonest calls around a read with one function of the runtime, which is also quicker to evaluate.
import { array, call, NULL, type RegoRule, type Statement, type Term, test } from "../syntax";
import { allEqual, mapParts, mapTerms } from "./tree";

export function withReadsFused(rule: RegoRule): RegoRule {
  const branches = rule.branches.map(({ value, body }) => mapTerms({ value, body: body.map(fusedTest) }, fused));
  return { ...rule, branches };
}

function fusedTest(statement: Statement): Statement {
  const read = readIn(statement.term, "is_null", NULL);
  return read && statement.kind === "test" ? test(call("js.has", ...read), !statement.isNegated) : statement;
}

function fused(written: Term): Term {
  const term = mapParts(written, fused);
  const read = readIn(term, "count", array([]));
  if (read) return call("js.size", ...read);
  const [first, ...fallback] = argumentsOf(term, "js.or_else") ?? [];
  const item = first && argumentsOf(first, "js.item");
  return item ? call("js.item_or", ...item, ...fallback) : term;
}

/** The holder and the path in `callee(js.get(holder, path, fallback))`. */
function readIn(term: Term, callee: string, fallback: Term): readonly Term[] | undefined {
  const [inner] = argumentsOf(term, callee) ?? [];
  const args = inner && argumentsOf(inner, "js.get");
  return args && allEqual([args[2], fallback]) ? args.slice(0, 2) : undefined;
}

function argumentsOf(term: Term, callee: string): readonly Term[] | undefined {
  return term.kind === "call" && term.name === callee ? term.args : undefined;
}
