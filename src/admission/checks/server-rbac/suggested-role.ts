// Builds the smallest role and binding that grant a user's missing permissions.
import { groupBy } from "../../../support/grouping";
import { createHash } from "node:crypto";
import { Document, isScalar, visit } from "yaml";
import type { JsonObject } from "../../../support/json";
import { accountOf } from "../../../apiserver/users";
import type { ScopedPermission } from "../../../apiserver/rbac/access";
import { nameIn, type Permission, RBAC_GROUP } from "../../../apiserver/rbac/permissions";

/** Returns YAML. The name ends in a digest of the rules, so that applying one suggestion never replaces another. */
export function suggestedRoleYaml(userName: string, needs: readonly ScopedPermission[], purpose: string): string {
  const isLocal = needs.every((need) => need.namespace === needs[0]?.namespace && !("url" in need.permission));
  const namespace = isLocal ? needs[0]?.namespace : undefined;
  const kind = namespace === undefined ? "ClusterRole" : "Role";
  const account = accountOf(userName);
  const owner = account ? `${account.namespace}-${account.name}` : userName;
  const rules = rulesFor(needs.map(({ permission }) => permission));
  const digest = createHash("sha256")
    .update(JSON.stringify([userName, rules]))
    .digest("hex")
    .slice(0, 6);
  const name = `${owner}-${purpose}-${digest}`.toLowerCase().replace(/[^a-z0-9.]+/g, "-");

  const apiVersion = `${RBAC_GROUP}/v1`;
  const metadata: JsonObject = namespace === undefined ? { name } : { name, namespace };
  const subject: JsonObject = account
    ? { kind: "ServiceAccount", name: account.name, namespace: account.namespace }
    : { apiGroup: RBAC_GROUP, kind: "User", name: userName };
  return [
    { apiVersion, kind, metadata, rules },
    {
      apiVersion,
      kind: `${kind}Binding`,
      metadata,
      roleRef: { apiGroup: RBAC_GROUP, kind, name },
      subjects: [subject],
    },
  ]
    .map((object) => yamlOf(object))
    .join("---\n")
    .trimEnd();
}

function rulesFor(permissions: readonly Permission[]): JsonObject[] {
  const targetOf = (permission: Permission): JsonObject => {
    if ("url" in permission) return { nonResourceURLs: [permission.url] };
    const name = nameIn(permission) ?? "";
    return {
      apiGroups: [permission.group],
      resources: [permission.resource],
      ...(name === "" ? {} : { resourceNames: [name] }),
    };
  };
  const byTarget = groupBy(permissions, (permission) => JSON.stringify(targetOf(permission)));
  return [...byTarget.values()].map((some) => ({
    ...targetOf(some[0]),
    verbs: [...new Set(some.map(({ verb }) => verb))],
  }));
}

function yamlOf(object: object): string {
  const document = new Document(object, { compat: "yaml-1.1" });
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
