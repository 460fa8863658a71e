// Evaluates the cluster's Gatekeeper Constraints, by their templates' CEL or, as Gatekeeper does otherwise, their Rego.
// Without a template, our own policy of the same kind stands in.
import type { Verdict } from "../../../apiserver/admission-policy/invocation";
import { verdictsOf } from "../../../apiserver/admission-policy/validation";
import { CostBudget, type PartlyKnown } from "../../../apiserver/cel";
import { TEMPLATE_BUDGET } from "../../../engines/gatekeeper/cel-driver";
import { arrayAt } from "../../../kubernetes/review";
import { groupedBy } from "../../../support/grouping";
import type { AdmissionContext, CheckFinding, CheckTools } from "../../context";
import { openChangesOf } from "../../context/mutation";
import { findingsOf } from "../../existing-policies/findings";
import { inputsOf } from "../../existing-policies/inputs";
import { mutationTest } from "../../existing-policies/mutations";
import { allRequestsOf } from "../../webhooks/dependents";
import type { HookRequest } from "../../webhooks/requests";
import { type Constraint, constraintsOf, reachesGatekeeper } from "./constraints";
import { constraintMatch } from "../../existing-policies/constraint-match";
import { type Call, READS_NAMESPACE } from "./calls";
import { unmodelledExpansions, withExpandedAction } from "./expansions";
import { ownPolicyVerdicts } from "./own-policy";
import { regoVerdicts } from "./rego";

/** The variables that Gatekeeper declares for every template. */
const VARIABLES = [
  { name: "anyObject", expression: "object" },
  { name: "params", expression: "params.?spec.?parameters.orValue(null)" },
];

/** Up to 3.21, Gatekeeper's webhook passes a template no Namespace, while the admission policy that it generates has one. */
const UNKNOWN_NAMESPACE: PartlyKnown = {
  value: {},
  gaps: ["metadata", "spec", "status"].map((key) => ({ path: [key], reason: READS_NAMESPACE })),
};

export async function constraints(context: AdmissionContext, tools: CheckTools = {}): Promise<CheckFinding[]> {
  const { submissions, after } = context;
  const all = constraintsOf(after);
  if (all.length === 0) return [];
  const requests = submissions
    .flatMap((submission) => allRequestsOf(submission, context))
    .filter((request) => reachesGatekeeper(request, after));
  const constraintsFor = (request: HookRequest): Constraint[] =>
    all.filter(({ match }) => constraintMatch(match, request, context) !== false);
  const calls = requests.flatMap((request) =>
    constraintsFor(request).map((constraint) => ({ constraint, request, inputs: inputsOf(request, context) })),
  );

  const mutationOf = mutationTest(context, tools);
  const whyExcluded = context.unlisted?.has("config.gatekeeper.sh/Config")
    ? "Gatekeeper's Config, which could not be listed, may exclude its namespace"
    : undefined;
  const evaluations = requests.flatMap((request) => unmodelledExpansions(request, all, context));
  for (const some of groupedBy(calls, ({ constraint }) => constraint.cel ?? constraint.rego ?? constraint)) {
    const verdicts = await verdictsOfCalls(some, context, tools);
    for (const [index, call] of some.entries()) {
      const { constraint, request } = call;
      const match = constraintMatch(constraint.match, request, context);
      const doubt =
        typeof match === "string"
          ? `whether it applies depends on ${match}`
          : (mutationOf(request) ?? whyExcluded ?? (constraint.cel ? undefined : whyInputIsOpen(call)));
      const enforcer = withExpandedAction(constraint, request, context);
      evaluations.push({ request, enforcer, verdicts: verdicts[index] ?? [], doubt });
    }
  }
  return findingsOf(evaluations);
}

/** Only CEL can say which fields an evaluation has read. */
function whyInputIsOpen({ constraint, request: { submission, aboutPods }, inputs }: Call): string | undefined {
  const [open] = openChangesOf(submission, aboutPods);
  if (open) return `${open.title} may change the object first`;
  return constraint.rego && inputs.object.whyDefaultsAreUnknown;
}

/** The calls share their code. */
async function verdictsOfCalls(
  calls: readonly [Call, ...Call[]],
  context: AdmissionContext,
  tools: CheckTools,
): Promise<Verdict[][]> {
  const [{ constraint }] = calls;
  if (constraint.cel) return calls.map(celVerdicts);
  if (constraint.rego) return regoVerdicts(constraint.rego, calls, context, tools.runRego);
  return ownPolicyVerdicts(constraint, calls, context, tools);
}

function celVerdicts({ constraint: { cel, object }, inputs: given }: Call): Verdict[] {
  const inputs = given.namespaceObject.value === null ? given : { ...given, namespaceObject: UNKNOWN_NAMESPACE };
  const policy = {
    matchConditions: arrayAt(cel, "matchCondition"),
    variables: [...VARIABLES, ...arrayAt(cel, "variables")],
    validations: cel?.validations ?? [],
  };
  return verdictsOf({ policy, inputs, params: { value: object }, budget: new CostBudget(TEMPLATE_BUDGET) });
}
