// Evaluates a Constraint whose template was not given, by the policy that has its kind as `gatekeeperKind`.
import { undecided, type Verdict } from "../../../apiserver/admission-policy/invocation";
import type { Gap } from "../../../apiserver/cel";
import { loadReference } from "../../../engines/reference";
import { programsFor } from "../../../engines/reference/requests";
import { arrayAt, objectAt } from "../../../kubernetes/review";
import type { ProgramOutline, Reads } from "../../../model/ir/program";
import type { PolicyOutline } from "../../../model/policy";
import type { JsonObject, JsonPath } from "../../../support/json";
import type { AdmissionContext, CheckTools } from "../../context";
import { constraintMatch } from "../../existing-policies/constraint-match";
import { knowsKind } from "../../existing-policies/known-kinds";
import { type HookRequest, requestsOf } from "../../webhooks/requests";
import { admissionReviewOf, type Call } from "./calls";
import type { Constraint } from "./constraints";
import { whyNotGiven } from "./synced-objects";

const NO_TEMPLATE = "its ConstraintTemplate was not given (add it with --cluster)";

/** Gives the verdicts of each call of one Constraint. */
export async function ownPolicyVerdicts(
  constraint: Constraint,
  calls: readonly Call[],
  context: AdmissionContext,
  { policyOfKind }: CheckTools,
): Promise<Verdict[][]> {
  const params = objectAt(constraint.object, "spec", "parameters") ?? {};
  const found = await policyOfKind?.(constraint.kind, params);
  if (!found) return calls.map(() => [undecided(NO_TEMPLATE)]);
  const { policy, paramsError } = found;
  // Many teams have a template of their own under a well-known name.
  if (paramsError !== undefined)
    return calls.map(() => [undecided(`${NO_TEMPLATE}, and its parameters do not fit ours: ${paramsError}`)]);

  const policySet = (await loadReference([{ policy, params, enforcement: "deny" }])).policySet();
  const help = `Its ConstraintTemplate was not given, so this is the verdict of the policy ${policy.id}.`;
  return calls.map((call) => {
    const programs = programsFor(policy, kindOf(call.request));
    if (programs.length === 0)
      return namesKind(constraint, call.request)
        ? [undecided(`${NO_TEMPLATE}, and ${policy.id} is for other kinds`)]
        : [];
    if (!policy.operations.some((one) => one === call.request.operation) || isLeftToPods(policy, call, context))
      return [];
    const reason =
      whyLookupsAreOpen(policy, context) ?? programs.flatMap((one) => gapsRead(one, call, params))[0]?.reason;
    if (reason !== undefined) return [undecided(reason)];
    return policySet
      .findings(admissionReviewOf(call.inputs), context.after)
      .map(({ message, path }) => ({ is: "violation", text: message, path: path.slice(2), help }));
  });
}

function kindOf({ aboutPods, submission }: HookRequest): string {
  return aboutPods ? "Pod" : submission.review.kind;
}

function namesKind({ match }: Constraint, { kindName }: HookRequest): boolean {
  return arrayAt(match, "kinds").some((entry) => arrayAt(entry, "kinds").includes(kindName));
}

/** Our policies for Pods reach templates too. Where the Constraint sees the Pods themselves, only they count. */
function isLeftToPods(policy: PolicyOutline, { constraint, request }: Call, context: AdmissionContext): boolean {
  if (request.aboutPods || !policy.match.includes("Pod") || !policy.operations.includes("CREATE")) return false;
  const [, ofPods] = requestsOf(request.submission, context.after);
  return ofPods !== undefined && constraintMatch(constraint.match, ofPods, context) !== false;
}

function whyLookupsAreOpen({ lookups }: PolicyOutline, context: AdmissionContext): string | undefined {
  const unknown = lookups.find((kind) => !knowsKind(kind, context));
  return unknown && whyNotGiven(unknown);
}

function gapsRead({ reads }: ProgramOutline, { inputs }: Call, params: JsonObject): Gap[] {
  const paramsText = JSON.stringify(params);
  // The keys that such a policy looks for in a map are among its parameters.
  const isRead = (part: Reads | undefined, [step, ...rest]: JsonPath): boolean => {
    if (!part || step === undefined) return part !== undefined;
    if (typeof step === "number") return isRead(part.element, rest);
    return isRead(part.fields.get(step) ?? (paramsText.includes(JSON.stringify(step)) ? part.rest : undefined), rest);
  };
  return [
    ...(inputs.object.gaps ?? []).filter(({ path }) => path.at(-1) !== "name" && isRead(reads.get("object"), path)),
    ...(inputs.request.gaps ?? []).filter(({ path }) => path.join() === "userInfo" && reads.has("userInfo")),
  ];
}
