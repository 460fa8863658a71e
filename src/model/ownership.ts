// Marks the objects that a project installs in a cluster, so that pruning one project's objects spares another's.
import type { PolicyInstance, PolicyOutline } from "./policy";

export const MANAGED_BY = "app.kubernetes.io/managed-by";

type Instances = readonly PolicyInstance<PolicyOutline>[];

const MANAGER = "gatewright";

/** Marks a name in the cluster as one of ours. */
export function ownedName(name: string): string {
  return `${MANAGER}-${name}`;
}

/** "gatewright", followed by the name of the instances' project if it has one. */
export function managerOf([instance]: Instances): string {
  return instance?.project === undefined ? MANAGER : ownedName(instance.project);
}

export function managedByLabel(instances: Instances): Record<string, string> {
  return { [MANAGED_BY]: managerOf(instances) };
}
