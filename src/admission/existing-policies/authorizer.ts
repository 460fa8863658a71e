// Answers the access checks of a policy's `authorizer` from the cluster's roles and bindings.
import type { AccessCheck, Authorizer, PartlyKnown } from "../../apiserver/cel";
import { Access, type ScopedPermission } from "../../apiserver/rbac/access";
import { RBAC_GROUP } from "../../apiserver/rbac/permissions";
import { Rbac, RBAC_KINDS, referenceText } from "../../apiserver/rbac/rbac";
import type { Subject } from "../../apiserver/rbac/subjects";
import { accountGroupsOf, userNameOf } from "../../apiserver/users";
import { arrayAt } from "../../kubernetes/review";
import { stringAt, valueAt } from "../../support/json";
import { memoized } from "../../support/memo";
import type { AdmissionContext } from "../context";
import { knowsKind } from "./known-kinds";

const BINDING_KINDS = ["RoleBinding", "ClusterRoleBinding"].map((kind) => `${RBAC_GROUP}/${kind}`);

const accessIn = memoized(({ after, profile }: AdmissionContext) => {
  const rbac = new Rbac(profile, after);
  return memoized((subjects: string) => new Access(rbac, JSON.parse(subjects) as Subject[]));
}, new WeakMap());

/** RBAC only grants, so what it allows is certain. What it does not allow is certain only if it is all known. */
export function authorizerFor(request: PartlyKnown, context: AdmissionContext): Authorizer {
  return (check) => {
    const subjects = subjectsOf(check, request);
    if (!subjects) {
      const whoAsks = request.gaps?.find(({ path }) => path.join() === "userInfo")?.reason;
      return {
        unknown: whoAsks?.replace("it reads userInfo", "its authorizer needs the user") ?? "the request names no user",
      };
    }
    const access = accessIn(context)(JSON.stringify(subjects));
    const wanted = permissionOf(check);
    if (access.allows(wanted)) return true;
    if (RBAC_KINDS.every((kind) => context.listed.has(`${RBAC_GROUP}/${kind}`))) return false;
    const missing = access.grantsIn(wanted.namespace).find(({ role }) => !access.rbac.rulesOf(role));
    if (!missing && BINDING_KINDS.some((kind) => knowsKind(kind, context))) return false;
    const needed = missing ? referenceText(missing.role) : "the cluster's roles and bindings";
    return { unknown: `its authorizer needs ${needed} (give the cluster's RBAC with --cluster)` };
  };
}

function subjectsOf({ serviceAccount }: AccessCheck, request: PartlyKnown): Subject[] | undefined {
  const userInfo = valueAt(request.value, "userInfo");
  const name = serviceAccount ? userNameOf(serviceAccount) : stringAt(userInfo, "username");
  const groups = serviceAccount ? accountGroupsOf(serviceAccount) : arrayAt(userInfo, "groups");
  if (name === undefined) return undefined;
  return [
    { kind: "User", name },
    ...groups.filter((one) => typeof one === "string").map((one): Subject => ({ kind: "Group", name: one })),
  ];
}

function permissionOf(check: AccessCheck): ScopedPermission {
  if ("path" in check) return { permission: { verb: check.verb, url: check.path }, namespace: undefined };
  const { verb, group, resource, subresource, name, namespace } = check;
  return {
    permission: { verb, group, resource: subresource === "" ? resource : `${resource}/${subresource}`, name },
    namespace: namespace === "" ? undefined : namespace,
  };
}
