import type { Manifest } from "../../manifests";
import type { Scenario } from "../../model/fixture";
import type { PolicyInstance } from "../../model/policy";
import type { VapSettings } from "../../model/target";
import type { JsonObject } from "../../support/json";
import { memoized } from "../../support/memo";
import { type AdmissionUnit, admissionUnits } from "../../targets/vap";
import type { ServerResult } from "./result";

/** Every instance evaluates every manifest. Only the inventory's Namespaces and CRDs are used. */
export interface TestBatch {
  readonly instances: readonly PolicyInstance[];
  readonly manifests: readonly Manifest[];
  readonly inventory: JsonObject;
}

export function batchOf({ instance, inventory, cases }: Scenario): TestBatch {
  return { instances: [instance], inventory, manifests: cases.map(({ manifest }) => manifest) };
}

/** What `build` would write for each batch. The policies that have no CEL are noted in `result`. */
export function unitsOf(
  batches: readonly TestBatch[],
  settings: VapSettings,
  result: ServerResult,
): { batch: TestBatch; unit: AdmissionUnit }[] {
  const built = memoized((instances: readonly PolicyInstance[]) => admissionUnits(instances, settings));
  return batches.flatMap((batch) => {
    const { units, obstacles } = built(batch.instances);
    for (const [{ id }, obstacle] of obstacles) result.obstacles.set(id, obstacle);
    return units.map((unit) => ({ batch, unit }));
  });
}
