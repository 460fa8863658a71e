import { definePolicy } from "gatewright";
import { checkClaimRequest, checkDataSources } from "../claim-spec";

/**
 * A volume can be found or made only for a claim that says how much it needs and how it is mounted. The API server
 * refuses any other, and the Pod that uses it stays Pending.
 */
export default definePolicy({
  id: "valid-volume-claim",
  description: "A PersistentVolumeClaim has access modes, a size, and a valid class, selector and data source.",
  match: "PersistentVolumeClaim",
  check(claim, { deny }): void {
    const { spec } = claim;
    if (!spec) {
      deny("spec is missing; add one with accessModes and resources.requests.storage", claim, "spec");
      return;
    }
    checkClaimRequest(deny, "spec", spec);

    // The API server drops a dataSourceRef into another namespace, and a lone dataSource of a kind it does not know.
    if (spec.dataSourceRef && (spec.dataSourceRef.namespace ?? "") === "") checkDataSources(deny, "spec", spec);
  },
});
