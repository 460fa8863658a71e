// What gatewright makes of an expression, in more detail than its findings show.
import { estimatedCost } from "../../../src/apiserver/cel/cost/estimate";
import { compiledExpression } from "../../../src/apiserver/crd/rule-compiler";
import { Schema } from "../../../src/apiserver/crd/schema";
import type { ServerProfile } from "../../../src/kubernetes/profiles";
import type { JsonObject } from "../../../src/support/json";

/** The estimated cost of the rule's message, or else of the rule. Undefined if it does not compile. */
export function estimateOf(schema: JsonObject, rule: JsonObject, profile: ServerProfile): number | undefined {
  const field = "messageExpression" in rule ? "messageExpression" : "rule";
  const compiled = compiledExpression({ schema: new Schema(schema), isRoot: false, rule, field }, profile, false);
  if (compiled?.compilation.kind !== "program") return undefined;
  return estimatedCost(compiled.compilation, compiled.declaration, compiled.environment);
}
