import { definePolicy } from "gatewright";

const HIGHEST_VALUE = 1_000_000_000;

const SYSTEM_CLASSES: Record<string, number> = {
  "system-cluster-critical": 2_000_000_000,
  "system-node-critical": 2_000_001_000,
};

/**
 * The highest priorities are reserved, so that no workload can preempt the cluster's own components. A class that takes
 * one is refused, and so is every Pod that names it.
 *
 * ## What it denies
 *
 * A name that starts with `system-`, and a value above 1,000,000,000. The two built-in classes are allowed with their
 * fixed values.
 */
export default definePolicy({
  id: "valid-priority-class",
  description: "A PriorityClass keeps clear of the names and values that are reserved for the system.",
  match: "scheduling.k8s.io/PriorityClass",
  check(priorityClass, { deny }): void {
    const { metadata, value, globalDefault } = priorityClass;
    const name = metadata.name ?? metadata.generateName ?? "";
    const fixed = SYSTEM_CLASSES[name];
    if (fixed !== undefined) {
      if (value !== fixed || globalDefault === true) {
        deny(
          `${name} is built in; keep its value at ${fixed} and globalDefault off, or use another name`,
          priorityClass,
          "value",
        );
      }
    } else if (name.startsWith("system-")) {
      deny(`the name "${name}" starts with "system-", which is reserved; use another`, metadata, "name");
    } else if (value > HIGHEST_VALUE) {
      deny(`value ${value} is reserved for the system; use at most ${HIGHEST_VALUE}`, priorityClass, "value");
    }
  },
});
