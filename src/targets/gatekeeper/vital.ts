// Which requests a policy for "*" skips in Gatekeeper. vital.rego does the same in the template.
import { optimize } from "../../compiler/optimize";
import { groupAndKind } from "../../kubernetes/kinds";
import type { Review } from "../../kubernetes/review";
import {
  CLUSTER_COMPONENT,
  GATEKEEPER_GROUP_SUFFIX,
  POD_SPEC_SUBRESOURCES,
  SCALE_KIND,
  UNSTORED_KINDS,
  VITAL_KINDS,
  VITAL_USERS,
} from "../../kubernetes/vital-requests";
import { namesScale } from "../../model/names-scale";
import type { PolicyInstance } from "../../model/policy";
import { stringAt } from "../../support/json";

/** These carry the kind of their parent, so naming that kind does not ask for them. */
export const PARENT_SUBRESOURCES: readonly string[] = ["approval", "finalize", "status"];

/** The kinds that an instance of a policy for "*" asks for, and so checks even if they are vital. */
export function namedKinds({ policy, params, scope }: PolicyInstance): string[] {
  if (!policy.match.includes("*")) return [];
  const hasScale = namesScale(optimize(policy)) || namesScale(optimize(policy, params));
  return [...new Set([...(scope?.kinds ?? []), ...(hasScale ? [SCALE_KIND] : [])])];
}

export function skipsAsVital(instance: PolicyInstance, { kind, request }: Review): boolean {
  if (!instance.policy.match.includes("*")) return false;
  const user = stringAt(request, "userInfo", "username") ?? "";
  const subresource = stringAt(request, "subResource") ?? "";
  if (VITAL_USERS.includes(user) || PARENT_SUBRESOURCES.includes(subresource)) return true;
  const isVitalKind =
    (subresource !== "" && !POD_SPEC_SUBRESOURCES.includes(subresource)) ||
    [...UNSTORED_KINDS, SCALE_KIND].includes(kind) ||
    groupAndKind(kind).group.endsWith(GATEKEEPER_GROUP_SUFFIX) ||
    (VITAL_KINDS.includes(kind) && new RegExp(CLUSTER_COMPONENT).test(user));
  return isVitalKind && !namedKinds(instance).includes(kind);
}
