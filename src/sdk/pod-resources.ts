import type { Container, PodSpec, Quantity } from "./kinds";
import { isSidecar } from "./pods";
import { milliUnits, units } from "./quantity";
import { formatMilliUnits, formatUnits } from "./quantity-format";

/** A container with no limit on one of these may use all that the Node has. Of any other resource it gets none. */
const OVERCOMMITTED = ["cpu", "memory", "ephemeral-storage"];

/**
 * What the scheduler reserves for a Pod, as a quantity: the Pod-level request, or else the containers' peak total,
 * plus the overhead. A missing request defaults to the limit, as it will once the Pod is created.
 */
export function effectiveRequest(spec: PodSpec, resource: string): string {
  const requestOf = ({ resources }: Container): Quantity | undefined =>
    resources?.requests?.[resource] ?? resources?.limits?.[resource];
  const followsContainers =
    OVERCOMMITTED.includes(resource) &&
    scheduledContainers(spec).some((container) => requestOf(container) !== undefined);
  const podLevel =
    spec.resources?.requests?.[resource] ?? (followsContainers ? undefined : spec.resources?.limits?.[resource]);
  const amount =
    podLevel === undefined
      ? peakAmount(spec, (container) => amountIn(requestOf(container), resource))
      : amountIn(podLevel, resource);
  return withOverhead(spec, resource, amount);
}

/**
 * The most that a Pod may use, as a quantity: the Pod-level limit, or else the containers' peak total, plus the
 * overhead. Undefined if nothing bounds it, as when one container has no memory limit, or a limit of zero.
 */
export function effectiveLimit(spec: PodSpec, resource: string): string | undefined {
  const podLevel = amountIn(spec.resources?.limits?.[resource], resource);
  if (podLevel > 0) return withOverhead(spec, resource, podLevel);

  const limitOf = ({ resources }: Container): number => amountIn(resources?.limits?.[resource], resource);
  if (OVERCOMMITTED.includes(resource) && scheduledContainers(spec).some((each) => limitOf(each) === 0))
    return undefined;
  const peak = peakAmount(spec, limitOf);
  return peak === 0 ? "0" : withOverhead(spec, resource, peak);
}

/**
 * The most of something that a Pod's containers hold together at any moment of its life, given the whole number that
 * each one holds. Init containers run one at a time, each beside the sidecars that are listed before it.
 */
export function peakAmount(spec: PodSpec, amountOf: (container: Container) => number): number {
  const initContainers = spec.initContainers ?? [];
  const running = sum([...spec.containers, ...initContainers.filter(isSidecar)].map(amountOf));
  const starting = initContainers.map((container, index) => {
    const own = amountOf(container);
    return own === 0 ? 0 : own + sum(initContainers.slice(0, index).filter(isSidecar).map(amountOf));
  });
  // Past the safe integers, engines would differ in the last digits.
  return Math.min(Math.max(running, ...starting), Number.MAX_SAFE_INTEGER);
}

/** Ephemeral containers are left out, because they cannot have resources. */
function scheduledContainers(spec: PodSpec): Container[] {
  return [...(spec.initContainers ?? []), ...spec.containers];
}

/** Like the scheduler, this counts CPU in thousandths and every other resource in whole units. */
function amountIn(quantity: Quantity | undefined, resource: string): number {
  return Math.max(0, (resource === "cpu" ? milliUnits(quantity) : units(quantity)) ?? 0);
}

function withOverhead(spec: PodSpec, resource: string, amount: number): string {
  const total = Math.min(amount + amountIn(spec.overhead?.[resource], resource), Number.MAX_SAFE_INTEGER);
  return resource === "cpu" ? formatMilliUnits(total) : formatUnits(total);
}

function sum(amounts: number[]): number {
  return amounts.reduce((total, amount) => total + amount, 0);
}
