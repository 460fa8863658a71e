import { basename } from "node:path";
import { isJsonArray, isJsonObject, type Json, type JsonObject, stringAt, valueAt } from "../support/json";
import { runProgram } from "../toolchain";
import { type BatchResult, evaluateInBatches } from "./batch";
import type { Evaluation, Engine } from "./engine";
import { evaluationFrom, errorOutputOf, jsonOutput, type MainRule } from "./rego-results";
import { inFolder, type TextFiles, withTemporaryFolder } from "../support/temporary-folder";

const REPORT_KEYS: Readonly<Record<MainRule, string>> = { deny: "failures", warn: "warnings" };

/** Runs Rego modules in `conftest test`. `conftest` is the program's path. */
export function conftestEngine(conftest: string, modules: TextFiles): Engine {
  return {
    name: "conftest",
    evaluate: (documents, inventory) =>
      evaluateInBatches(documents, (batch) => runConftest(conftest, modules, batch, inventory)),
  };
}

async function runConftest(
  conftest: string,
  modules: TextFiles,
  documents: readonly JsonObject[],
  inventory: JsonObject,
): Promise<BatchResult> {
  // Each document is a JSON file, because conftest reports by file and its YAML parser is not under test.
  const inputs = new Map(documents.map((document, index) => [`${index}.json`, JSON.stringify(document)]));
  const files = [
    ...inFolder("policy", modules),
    ...inFolder("input", inputs),
    ["data.json", JSON.stringify({ inventory })] as const,
  ];
  const args = ["test", "--output", "json", "--policy", "policy", "--data", "data.json", "input"];
  const run = await withTemporaryFolder(files, (folder) => runProgram(conftest, args, { cwd: folder }));

  const reports = jsonOutput(run);
  if (!isJsonArray(reports)) return { error: errorOutputOf(run) };
  const reportsByFile = new Map(reports.map((report) => [basename(stringAt(report, "filename") ?? ""), report]));
  return [...inputs.keys()].map((file) => evaluationIn(reportsByFile.get(file)));
}

function evaluationIn(report: Json | undefined): Evaluation {
  // With no rule to run, conftest reports "0 tests" and succeeds.
  const ranRules = ["successes", ...Object.values(REPORT_KEYS)].some((key) => Boolean(valueAt(report, key)));
  if (!ranRules) return { error: "conftest ran no rule on this document" };
  return evaluationFrom((rule) => {
    const results = valueAt(report, REPORT_KEYS[rule]) ?? [];
    return isJsonArray(results) ? results.map(withMetadataInline) : undefined;
  });
}

/** conftest moves every key but `msg` into `metadata`. */
function withMetadataInline(result: Json): Json {
  const metadata = valueAt(result, "metadata");
  return isJsonObject(metadata) ? { ...metadata, msg: valueAt(result, "msg") ?? null } : result;
}
