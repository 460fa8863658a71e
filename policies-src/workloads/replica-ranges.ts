import type { Integer } from "gatewright";

/** A range allows nothing unless it has both bounds. */
export interface ReplicaRange {
  /** The fewest replicas that the range allows. */
  min_replicas?: Integer;
  /** The most replicas that the range allows. */
  max_replicas?: Integer;
}

/** Whether one of the ranges holds every count from `fewest` to `most`. */
export function fitsRange(ranges: ReplicaRange[], minimum: number, maximum: number): boolean {
  return ranges.some(
    ({ min_replicas: min, max_replicas: max }) =>
      min !== undefined && max !== undefined && min <= minimum && maximum <= max,
  );
}

/** How to fix a count that fits no range. */
export function rangeAdvice(ranges: ReplicaRange[]): string {
  const allowed = ranges
    .filter((range) => range.min_replicas !== undefined && range.max_replicas !== undefined)
    .map((range) => `${range.min_replicas ?? 0} to ${range.max_replicas ?? 0}`);
  return allowed.length > 0
    ? `stay within ${allowed.join(" or ")}`
    : "give the policy's ranges parameter an entry with min_replicas and max_replicas";
}
