import { definePolicy } from "gatewright";
import { checkBinding } from "./bindings";
import { checkRole } from "./roles";

/**
 * When the API server refuses a role or a binding, the workload that needs it still starts. It fails later, each time
 * that it calls the API.
 *
 * ## What it denies
 *
 * - A rule that is incomplete, or that mixes resources with non-resource URLs.
 * - An invalid aggregation rule.
 * - A role that the binding cannot bind.
 * - Invalid subjects.
 */
export default definePolicy({
  id: "valid-rbac",
  description: "A role's rules are complete, and a binding has valid subjects and a role that it can bind.",
  match: [
    "rbac.authorization.k8s.io/Role",
    "rbac.authorization.k8s.io/ClusterRole",
    "rbac.authorization.k8s.io/RoleBinding",
    "rbac.authorization.k8s.io/ClusterRoleBinding",
  ],
  check(object, { deny }): void {
    if (object.kind === "Role" || object.kind === "ClusterRole") checkRole(deny, object);
    else checkBinding(deny, object);
  },
});
