import { type Container, definePolicy } from "gatewright";
import { meansGpu } from "../../gpu/resource-names";
import { isEnabled } from "../feature-gates";
import { checkString, type Deny } from "../field-checks";
import { checkUnique, inContainer, scheduledContainers } from "../pod-fields";
import { entryError, hasHugePagesAlone, HUGE_PAGES_ALONE, requestError, resourceNames } from "../requirements";
import { isExtended, isQualified } from "../resources";

/**
 * Requests and limits are often set in different layers of values, so raising one can put it above the other. The API
 * server refuses that, and the workload does not roll out.
 *
 * ## What it denies
 *
 * - An unknown resource, or a negative amount.
 * - A request above its limit.
 * - An invalid amount of an extended resource or of huge pages.
 * - An invalid `resizePolicy` or `overhead`.
 *
 * For GPUs, `gpu-resource-name`, `gpu-request-limit` and `gpu-whole-number` report these errors instead.
 */
export default definePolicy({
  id: "valid-resources",
  description: "A container's requests and limits name real resources, in amounts that fit each other.",
  match: "Pod",
  check({ spec }, { deny, server }): void {
    for (const container of scheduledContainers(spec)) {
      checkAmounts(deny, container);
      if (isEnabled(server, "InPlacePodVerticalScaling"))
        checkResizePolicy(deny, container, spec.restartPolicy === "Never");
    }

    const overhead = spec.overhead ?? {};
    for (const [name, quantity] of Object.entries(overhead)) {
      const error = entryError(name, quantity);
      if (error !== undefined) deny(`overhead.${name} ${error}`, overhead, name);
    }
    if (hasHugePagesAlone(Object.keys(overhead))) deny(`overhead ${HUGE_PAGES_ALONE}`, spec, "overhead");
  },
});

function checkAmounts(deny: Deny, container: Container): void {
  const where = `${inContainer(container)}resources`;
  const { limits = {}, requests = {} } = container.resources ?? {};
  for (const [name, limit] of Object.entries(limits)) {
    const error = entryError(name, limit);
    if (error !== undefined && !isLeftToGpuPolicies(name)) deny(`${where}.limits.${name} ${error}`, limits, name);
  }
  for (const [name, request] of Object.entries(requests)) {
    // A request that equals its limit, as a defaulted one does, would only repeat the limit's errors.
    if (isLeftToGpuPolicies(name) || String(request) === String(limits[name])) continue;
    const error = entryError(name, request) ?? requestError(name, request, limits[name]);
    if (error !== undefined) deny(`${where}.requests.${name} ${error}`, requests, name);
  }
  if (hasHugePagesAlone(resourceNames(container.resources))) {
    deny(`${where} ${HUGE_PAGES_ALONE}`, container, "resources");
  }
}

function isLeftToGpuPolicies(name: string): boolean {
  return meansGpu(name) && (isExtended(name) || !isQualified(name));
}

function checkResizePolicy(deny: Deny, container: Container, neverRestarts: boolean): void {
  const field = `${inContainer(container)}resizePolicy`;
  checkUnique(deny, field, container.resizePolicy, "resourceName");
  for (const [index, rule] of (container.resizePolicy ?? []).entries()) {
    checkString(deny, `${field}[${index}]`, rule, "resourceName", (name) =>
      name === "cpu" || name === "memory" ? undefined : "cannot be resized; use cpu or memory",
    );
    checkString(deny, `${field}[${index}]`, rule, "restartPolicy", (policy) => {
      if (policy === "NotRequired") return undefined;
      if (policy !== "RestartContainer") return "is not a resize policy; use NotRequired or RestartContainer";
      return neverRestarts ? "cannot be honoured, as the Pod's restartPolicy is Never; use NotRequired" : undefined;
    });
  }
}
