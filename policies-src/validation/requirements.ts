/** The rules that hold for the requests and limits of a container, and for those of a whole Pod. */
import { milliUnits, type Quantity, units } from "gatewright";
import { isQualifiedName } from "./names";
import { exceeds, isCount, isExtended, isHugePages, isQualified } from "./resources";

export interface Requirements {
  limits?: Record<string, Quantity>;
  requests?: Record<string, Quantity>;
}

/** What is wrong with one entry of `limits` or `requests`, as the rest of a sentence that starts with its name. */
export function entryError(name: string, quantity: Quantity): string | undefined {
  if (!isResourceName(name)) {
    return "is not a resource; use cpu, memory, ephemeral-storage, hugepages-<size>, or a name such as example.com/device";
  }
  const thousandths = milliUnits(quantity);
  if (thousandths === undefined) return undefined;
  if (thousandths < 0) return `is ${quantity}, which is negative; use 0 or more`;
  if (isExtended(name) && !isCount(quantity)) return `is ${quantity}, but it cannot be divided; write a whole number`;
  return isHugePages(name) ? hugePagesError(name.slice("hugepages-".length), quantity) : undefined;
}

function isResourceName(name: string): boolean {
  if (name.includes("/")) return isQualified(name);
  return ["cpu", "memory", "ephemeral-storage"].includes(name) || (isHugePages(name) && isQualifiedName(name));
}

function hugePagesError(pageSize: string, quantity: Quantity): string | undefined {
  const page = isCount(pageSize) ? (units(pageSize) ?? 0) : 0;
  if (page === 0) return "names no page size; write one such as hugepages-2Mi";
  const bytes = units(quantity) ?? 0;
  if (bytes % page === 0 || bytes === Number.MAX_SAFE_INTEGER) return undefined;
  return `is ${quantity}, which is not a whole number of pages; use a multiple of ${pageSize}`;
}

/** What is wrong with a request, given its limit. The result has the same form as that of `entryError`. */
export function requestError(name: string, request: Quantity, limit: Quantity | undefined): string | undefined {
  if (limit !== undefined && entryError(name, limit) !== undefined) return undefined;
  if (!isExtended(name) && !isHugePages(name)) {
    if (limit === undefined || !exceeds(request, limit)) return undefined;
    return `is ${request}, above its limit of ${limit}; lower the request or raise the limit`;
  }
  if (limit === undefined) return `has no limit, and cannot be overcommitted; add "${name}: ${request}" to the limits`;
  if (!exceeds(request, limit) && !exceeds(limit, request)) return undefined;
  return `is ${request} but its limit is ${limit}, and it cannot be overcommitted; make them equal`;
}

export function resourceNames(requirements: Requirements | undefined): string[] {
  return [...Object.keys(requirements?.limits ?? {}), ...Object.keys(requirements?.requests ?? {})];
}

export const HUGE_PAGES_ALONE = "has huge pages but neither cpu nor memory; add one of them";

export function hasHugePagesAlone(names: string[]): boolean {
  return names.some(isHugePages) && !names.includes("cpu") && !names.includes("memory");
}
