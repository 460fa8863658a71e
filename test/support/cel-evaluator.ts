// Evaluates policies as CEL with our own evaluator. It checks types and counts cost as the API server does.
import { admissionEvaluator } from "../../src/apiserver/cel";
import { Variables } from "../../src/compiler/cel/variables";
import { linesOf, lowered, type ProbeResult } from "../fuzz/language/cel-probe";
import { PROFILE } from "./cel-profile";
import type { PolicyInstance } from "../../src/model/policy";
import type { JsonObject } from "../../src/support/json";

const REQUEST = { operation: "CREATE", kind: { group: "test.example", kind: "Sample" }, userInfo: {} };

/** The server decodes half of a surrogate pair as U+FFFD. */
function asDecoded(input: JsonObject): JsonObject {
  const text = JSON.stringify(input, (_, value: unknown) => (typeof value === "string" ? value.toWellFormed() : value));
  return JSON.parse(text) as JsonObject;
}

export function evaluateAll(instances: readonly PolicyInstance[], inputs: readonly JsonObject[]): ProbeResult[] {
  return instances.map((instance) => {
    const code = lowered(instance, new Variables([], PROFILE));
    if ("kind" in code) return code;
    const { variables, expressions } = code.emitted;
    const byName = new Map(variables.map(({ name, expression }) => [name, expression]));
    const answers = inputs.map((input) => {
      const inputs = { object: asDecoded(input), request: REQUEST, oldObject: null, namespaceObject: null };
      const known = Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, { value }]));
      const result = admissionEvaluator(byName, known, { profile: PROFILE })(expressions.join());
      return result.kind === "value" ? linesOf(String(result.value).split("\n").slice(1)) : `Error: ${result.reason}`;
    });
    return { kind: "ran", answers, cel: code.text };
  });
}
