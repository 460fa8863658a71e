// A denial gives the parts of its message as an array, which the frame joins. That spares every rule a call of `concat`,
// and one for each integer and each string that may be null.
import { operand } from "../../../model/ir/expr";
import { textsIn } from "../peephole";
import { array, name, type RegoRule, scalar, type Term } from "../syntax";
import { allEqual } from "./tree";

export function withMessagesInParts(rule: RegoRule): RegoRule {
  if (rule.form !== "set") return rule;
  const branches = rule.branches.map((branch) => {
    const last = branch.body.at(-1);
    const isMessage = last?.kind === "assign" && allEqual([branch.value, name(last.name)]);
    const parts = isMessage ? textsIn(last.term) : undefined;
    return last && parts
      ? { ...branch, body: branch.body.with(-1, { ...last, term: array(parts.map(unformatted)) }) }
      : branch;
  });
  return { ...rule, branches };
}

function unformatted(part: Term): Term {
  if (part.kind !== "call") return part;
  const isInteger = part.name === "format_int" || part.name === "numeral.integer";
  const isEmptyIfNull = part.name === "js.or_else" && allEqual([part.args[1], scalar("")]);
  return isInteger || isEmptyIfNull ? operand(part.args, 0) : part;
}
