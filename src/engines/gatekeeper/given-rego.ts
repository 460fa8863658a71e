// Runs the Rego of a ConstraintTemplate that came with the input. It is not trusted, so it gets no network, no
// environment and little time.
import { arrayAt } from "../../kubernetes/review";
import { isJsonArray, isJsonObject, type JsonObject, valueAt } from "../../support/json";
import { withTemporaryFolder } from "../../support/temporary-folder";
import { runProgram } from "../../toolchain";
import { firstError } from "../opa";
import { errorOutputOf, jsonOutput } from "../rego-results";
import { type TemplateOutcome, templateOutcomeOf } from "./evaluation";

export interface RegoSource {
  readonly rego: string;
  readonly libs: readonly string[];
  /** Gatekeeper reads a template as Rego v0 unless it says otherwise. */
  readonly isV1: boolean;
  /** What it finds in `data.inventory`. */
  readonly inventory?: JsonObject;
}

/** Gives one outcome for each input, which has a `review`, `parameters`, and the paths of `unsynced` objects to leave out of the inventory. */
export type RegoRunner = (source: RegoSource, inputs: readonly JsonObject[]) => Promise<TemplateOutcome[]>;

const TIME_LIMIT = "30s";
const QUERY = `[[found | found := data.template.violation with input as one with data.inventory as inventory] |
  one := input[_]; inventory := json.remove(data.synced, one.unsynced)]`;

function modulesIn({ rego, libs }: RegoSource): [string, string][] {
  return [rego.replace(/^\s*package\s+\S+/m, "package template"), ...libs].map((text, at) => [
    `template/${at}.rego`,
    text,
  ]);
}

export function regoRunner(opa: string): RegoRunner {
  return async (source, inputs) => {
    const version = source.isV1 ? [] : ["--v0-compatible"];
    const capabilities = jsonOutput(await runProgram(opa, ["capabilities", "--current", ...version]));
    // opa marks each builtin that reaches outside the input, such as http.send and opa.runtime, as nondeterministic.
    const builtins = arrayAt(capabilities, "builtins").filter((one) => valueAt(one, "nondeterministic") !== true);
    const allowed = JSON.stringify({ ...(isJsonObject(capabilities) && capabilities), builtins, allow_net: [] });
    const options = [
      "--capabilities",
      "capabilities.json",
      "--timeout",
      TIME_LIMIT,
      "--data",
      "template",
      "--stdin-input",
    ];
    const data = JSON.stringify({ synced: source.inventory ?? {} });
    const ran = await withTemporaryFolder(
      [...modulesIn(source), ["template/data.json", data], ["capabilities.json", allowed]],
      (cwd) =>
        runProgram(opa, ["eval", "--format", "json", ...version, ...options, QUERY], {
          cwd,
          input: JSON.stringify(inputs),
        }),
    );
    const output = jsonOutput(ran);
    const results = valueAt(output, "result", 0, "expressions", 0, "value");
    if (ran.status === 0 && isJsonArray(results)) return results.map((result) => templateOutcomeOf(valueAt(result, 0)));
    const error = firstError(output) ?? errorOutputOf(ran);
    return inputs.map(() => ({ error }));
  };
}
