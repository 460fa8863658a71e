// The fields that a Pod gets from its PriorityClass.
import { type JsonObject, valueAt } from "../../support/json";
import { nonEmptyStringAt } from "../../kubernetes/review";
import type { Cluster } from "../../kubernetes/cluster";

export const PRIORITY_CLASS = "scheduling.k8s.io/PriorityClass";

/** The keys are the names of the fields in a Pod's spec. */
export interface Priority {
  readonly priorityClassName: string | undefined;
  readonly priority: number;
  readonly preemptionPolicy: string;
}

/** The priority of a Pod that names no class, in a cluster that has no default class. */
export const NO_PRIORITY: Priority = {
  priorityClassName: undefined,
  priority: 0,
  preemptionPolicy: "PreemptLowerPriority",
};

/** Every cluster has these classes. */
export const SYSTEM_PRIORITIES: ReadonlyMap<string, number> = new Map([
  ["system-cluster-critical", 2_000_000_000],
  ["system-node-critical", 2_000_001_000],
]);

export function namedPriority(name: string, cluster: Cluster): Priority | undefined {
  const known = cluster.get(PRIORITY_CLASS, name);
  if (known) return priorityOf(known);
  const priority = SYSTEM_PRIORITIES.get(name);
  return priority === undefined ? undefined : { ...NO_PRIORITY, priorityClassName: name, priority };
}

/** Of several default classes, the server takes the lowest. */
export function defaultPriority(cluster: Cluster): Priority | undefined {
  const defaults = cluster.list(PRIORITY_CLASS).filter(({ globalDefault }) => globalDefault === true);
  return defaults.map(priorityOf).sort((a, b) => a.priority - b.priority)[0];
}

function priorityOf(priorityClass: JsonObject): Priority {
  const value = valueAt(priorityClass, "value");
  return {
    priorityClassName: nonEmptyStringAt(priorityClass, "metadata", "name"),
    priority: typeof value === "number" ? value : 0,
    preemptionPolicy: nonEmptyStringAt(priorityClass, "preemptionPolicy") ?? NO_PRIORITY.preemptionPolicy,
  };
}
