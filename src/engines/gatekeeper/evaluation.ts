// Evaluates many ConstraintTemplates, and their Rego in as few runs of opa as possible.
import { groupedBy } from "../../support/grouping";
import { isJsonArray, type Json, type JsonObject, stringAt, valueAt } from "../../support/json";
import { runProgram } from "../../toolchain";
import { evaluateInBatches } from "../batch";
import { firstError } from "../opa";
import { errorOutputOf, jsonOutput } from "../rego-results";
import { withTemporaryFolder } from "../../support/temporary-folder";
import { evaluateCel } from "./cel-driver";
import evaluation from "./evaluation.rego";
import type { Constraint, Template } from "./resources";

/** A review that a Constraint has matched. */
export interface TemplateCall {
  readonly constraint: Constraint;
  readonly review: JsonObject;
  readonly inventory: JsonObject;
}

export type TemplateOutcome = { readonly messages: readonly string[] } | { readonly error: string };

/** The version of OPA that Gatekeeper 3.19 embeds. */
export const OLDEST_OPA = "v1.3.0";

/** opa's compile time grows faster than linearly with the number of modules. */
const MAX_TEMPLATES_IN_A_RUN = 12;

export async function evaluate(
  opa: string,
  calls: readonly TemplateCall[],
): Promise<Map<TemplateCall, TemplateOutcome>> {
  const outcomes = new Map<TemplateCall, TemplateOutcome>();
  for (const call of calls) {
    const { template, parameters } = call.constraint;
    if (template.cel) outcomes.set(call, evaluateCel(template.cel, call.review, parameters));
  }
  const inRego = calls.filter((call) => !outcomes.has(call));
  const byTemplate = groupedBy(inRego, ({ constraint }) => constraint.template);
  for (let first = 0; first < byTemplate.length; first += MAX_TEMPLATES_IN_A_RUN) {
    const chunk = byTemplate.slice(first, first + MAX_TEMPLATES_IN_A_RUN).flat();
    const results = await evaluateInBatches(chunk, (batch) => run(opa, batch));
    chunk.forEach((call, at) => outcomes.set(call, results[at] ?? { error: "opa returned no result" }));
  }
  return outcomes;
}

/** Each template gets its own packages, as in Gatekeeper, so that templates cannot see each other's libraries. */
export function modulesOf({ rego, libs }: Template, key = "template"): [string, string][] {
  const withOwnLibs = (text: string): string => text.replace(/^(package |import data\.)lib\./gm, `$1libs.${key}.`);
  return [
    [`${key}/template.rego`, withOwnLibs(rego).replace(/^package .*/m, `package templates.${key}`)],
    ...libs.map((lib, at): [string, string] => [`${key}/lib-${at}.rego`, withOwnLibs(lib)]),
  ];
}

async function run(opa: string, calls: readonly TemplateCall[]): Promise<TemplateOutcome[] | { error: string }> {
  // Templates that were linked apart may have the same kind.
  const templates = [...new Set(calls.map(({ constraint }) => constraint.template))];
  const keyOf = (template: Template): string => `${template.kind}_${templates.indexOf(template)}`;
  const files = new Map(templates.flatMap((one) => modulesOf(one, keyOf(one)))).set("evaluation.rego", evaluation);
  const options = ["--format", "json", "--capabilities", OLDEST_OPA, "--data", ".", "--stdin-input"];
  const args = ["eval", ...options, "data.evaluation.results"];
  const input = withGoNumbers(JSON.stringify(inputFor(calls, keyOf)));
  const ran = await withTemporaryFolder(files, (cwd) => runProgram(opa, args, { cwd, input }));
  const output = jsonOutput(ran);
  const results = valueAt(output, "result", 0, "expressions", 0, "value");
  if (ran.status !== 0 || !isJsonArray(results) || results.length !== calls.length) {
    return { error: firstError(output) ?? errorOutputOf(ran) };
  }
  return results.map((result) => templateOutcomeOf(valueAt(result, 0)));
}

function inputFor(calls: readonly TemplateCall[], keyOf: (template: Template) => string): JsonObject {
  const [reviews, inventories] = [new Map<JsonObject, number>(), new Map<JsonObject, number>()];
  const indexIn = (indexes: Map<JsonObject, number>, value: JsonObject): number => {
    const index = indexes.get(value) ?? indexes.size;
    indexes.set(value, index);
    return index;
  };
  const indexed = calls.map(({ constraint, review, inventory }) => ({
    template: keyOf(constraint.template),
    parameters: constraint.parameters,
    review: indexIn(reviews, review),
    inventory: indexIn(inventories, inventory),
  }));
  return { calls: indexed, reviews: [...reviews.keys()], inventories: [...inventories.keys()] };
}

/** Gatekeeper converts a review's numbers to Go's float64, so the Rego sees a million or more in the form 1e+06. */
function withGoNumbers(json: string): string {
  return json.replace(/"(?:[^"\\]+|\\.)*"|[\d.e+-]+/g, (token) =>
    /^-?\d{7,}$/.test(token)
      ? Number(token)
          .toExponential()
          .replace(/\+(\d)$/, "+0$1")
      : token,
  );
}

export function templateOutcomeOf(violations: Json | undefined): TemplateOutcome {
  if (!isJsonArray(violations)) return { error: "the template's `violation` is not a set" };
  const messages = violations.flatMap((violation) => stringAt(violation, "msg") ?? []);
  return messages.length === violations.length ? { messages } : { error: "a violation has no `msg`" };
}
