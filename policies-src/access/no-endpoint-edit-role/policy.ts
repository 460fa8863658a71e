import { definePolicy } from "gatewright";

const EDIT_ROLE = "system:aggregate-to-edit";
const WRITE_VERBS = ["create", "patch", "update", "*"];

/**
 * Whoever can write Endpoints can send a Service's traffic, and so a load balancer's, to Pods in another namespace
 * (CVE-2021-25740). A cluster that was created before Kubernetes 1.22 gives that right to every editor of a namespace.
 *
 * ## Differences from gatekeeper-library
 *
 * A `*` among a rule's verbs or resources counts as write access to Endpoints.
 */
export default definePolicy({
  id: "no-endpoint-edit-role",
  description: "The ClusterRole system:aggregate-to-edit does not allow writing Endpoints.",
  gatekeeperKind: "K8sBlockEndpointEditDefaultRole",
  match: "rbac.authorization.k8s.io/ClusterRole",
  check({ metadata, rules = [] }, { deny }): void {
    if (metadata.name !== EDIT_ROLE) return;

    for (const [index, rule] of rules.entries()) {
      const { apiGroups = [], resources = [], verbs } = rule;
      const coversCoreGroup = resources.includes("*") && apiGroups.some((group) => group === "" || group === "*");
      if (!coversCoreGroup && !resources.includes("endpoints")) continue;
      const writes = verbs.filter((verb) => WRITE_VERBS.includes(verb));
      if (writes.length > 0) {
        deny(
          `rules[${index}] grants ${writes.join(", ")} on endpoints to every editor; list resources without endpoints or "*"`,
          rule,
          "resources",
        );
      }
    }
  },
});
