import { type Container, peakAmount, type PodSpec, units } from "gatewright";
import { scheduledContainers } from "../validation/pod-fields";
import { isExtended, RESOURCE_FIELDS, sum } from "../validation/resources";
import { isNearMiss, meansGpu } from "./resource-names";

export interface ResourceParams {
  /** The resource names that count as one GPU each. */
  resources: string[];
}

/** A limit counts as a request, because the API server copies it into a missing request when it creates the Pod. */
export function requested(requirements: Container["resources"], resource: string): number {
  return Math.max(0, units(requirements?.requests?.[resource]) ?? 0, units(requirements?.limits?.[resource]) ?? 0);
}

export function gpuCount(requirements: Container["resources"], resources: string[]): number {
  return sum(resources.map((resource) => requested(requirements, resource)));
}

export function firstGpuContainer(spec: PodSpec, resources: string[]): Container | undefined {
  return scheduledContainers(spec).find((container) => gpuCount(container.resources, resources) > 0);
}

/** Most Pods name no GPU, and it takes no parsing of quantities to tell that. */
export function asksForGpu(spec: PodSpec, resources: string[]): boolean {
  return namesAnyOf(spec, resources) && firstGpuContainer(spec, resources) !== undefined;
}

/** Whether a container's requests or limits have one of these resources, whatever the amount. */
export function namesAnyOf(spec: PodSpec, resources: string[]): boolean {
  return scheduledContainers(spec).some((container) =>
    RESOURCE_FIELDS.some((field) => resources.some((name) => container.resources?.[field]?.[name] !== undefined)),
  );
}

/** Whether the container asks for a GPU of any vendor, or for a share of one. */
export function asksForAnyGpu({ resources }: Container): boolean {
  return RESOURCE_FIELDS.some((field) =>
    Object.keys(resources?.[field] ?? {}).some(
      (name) => isExtended(name) && meansGpu(name) && !isNearMiss(name) && requested(resources, name) > 0,
    ),
  );
}

/** What Kubernetes charges one Pod: the most that it holds at any moment of its life. */
export function chargedGpus(spec: PodSpec, resources: string[]): number {
  return sum(resources.map((resource) => peakAmount(spec, (container) => requested(container.resources, resource))));
}
