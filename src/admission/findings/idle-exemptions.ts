import type { ExemptFinding, UnusedExemption } from "../../model/finding";
import type { Selection } from "../selection";

/** The exemptions that have expired, and those that matched no finding. */
export function idleExemptions({ inForce, expired }: Selection, exempt: readonly ExemptFinding[]): UnusedExemption[] {
  const used = new Set(exempt.flatMap(({ exemptions }) => exemptions));

  return [
    ...expired.map((exemption): UnusedExemption => ({ exemption, why: "expired" })),
    ...inForce.flatMap((exemption): UnusedExemption[] => (used.has(exemption) ? [] : [{ exemption, why: "unused" }])),
  ];
}
