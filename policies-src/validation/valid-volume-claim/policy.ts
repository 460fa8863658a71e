import { definePolicy } from "gatewright";
import { checkClaimRequest, checkDataSources } from "../claim-spec";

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
