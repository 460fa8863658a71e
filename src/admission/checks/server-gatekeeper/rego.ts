// Evaluates Constraints by their template's Rego. opa cannot say what an evaluation has read, so any mention of something
// that is not known leaves the Constraint undecided.
import { undecided, type Verdict } from "../../../apiserver/admission-policy/invocation";
import { oneLine } from "../../../apiserver/field-error";
import type { RegoSource } from "../../../engines/gatekeeper/given-rego";
import { reviewsOf } from "../../../engines/gatekeeper/reviews";
import { type Json, valueAt } from "../../../support/json";
import type { AdmissionContext, CheckTools } from "../../context";
import { admissionReviewOf, type Call, READS_NAMESPACE } from "./calls";
import { codeOf, inventoryFor, readsInventory } from "./synced-objects";

export async function regoVerdicts(
  source: RegoSource,
  calls: readonly Call[],
  context: AdmissionContext,
  runRego: CheckTools["runRego"],
): Promise<Verdict[][]> {
  const text = codeOf(source);
  const inventory = readsInventory(source) ? inventoryFor(calls[0]?.constraint.template, context) : undefined;
  if (typeof inventory === "string") return calls.map(() => [undecided(inventory)]);
  const reasons = calls.map((call) => whyUndecided(text, call));
  const inputs = calls.map((call) => ({
    review: reviewsOf(admissionReviewOf(call.inputs))[0] ?? {},
    parameters: parametersOf(call),
    unsynced: unsyncedPathsOf(call),
  }));
  const outcomes = reasons.includes(undefined) ? await runRego?.({ ...source, inventory }, inputs) : undefined;
  return reasons.map((reason, index) => {
    const outcome = outcomes?.[index] ?? { error: "it needs opa, and no suitable copy is on PATH" };
    if (reason !== undefined) return [undecided(reason)];
    if ("error" in outcome) return [undecided(`its Rego could not run: ${oneLine(outcome.error)}`)];
    return outcome.messages.map((message) => ({ is: "violation", text: oneLine(message), path: [] }));
  });
}

/** The inventory has all the checked objects, but Gatekeeper has not yet synced the one that is being created. */
function unsyncedPathsOf({ request: { operation, aboutPods, namespace, kindName, name, submission } }: Call): Json {
  if (operation !== "CREATE" || aboutPods) return [];
  return [
    [
      ...(namespace === undefined ? ["cluster"] : ["namespace", namespace]),
      submission.apiVersion ?? "",
      kindName,
      name,
    ],
  ];
}

function parametersOf({ constraint }: Call): Json {
  return valueAt(constraint.object, "spec", "parameters") ?? {};
}

function whyUndecided(text: string, call: Call): string | undefined {
  if (/\bnamespaceObject\b/.test(text)) return READS_NAMESPACE;
  const { request, object } = call.inputs;
  const mentions = `${text} ${JSON.stringify(parametersOf(call))}`;
  const isMentioned = (key: string): boolean =>
    mentions.includes(`"${key}"`) ||
    mentions
      .split(`.${key}`)
      .slice(1)
      .some((rest) => !/^\w/.test(rest));
  // Nearly every template quotes the name in its message, and few depend on it.
  return [...(object.gaps ?? []), ...(request.gaps ?? [])].find(
    ({ path }) => path.at(-1) !== "name" && isMentioned(String(path.findLast((step) => typeof step === "string"))),
  )?.reason;
}
