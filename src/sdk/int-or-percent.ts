/**
 * Resolves a field such as `maxSurge` or `minAvailable`. A number is unchanged, and "25%" is that share of `total`.
 * Kubernetes rounds a Deployment's `maxUnavailable` down, and the other such fields up. Undefined if absent, or if it
 * is a string but not a percentage.
 */
export function resolveIntOrPercent(
  value: number | string | undefined,
  total: number,
  rounding: "up" | "down",
): number | undefined {
  if (typeof value !== "string") return value;
  if (!/^\d+%$/.test(value)) return undefined;
  const hundredths = parseInt(value, 10) * total;
  return rounding === "up" ? Math.ceil(hundredths / 100) : Math.floor(hundredths / 100);
}
