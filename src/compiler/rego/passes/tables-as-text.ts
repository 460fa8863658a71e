// OPA takes much longer to compile a large literal than to parse the same JSON, which it does only if it needs it.
import { call, jsonIn, type RegoRule } from "../syntax";
import { costOfTerm } from "./cost";

const MAX_LITERAL_COST = 60;

export function withTableAsText(rule: RegoRule): RegoRule {
  const [only, other] = rule.branches;
  const isRule = rule.form === "value" && rule.params.length === 0 && !other && only?.body.length === 0;
  const table = isRule && only.value?.kind === "object" ? only.value : undefined;
  const value = table && costOfTerm(table) > MAX_LITERAL_COST ? jsonIn(table) : undefined;
  return value === undefined
    ? rule
    : { ...rule, branches: [{ value: call("json.unmarshal", { kind: "json", value }), body: [] }] };
}
