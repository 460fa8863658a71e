import { definePolicy } from "gatewright";
import { checkClaimRequest, checkDataSources } from "../claim-spec";

/**
 * A volume can be found or made only for a claim that says how much it needs and how it is mounted. The API server
 * refuses any other, and the Pod that uses it stays Pending.
 *
 * ## What it denies
 *
 * - A claim with no access mode or no size.
 * - An invalid class name, selector or data source.
 *
 * ## What the API server accepts
 *
 * A claim that has only a `dataSource`, of an unknown kind, or whose `dataSourceRef` names a namespace. The server
 * drops the field. In the claim template of a StatefulSet or Pod it keeps the field and validates it, as
 * `valid-stateful-set` and `valid-volumes` do.
 */
export default definePolicy({
  id: "valid-volume-claim",
  description: "A PersistentVolumeClaim has access modes, a size, and a valid class, selector and data source.",
  match: "PersistentVolumeClaim",
  check(claim, { deny, server }): void {
    const { spec } = claim;
    if (!spec) {
      deny("spec is missing; add one with accessModes and resources.requests.storage", claim, "spec");
      return;
    }
    checkClaimRequest(deny, "spec", spec, server);

    // The API server drops a dataSourceRef into another namespace, and a lone dataSource of a kind it does not know.
    if (spec.dataSourceRef && (spec.dataSourceRef.namespace ?? "") === "") checkDataSources(deny, "spec", spec);
  },
});
