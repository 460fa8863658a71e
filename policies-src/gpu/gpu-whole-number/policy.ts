import { allContainers, definePolicy } from "gatewright";
import { isCount, isExtended, RESOURCE_FIELDS } from "../../validation/resources";
import { meansGpu } from "../resource-names";

/**
 * Kubernetes hands out whole devices, and the API server refuses a part of one. A card is shared by time-slicing or
 * MIG, whose shares are whole resources too.
 *
 * ## What it denies
 *
 * A GPU count that is fractional, negative or not a quantity. Like the API server, the policy rounds up to thousandths
 * first, so it accepts 0.9999 as 1.
 */
export default definePolicy({
  id: "gpu-whole-number",
  description: "GPUs are asked for in whole numbers, zero or more.",
  match: "Pod",
  immutable: true,
  check(pod, { deny }): void {
    for (const container of allContainers(pod)) {
      for (const field of RESOURCE_FIELDS) {
        const quantities = container.resources?.[field] ?? {};
        for (const [name, quantity] of Object.entries(quantities)) {
          if (!meansGpu(name) || !isExtended(name) || isCount(quantity)) continue;
          deny(
            `container "${container.name}" sets ${name} to "${quantity}"; write a whole number, zero or more, such as 1`,
            quantities,
            name,
          );
        }
      }
    }
  },
});
