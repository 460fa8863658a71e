import { definePolicy } from "gatewright";
import { isLimit } from "../../resources/amounts";

/**
 * A container without limits can use all of its node's CPU and memory. One leak or busy loop then slows its neighbours,
 * or has them evicted.
 *
 * ## Details
 *
 * A limit of zero counts as no limit. A Pod-level limit covers every container. Init containers and sidecars are
 * checked, but ephemeral containers are not, because they cannot have resources.
 */
export default definePolicy({
  id: "container-limits",
  description: "Every container has CPU and memory limits, its own or the Pod's.",
  match: "Pod",
  immutable: true,
  params: {
    /** The resources that must have a limit. */
    resources: ["cpu", "memory"],
  },
  check({ spec }, { params, deny }): void {
    const needed = params.resources.filter((resource) => !isLimit(spec.resources?.limits?.[resource]));
    // Ephemeral containers are left out, because they cannot have resources.
    for (const container of [...(spec.initContainers ?? []), ...spec.containers]) {
      const limits = container.resources?.limits;
      for (const resource of needed.filter((each) => !isLimit(limits?.[each]))) {
        deny(
          `container "${container.name}" has no ${resource} limit; set resources.limits.${resource} above zero`,
          limits ?? container.resources ?? container,
          resource,
        );
      }
    }
  },
});
