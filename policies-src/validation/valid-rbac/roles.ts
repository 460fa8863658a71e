import type { Kinds } from "gatewright";
import type { IPolicyRule } from "kubernetes-models/rbac.authorization.k8s.io/v1/PolicyRule";
import { checkSelector, type Deny } from "../field-checks";

export function checkRole(
  deny: Deny,
  role: Kinds["rbac.authorization.k8s.io/Role" | "rbac.authorization.k8s.io/ClusterRole"],
): void {
  for (const [index, rule] of (role.rules ?? []).entries()) checkRbacRule(deny, `rules[${index}]`, rule, role.kind);
  if (role.kind !== "ClusterRole" || !role.aggregationRule) return;

  const { clusterRoleSelectors: selectors = [] } = role.aggregationRule;
  if (selectors.length === 0)
    deny("aggregationRule has no clusterRoleSelectors; list one, or remove it", role, "aggregationRule");
  for (const [index, selector] of selectors.entries()) {
    checkSelector(deny, `aggregationRule.clusterRoleSelectors[${index}]`, selector);
  }
}

function checkRbacRule(deny: Deny, path: string, rule: IPolicyRule, kind: string): void {
  const { apiGroups = [], resources = [], resourceNames = [], nonResourceURLs = [] } = rule;
  if (nonResourceURLs.length === 0) {
    if (apiGroups.length === 0)
      deny(`${path} has no apiGroups; list some, with "" for the core group`, rule, "apiGroups");
    if (resources.length === 0) deny(`${path} has no resources; list some, such as pods`, rule, "resources");
  } else if (kind === "Role") {
    deny(
      `${path} has nonResourceURLs, which belong to no namespace; move it to a ClusterRole`,
      rule,
      "nonResourceURLs",
    );
  } else if (apiGroups.length + resources.length + resourceNames.length > 0) {
    deny(`${path} is for both resources and nonResourceURLs; split it into two rules`, rule, "nonResourceURLs");
  }
}
