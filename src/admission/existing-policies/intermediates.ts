// A Deployment creates its Pods through a ReplicaSet, and a CronJob through a Job. Those objects are not modelled.
import { undecided } from "../../apiserver/admission-policy/invocation";
import type { CheckFinding } from "../context";
import type { HookRequest } from "../webhooks/requests";
import { type Enforcer, findingsOf } from "./findings";

const INTERMEDIATES: ReadonlyMap<string, Pick<HookRequest, "kindName" | "resource">> = new Map([
  ["apps/Deployment", { kindName: "ReplicaSet", resource: "replicasets" }],
  ["batch/CronJob", { kindName: "Job", resource: "jobs" }],
]);

/** The request that creates such an object, as far as matching reads it. */
export function intermediateOf(request: HookRequest): HookRequest | undefined {
  const intermediate = INTERMEDIATES.get(request.submission.review.kind);
  if (!intermediate || request.aboutPods || request.operation === "DELETE" || request.subresource !== "")
    return undefined;
  return { ...request, ...intermediate, operation: "CREATE", name: "", equivalents: [] };
}

/**
 * Reports as unchecked each policy that is for such an object but not for the workload. One that is for both judges
 * the same template in each. `policiesFor` gives the policies that may match a request.
 */
export function intermediateFindings(
  request: HookRequest,
  policiesFor: (request: HookRequest) => readonly Enforcer[],
): CheckFinding[] {
  const intermediate = intermediateOf(request);
  if (!intermediate) return [];
  const own = policiesFor(request).map(({ title }) => title);
  const verdict = undecided(`it is for the ${intermediate.kindName} that this creates`);
  return policiesFor(intermediate)
    .filter(({ title }) => !own.includes(title))
    .flatMap((policy) => findingsOf([verdict], policy, request, undefined));
}
