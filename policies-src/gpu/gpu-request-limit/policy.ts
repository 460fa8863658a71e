import { allContainers, definePolicy, milliUnits } from "gatewright";
import { isExtended } from "../../validation/resources";
import { meansGpu } from "../resource-names";

/**
 * A GPU cannot be overcommitted as CPU and memory can. The API server refuses a request that has no limit or differs
 * from it.
 */
export default definePolicy({
  id: "gpu-request-limit",
  description: "A GPU request has a limit, and equals it. A limit alone is enough.",
  match: "Pod",
  immutable: true,
  check(pod, { deny }): void {
    for (const container of allContainers(pod)) {
      const requests = container.resources?.requests ?? {};
      for (const [name, request] of Object.entries(requests)) {
        if (!meansGpu(name) || !isExtended(name)) continue;
        const limit = container.resources?.limits?.[name];
        if (limit === undefined) {
          deny(
            `container "${container.name}" requests ${name} without a limit; add "${name}: ${request}" to resources.limits`,
            requests,
            name,
          );
        } else if (milliUnits(request) !== milliUnits(limit)) {
          deny(
            `container "${container.name}" requests ${request} ${name} but its limit is ${limit}; make them equal, or keep only the limit`,
            requests,
            name,
          );
        }
      }
    }
  },
});
