import type { Kinds } from "gatewright";
import { checkText, type Deny, noneOf } from "../field-checks";
import { dnsSubdomainFault, pathSegmentFault } from "../names";

const RBAC_GROUP = "rbac.authorization.k8s.io";

type Binding = Kinds["rbac.authorization.k8s.io/RoleBinding" | "rbac.authorization.k8s.io/ClusterRoleBinding"];

export function checkBinding(deny: Deny, { kind, roleRef, subjects = [] }: Binding): void {
  const isClusterWide = kind === "ClusterRoleBinding";
  checkText(deny, "roleRef", roleRef, "apiGroup", rbacGroupFault);
  checkText(deny, "roleRef", roleRef, "name", pathSegmentFault);
  checkText(deny, "roleRef", roleRef, "kind", (roleKind) => {
    if (roleKind === "ClusterRole" || (roleKind === "Role" && !isClusterWide)) return undefined;
    return `cannot be bound by a ${kind}; use ${isClusterWide ? "ClusterRole" : "Role or ClusterRole"}`;
  });

  for (const [index, subject] of subjects.entries()) {
    const path = `subjects[${index}]`;
    checkText(deny, path, subject, "kind", noneOf(["ServiceAccount", "User", "Group"]));
    if (subject.kind === "User" || subject.kind === "Group") checkText(deny, path, subject, "apiGroup", rbacGroupFault);
    if (subject.kind !== "ServiceAccount") continue;

    checkText(deny, path, subject, "name", dnsSubdomainFault);
    checkText(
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

function rbacGroupFault(group: string): string | undefined {
  return group === RBAC_GROUP ? undefined : `is not supported; use ${RBAC_GROUP}`;
}
