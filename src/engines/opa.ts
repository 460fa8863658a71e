import { isJsonArray, type Json, type JsonObject, stringAt, valueAt } from "../support/json";
import { runProgram } from "../toolchain";
import { type BatchResult, evaluateInBatches } from "./batch";
import type { Engine } from "./engine";
import { evaluationFrom, errorOutputOf, jsonOutput, MAIN_RULES } from "./rego-results";
import { inFolder, type TextFiles, withTemporaryFolder } from "../support/temporary-folder";

// Each rule is wrapped in a comprehension, so that an undefined rule gives an empty array instead of no result.
const RULE_VALUES = MAIN_RULES.map((rule) => `"${rule}": [value | value := data.main.${rule} with input as document]`);
const QUERY = `[{${RULE_VALUES.join(", ")}} | some document in input]`;

/** Runs Rego modules in `opa eval`. `opa` is the program's path. */
export function opaEngine(opa: string, modules: TextFiles): Engine {
  return {
    name: "opa",
    evaluate: (documents, inventory) =>
      withTemporaryFolder([...inFolder("policy", modules), ["data.json", JSON.stringify({ inventory })]], (folder) =>
        evaluateInBatches(documents, (batch) => evaluate(opa, folder, batch)),
      ),
  };
}

async function evaluate(opa: string, folder: string, documents: readonly JsonObject[]): Promise<BatchResult> {
  const args = ["eval", "--format", "json", "--data", "policy", "--data", "data.json", "--stdin-input", QUERY];
  const run = await runProgram(opa, args, { cwd: folder, input: JSON.stringify(documents) });
  const output = jsonOutput(run);
  const values = valueAt(output, "result", 0, "expressions", 0, "value");
  if (run.status !== 0 || !isJsonArray(values) || values.length !== documents.length) {
    return { error: firstError(output) ?? errorOutputOf(run) };
  }
  return values.map((value) => evaluationFrom((rule) => valueAt(value, rule, 0)));
}

export function firstError(output: Json | undefined): string | undefined {
  const error = valueAt(output, "errors", 0);
  const [message, file] = [stringAt(error, "message"), stringAt(error, "location", "file")];
  const row = valueAt(error, "location", "row");
  return message !== undefined && file && typeof row === "number" ? `${file}:${row}: ${message}` : message;
}
