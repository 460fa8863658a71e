// An ExpansionTemplate has Gatekeeper check an object together with the one that it would generate, usually a Pod.
import { undecided } from "../../../apiserver/admission-policy/invocation";
import { podPathOf } from "../../../kubernetes/pods";
import { STRICTEST_FIRST } from "../../../model/policy";
import { stringAt } from "../../../support/json";
import type { AdmissionContext } from "../../context";
import { constraintMatch, expansionsOf } from "../../existing-policies/constraint-match";
import type { Evaluation } from "../../existing-policies/findings";
import { objectName } from "../../webhooks/hooks";
import type { HookRequest } from "../../webhooks/requests";
import type { Constraint } from "./constraints";

/** A template's `enforcementAction` replaces the Constraint's for the workload, while the real Pods still meet the latter. */
export function withExpandedAction(
  constraint: Constraint,
  request: HookRequest,
  context: AdmissionContext,
): Constraint {
  if (!request.aboutPods || constraint.match.source === "Original") return constraint;
  const actions = expansionsOf(request, context.after).map(({ spec }) => stringAt(spec, "enforcementAction"));
  const action = STRICTEST_FIRST.find((one) => one === constraint.action || actions.includes(one));
  return { ...constraint, action: action ?? constraint.action };
}

/** Only a built-in workload's Pods are modelled, so what another kind is expanded to leaves its Constraints undecided. */
export function unmodelledExpansions(
  request: HookRequest,
  constraints: readonly Constraint[],
  context: AdmissionContext,
): Evaluation[] {
  if (podPathOf(request.submission.review.kind)) return [];
  return expansionsOf(request, context.after).flatMap((expansion) => {
    const [group = "", kindName = ""] = ["group", "kind"].map((key) =>
      stringAt(expansion, "spec", "generatedGVK", key),
    );
    const verdict = undecided(
      `it is for the ${kindName} that ExpansionTemplate "${objectName(expansion)}" makes of it`,
    );
    return constraints
      .filter(({ match }) => {
        const known = { ...match, name: null, labelSelector: null, source: null };
        return (
          match.source !== "Original" && constraintMatch(known, { ...request, group, kindName }, context) !== false
        );
      })
      .map((enforcer) => ({ request, enforcer, verdicts: [verdict] }));
  });
}
