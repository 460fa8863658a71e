import type { ExemptFinding, IdleExemption } from "../../model/finding";
import type { Selection } from "../selection";

/** The exemptions that have expired, and those that matched no finding. */
export function idleExemptions({ inForce, expired }: Selection, exempt: readonly ExemptFinding[]): IdleExemption[] {
  const used = new Set(exempt.flatMap(({ exemptions }) => exemptions));

  return [
    ...expired.map((exemption): IdleExemption => ({ exemption, why: "expired" })),
    ...inForce.flatMap((exemption): IdleExemption[] => (used.has(exemption) ? [] : [{ exemption, why: "unused" }])),
  ];
}
