import { evaluationFrom } from "../rego-results";
import { compareCodePoints, stringAt } from "../../support/json";
import { arrayAt } from "../../kubernetes/review";
import type { Finding } from "./api";
import type { RuleValues } from "./evaluator";

/** Returns the findings sorted, because the module's own order is not stable. */
export function findingsFrom(values: RuleValues): Finding[] {
  const evaluation = evaluationFrom((rule) => values[rule]);
  if ("error" in evaluation) throw new Error(`the Wasm is not that of "gatewright build": ${evaluation.error}`);
  // `evaluationFrom` returns one finding for each result, in this order.
  const results = [...arrayAt(values.deny), ...arrayAt(values.warn)];
  const orderOf = ({ kind, name, policy, message, enforcement }: Finding): string =>
    [kind, name, policy, message, enforcement].join("\0");
  return evaluation.findings
    .map((finding, index) => ({
      ...finding,
      kind: stringAt(results[index], "kind") ?? "",
      name: stringAt(results[index], "name") ?? "",
    }))
    .sort((a, b) => compareCodePoints(orderOf(a), orderOf(b)));
}
