// Evaluates the cluster's Gatekeeper Constraints, by their templates' CEL or, as Gatekeeper does otherwise, their Rego.
import { oneLine } from "../../../apiserver/field-error";
import type { RegoSource } from "../../../engines/gatekeeper/given-rego";
import { matches } from "../../../engines/gatekeeper/match";
import { reviewsOf } from "../../../engines/gatekeeper/reviews";
import { arrayAt, objectAt } from "../../../kubernetes/review";
import { groupBy } from "../../../support/grouping";
import { type JsonObject, valueAt } from "../../../support/json";
import type { AdmissionContext, CheckFinding, CheckTools } from "../../context";
import { type Verdict, verdictsOf } from "../../existing-policies/evaluation";
import { findingsOf, mutationTest, undecided } from "../../existing-policies/findings";
import { type Inputs, inputsOf } from "../../existing-policies/inputs";
import { type HookRequest, requestsOf } from "../../webhooks/requests";
import { type Constraint, constraintsOf, reachesGatekeeper } from "./constraints";

/** A request that a Constraint matches or, if its Namespace was not given, may match. */
interface Call {
  readonly constraint: Constraint;
  readonly request: HookRequest;
  readonly inputs: Inputs;
  readonly review: JsonObject;
  readonly isCertain: boolean;
}

const MUTATORS = ["Assign", "AssignMetadata", "AssignImage", "ModifySet"];

/** The variables that Gatekeeper declares for every template. */
const VARIABLES = [
  { name: "anyObject", expression: "object" },
  { name: "params", expression: "params.?spec.?parameters.orValue(null)" },
];

export async function constraints(context: AdmissionContext, { runRego }: CheckTools = {}): Promise<CheckFinding[]> {
  const calls = callsIn(context);
  if (calls.length === 0) return [];
  const verdicts = new Map<Call, Verdict[]>();
  for (const [rego, some] of groupBy(calls, ({ constraint }) => (constraint.cel ? undefined : constraint.rego))) {
    const results = rego ? await regoVerdicts(rego, some, runRego) : some.map(celVerdicts);
    some.forEach((call, index) => verdicts.set(call, results[index] ?? []));
  }

  const mutationOf = mutationTest(context);
  const mutator = MUTATORS.find((kind) => context.after.list(`mutations.gatekeeper.sh/${kind}`).length > 0);
  return calls.flatMap((call) => {
    const { constraint, request, isCertain } = call;
    const doubt = isCertain
      ? (mutationOf(request) ?? (mutator && `Gatekeeper's ${mutator} may change the object first`))
      : `whether it applies depends on the labels of Namespace "${request.namespace ?? ""}" (give it with --cluster)`;
    return findingsOf(verdicts.get(call) ?? [], constraint, request, doubt);
  });
}

function callsIn(context: AdmissionContext): Call[] {
  const { submissions, after } = context;
  const all = constraintsOf(after);
  return (all.length > 0 ? submissions : [])
    .flatMap((submission) => requestsOf(submission, after))
    .filter((request) => reachesGatekeeper(request, after))
    .flatMap((request) => {
      const inputs = inputsOf(request, context);
      const sent = {
        ...objectAt(inputs.request.value),
        object: inputs.object.value,
        oldObject: inputs.oldObject.value,
      };
      const [review = {}] = reviewsOf({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request: sent });
      const { namespace = "", namespaceLabels } = request;
      const given = after.get("Namespace", namespace) && {
        metadata: { name: namespace, labels: namespaceLabels?.known ?? {} },
      };
      const inventory = { cluster: { v1: { Namespace: given ? { [namespace]: given } : {} } } };
      return all.flatMap((constraint) => {
        const outcome = matches(constraint.match, review, inventory);
        return outcome === false ? [] : [{ constraint, request, inputs, review, isCertain: outcome === true }];
      });
    });
}

function celVerdicts({ constraint: { cel, object }, inputs }: Call): Verdict[] {
  if (!cel) return [undecided("its ConstraintTemplate was not given (add it with --cluster)")];
  const variables = [...VARIABLES, ...arrayAt(cel, "variables")];
  const policy = {
    matchConditions: arrayAt(cel, "matchCondition"),
    variables,
    validations: arrayAt(cel, "validations"),
  };
  return verdictsOf(policy, inputs, { value: object }, { conditionsReadVariables: true });
}

async function regoVerdicts(
  source: RegoSource,
  calls: readonly Call[],
  runRego: CheckTools["runRego"],
): Promise<Verdict[][]> {
  const inputs = calls.map(({ constraint, review }) => ({
    review,
    parameters: valueAt(constraint.object, "spec", "parameters") ?? {},
  }));
  const text = [source.rego, ...source.libs].join("\n").replace(/^\s*#.*/gm, "");
  const reasons = calls.map((call) => whyRegoCannotDecide(text, call));
  const outcomes = reasons.includes(undefined) ? await runRego?.(source, inputs) : undefined;
  return reasons.map((reason, index) => {
    const outcome = outcomes?.[index] ?? { error: "it needs opa, and no suitable copy is on PATH" };
    if (reason !== undefined) return [undecided(reason)];
    if ("error" in outcome) return [undecided(`its Rego could not run: ${oneLine(outcome.error)}`)];
    return outcome.messages.map((message) => ({ is: "violation", text: oneLine(message), path: [] }));
  });
}

/** opa cannot say what an evaluation has read, so any mention of something unknown counts. */
function whyRegoCannotDecide(text: string, { request, inputs }: Call): string | undefined {
  if (/\bdata\.inventory\b|\bdata\["inventory"\]/.test(text)) return "it reads the objects that Gatekeeper has synced";
  if (/\bnamespaceObject\b/.test(text)) return "it reads the Namespace that Gatekeeper passes to it";
  if (request.submission.manifest.encrypted) return "SOPS has encrypted some of the object";
  return inputs.request.gaps?.find(({ path }) => path.join() === "userInfo" && text.includes("userInfo"))?.reason;
}
