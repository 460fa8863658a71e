import { type Container, type PodSpec, units } from "gatewright";
import { isExtended, isNearMiss, meansGpu } from "./resource-names";

export interface ResourceParams {
  /** The resource names that count as one GPU each. */
  resources: string[];
}

export const RESOURCE_FIELDS = ["limits", "requests"] as const;

/** Stops at the largest safe integer, so that an absurd count reads the same on every engine. */
export function sum(counts: number[]): number {
  const total = counts.reduce((subtotal, count) => subtotal + count, 0);
  return Math.min(total, Number.MAX_SAFE_INTEGER);
}

/** Ephemeral containers are left out, because they may have no resources. */
export function scheduledContainers(spec: PodSpec): Container[] {
  return [...(spec.initContainers ?? []), ...spec.containers];
}

/** A limit alone is a request too: the API server copies it on a Pod, though not in a template. */
export function requested(requirements: Container["resources"], resource: string): number {
  return Math.max(0, units(requirements?.requests?.[resource]) ?? 0, units(requirements?.limits?.[resource]) ?? 0);
}

export function gpuCount(requirements: Container["resources"], resources: string[]): number {
  return sum(resources.map((resource) => requested(requirements, resource)));
}

export function firstGpuContainer(spec: PodSpec, resources: string[]): Container | undefined {
  return scheduledContainers(spec).find((container) => gpuCount(container.resources, resources) > 0);
}

/** Whether the container asks for a GPU of any vendor, or for a share of one. */
export function asksForAnyGpu({ resources }: Container): boolean {
  const names = [...Object.keys(resources?.requests ?? {}), ...Object.keys(resources?.limits ?? {})];
  return names.some(
    (name) => meansGpu(name) && isExtended(name) && !isNearMiss(name) && requested(resources, name) > 0,
  );
}

/** What Kubernetes charges one Pod: the most that it holds at any moment of its life. */
export function chargedGpus(spec: PodSpec, resources: string[]): number {
  return sum(resources.map((resource) => peakRequest(spec, resource)));
}

function peakRequest(spec: PodSpec, resource: string): number {
  const initContainers = spec.initContainers ?? [];
  const running = totalRequest([...spec.containers, ...initContainers.filter(isSidecar)], resource);
  // An init container runs beside the sidecars that are listed before it.
  const starting = initContainers.map((container, index) => {
    const own = requested(container.resources, resource);
    return own === 0 ? 0 : own + totalRequest(initContainers.slice(0, index).filter(isSidecar), resource);
  });
  return Math.max(running, ...starting);
}

function totalRequest(containers: Container[], resource: string): number {
  return sum(containers.map((container) => requested(container.resources, resource)));
}

function isSidecar(container: Container): boolean {
  return container.restartPolicy === "Always";
}
