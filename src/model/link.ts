// Which policies can share one Gatekeeper template or one ValidatingAdmissionPolicy, and how their messages are told apart.
import { createHash } from "node:crypto";
import { groupedBy } from "../support/grouping";
import type { PolicyInstance, PolicyOutline } from "./policy";

/** Instances with one enforcement and one scope. Their exemptions may differ. */
export interface LinkGroup<Instance> {
  /** The project's name if it has one, the enforcement, and a digest of any scope. It survives a change of members. */
  readonly name: string;
  readonly instances: readonly [Instance, ...Instance[]];
}

export function linkGroups<Instance extends PolicyInstance<PolicyOutline>>(
  instances: readonly Instance[],
): LinkGroup<Instance>[] {
  return groupedBy(instances, groupNameOf).map((group) => ({ name: groupNameOf(group[0]), instances: group }));
}

function groupNameOf({ project, enforcement, scope = {} }: PolicyInstance<PolicyOutline>): string {
  const { kinds, namespaces, excludedNamespaces, namespaceSelector, labelSelector } = scope;
  const key = JSON.stringify({ kinds, namespaces, excludedNamespaces, namespaceSelector, labelSelector });
  const digest = key === "{}" ? undefined : createHash("sha256").update(key).digest("hex").slice(0, 8);
  return [project, enforcement, digest].filter((part) => part !== undefined).join("-");
}

export function instanceName({ policy, name = policy.id }: { policy: { id: string }; name?: string }): string {
  return name;
}

/** What precedes each message of a linked policy. The cluster itself names only the object that they share. */
export function messagePrefix(instance: Parameters<typeof instanceName>[0]): string {
  return `${instanceName(instance)}: `;
}
