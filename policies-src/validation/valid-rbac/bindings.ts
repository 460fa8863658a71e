import type { Kinds } from "gatewright";
import { checkString, type Deny, noneOf } from "../field-checks";
import { dnsSubdomainError, pathSegmentError } from "../names";

const RBAC_GROUP = "rbac.authorization.k8s.io";

type Binding = Kinds["rbac.authorization.k8s.io/RoleBinding" | "rbac.authorization.k8s.io/ClusterRoleBinding"];

export function checkBinding(deny: Deny, { kind, roleRef, subjects = [] }: Binding): void {
  const isClusterWide = kind === "ClusterRoleBinding";
  checkString(deny, "roleRef", roleRef, "apiGroup", rbacGroupError);
  checkString(deny, "roleRef", roleRef, "name", pathSegmentError);
  checkString(deny, "roleRef", roleRef, "kind", (roleKind) => {
    if (roleKind === "ClusterRole" || (roleKind === "Role" && !isClusterWide)) return undefined;
    return `cannot be bound by a ${kind}; use ${isClusterWide ? "ClusterRole" : "Role or ClusterRole"}`;
  });

  for (const [index, subject] of subjects.entries()) {
    const path = `subjects[${index}]`;
    checkString(deny, path, subject, "kind", noneOf(["ServiceAccount", "User", "Group"]));
    if (subject.kind === "User" || subject.kind === "Group")
      checkString(deny, path, subject, "apiGroup", rbacGroupError);
    if (subject.kind !== "ServiceAccount") continue;

    checkString(deny, path, subject, "name", dnsSubdomainError);
    checkString(
      deny,
      path,
      subject,
      "apiGroup",
      () => "is wrong for a ServiceAccount, which is in the core group; remove it",
    );
    if (isClusterWide && !subject.namespace) {
      deny(
        `${path}.namespace is missing; a ClusterRoleBinding must say where the ServiceAccount "${subject.name}" is`,
        subject,
      );
    }
  }
}

function rbacGroupError(group: string): string | undefined {
  return group === RBAC_GROUP ? undefined : `is not supported; use ${RBAC_GROUP}`;
}
