// Which policies can share one Gatekeeper template or one ValidatingAdmissionPolicy, and how their messages are told apart.
import { createHash } from "node:crypto";
import { groupBy, groupedBy } from "../support/grouping";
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

/**
 * Halves instances until they fit. `unitOf` gives undefined for those that do not, but must accept a single one. Its
 * `bits` name the part. Each is the next bit of the digests of the instances' names, so a new instance never moves
 * another between two installed objects, which would leave that one unenforced in the middle of an apply.
 */
export function halvedToFit<Instance extends PolicyInstance<PolicyOutline>, Unit>(
  instances: LinkGroup<Instance>["instances"],
  unitOf: (part: LinkGroup<Instance>["instances"], bits: string) => Unit | undefined,
  bits = "",
): Unit[] {
  const unit = unitOf(instances, bits);
  if (unit !== undefined) return [unit];
  const halves = groupBy(instances, (instance) => bitOf(instanceName(instance), bits.length));
  return [...halves].sort(([a], [b]) => a - b).flatMap(([bit, half]) => halvedToFit(half, unitOf, `${bits}${bit}`));
}

function bitOf(name: string, position: number): number {
  const digest = createHash("sha256").update(name).digest();
  return (digest.readUInt8(position >> 3) >> (position & 7)) & 1;
}

export function instanceName({ policy, name = policy.id }: { policy: { id: string }; name?: string }): string {
  return name;
}

/** What precedes each message of a linked policy. The cluster itself names only the object that they share. */
export function messagePrefix(instance: Parameters<typeof instanceName>[0]): string {
  return `${instanceName(instance)}: `;
}
