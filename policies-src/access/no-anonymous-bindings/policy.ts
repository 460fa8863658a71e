import { definePolicy } from "gatewright";

interface Params {
  /** The names of the Roles and ClusterRoles that may be bound to anyone. */
  allowedRoles: string[];
  /** Also refuse the group system:authenticated, which holds every user and ServiceAccount. */
  disallowAuthenticated: boolean;
}

const DEFAULTS: Params = { allowedRoles: [], disallowAuthenticated: false };

const ANONYMOUS = ["system:anonymous", "system:unauthenticated"];

/**
 * A role that is bound to the anonymous user or its group belongs to anyone who can reach the API server. On some hosted
 * clusters, system:authenticated is hardly narrower: any account with the provider is in it.
 */
export default definePolicy({
  id: "no-anonymous-bindings",
  description: "No role is bound to users who have not signed in.",
  gatekeeperKind: "K8sDisallowAnonymous",
  match: ["rbac.authorization.k8s.io/ClusterRoleBinding", "rbac.authorization.k8s.io/RoleBinding"],
  params: DEFAULTS,
  check({ roleRef, subjects = [] }, { params, deny }): void {
    if (params.allowedRoles.includes(roleRef.name)) return;

    for (const subject of subjects) {
      const isEveryUser = params.disallowAuthenticated && subject.name === "system:authenticated";
      if (isEveryUser || ANONYMOUS.includes(subject.name)) {
        const who = isEveryUser ? "everyone who can sign in" : "callers without credentials";
        deny(
          `the subject ${subject.name} gives the role "${roleRef.name}" to ${who}; bind it to named users or groups instead`,
          subject,
          "name",
        );
      }
    }
  },
});
