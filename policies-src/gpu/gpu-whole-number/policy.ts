import { allContainers, definePolicy, milliUnits, type Quantity } from "gatewright";
import { RESOURCE_FIELDS } from "../requests";
import { isExtended, meansGpu } from "../resource-names";

/** The API server rounds up to thousandths first, so 0.9999 passes as 1. A clamped value has lost its last digits. */
function isCount(quantity: Quantity): boolean {
  const thousandths = milliUnits(quantity);
  if (thousandths === undefined || thousandths < 0) return false;
  return thousandths % 1000 === 0 || thousandths === Number.MAX_SAFE_INTEGER;
}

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
