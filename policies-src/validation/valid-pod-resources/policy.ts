import { definePolicy, milliUnits, peakAmount, type PodSpec, type Quantity } from "gatewright";
import { meansGpu } from "../../gpu/resource-names";
import { isEnabled } from "../feature-gates";
import type { Deny } from "../field-checks";
import { inContainer, scheduledContainers } from "../pod-fields";
import { entryError, hasHugePagesAlone, HUGE_PAGES_ALONE, requestError, resourceNames } from "../requirements";
import { exceeds, isHugePages } from "../resources";
import { checkClaims } from "./claims";

/**
 * Pod-level resources are a budget that the containers share. The API server refuses a Pod whose containers do not fit
 * into it, or use a claim that it does not declare.
 *
 * ## What it denies
 *
 * - Pod-level resources that are invalid, or smaller than those of the containers.
 * - A resource claim that is invalid, repeated or not declared.
 */
export default definePolicy({
  id: "valid-pod-resources",
  description: "Pod-level resources cover those of the containers, and every resource claim is declared.",
  match: "Pod",
  check({ spec }, { deny, server, workload }): void {
    if (isEnabled(server, "DynamicResourceAllocation")) checkClaims(deny, spec);
    if (!spec.resources || !isEnabled(server, "PodLevelResources")) return;
    checkAmounts(deny, spec);

    // A bare Pod with limits takes the requests that it lacks from its containers.
    const inherits = workload.kind === "Pod" && Object.keys(spec.resources.limits ?? {}).length > 0;
    const ofContainers = scheduledContainers(spec).flatMap(({ resources }) => resourceNames(resources));
    const inherited = ofContainers.filter((name) => inherits && !isHugePages(name));
    if (hasHugePagesAlone([...resourceNames(spec.resources), ...inherited])) {
      deny(`Pod-level resources ${HUGE_PAGES_ALONE}`, spec, "resources");
    }
  },
});

function checkAmounts(deny: Deny, spec: PodSpec): void {
  const { limits = {}, requests = {} } = spec.resources ?? {};
  for (const [name, limit] of Object.entries(limits)) {
    if (meansGpu(name)) continue;
    const error = podEntryError(spec, name, limit);
    if (error !== undefined) {
      deny(`Pod-level resources.limits.${name} ${error}`, limits, name);
      continue;
    }
    for (const container of spec.containers) {
      const own = container.resources?.limits?.[name];
      if (own === undefined || !exceeds(own, limit)) continue;
      deny(
        `${inContainer(container)}resources.limits.${name} is ${own}, above the Pod-level limit of ${limit}; lower it, or raise the Pod's`,
        container.resources?.limits,
        name,
      );
    }
  }
  for (const [name, request] of Object.entries(requests)) {
    const limit = limits[name];
    if (meansGpu(name) || (limit !== undefined && podEntryError(spec, name, limit) !== undefined)) continue;
    const error = podEntryError(spec, name, request) ?? requestError(name, request, limit);
    if (error !== undefined) deny(`Pod-level resources.requests.${name} ${error}`, requests, name);
  }
}

function podEntryError(spec: PodSpec, name: string, quantity: Quantity): string | undefined {
  if (name !== "cpu" && name !== "memory" && !isHugePages(name)) {
    return "cannot be set for a whole Pod, as only cpu, memory and huge pages can; set it on the containers";
  }
  // A container's limit is its request too, unless it has one.
  const needed = peakAmount(
    spec,
    ({ resources }) => milliUnits(resources?.requests?.[name] ?? resources?.limits?.[name]) ?? 0,
  );
  const shortfall = `is ${quantity}, less than the containers request together; raise it, or lower their requests`;
  return entryError(name, quantity) ?? (needed > (milliUnits(quantity) ?? needed) ? shortfall : undefined);
}
