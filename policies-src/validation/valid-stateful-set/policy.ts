import { definePolicy } from "gatewright";
import { checkClaimSpec } from "../claim-spec";
import { checkText, checkValue, negativeFault, noneOf } from "../field-checks";
import { dnsLabelFault } from "../names";
import { overlongPodName } from "./pod-names";

const RETENTION = "spec.persistentVolumeClaimRetentionPolicy";

/**
 * A StatefulSet's name, Service name and claim templates go into each of its Pods and claims, and cannot be changed
 * later. A fault in them stops the set from being created, or from getting its Pods.
 */
export default definePolicy({
  id: "valid-stateful-set",
  description:
    "A StatefulSet has valid Pod names, and a valid Service name, update strategy, retention policy and claim templates.",
  match: "apps/StatefulSet",
  check(set, { request, deny }): void {
    const { metadata, spec } = set;
    if (!spec) return;
    const { updateStrategy, persistentVolumeClaimRetentionPolicy: retention } = spec;
    if (updateStrategy?.type === "OnDelete" && updateStrategy.rollingUpdate) {
      deny(
        "spec.updateStrategy.rollingUpdate cannot be set when the type is OnDelete; remove it",
        updateStrategy,
        "rollingUpdate",
      );
    }
    checkValue(deny, "spec.updateStrategy.rollingUpdate", updateStrategy?.rollingUpdate, "partition", negativeFault);
    checkValue(deny, "spec.ordinals", spec.ordinals, "start", negativeFault);
    checkText(deny, RETENTION, retention, "whenDeleted", noneOf(["Retain", "Delete"]));
    checkText(deny, RETENTION, retention, "whenScaled", noneOf(["Retain", "Delete"]));

    // An update cannot shorten the name, so it is denied only if it brings the fault.
    const podName = overlongPodName(set);
    if (podName !== undefined && !(request.oldObject && overlongPodName(request.oldObject) !== undefined)) {
      deny(
        `metadata.name gives the last Pod the name "${podName}", which is over 63 characters, so that Pod will be refused; use a name of at most 52`,
        metadata,
        "name",
      );
    }

    // The rest cannot change, so the API server lets an older StatefulSet keep it.
    if (request.operation !== "CREATE") return;
    checkText(deny, "spec", spec, "serviceName", dnsLabelFault);
    for (const [index, claim] of (spec.volumeClaimTemplates ?? []).entries()) {
      const path = `spec.volumeClaimTemplates[${index}]`;
      // The name becomes that of a volume.
      if (!claim.metadata?.name)
        deny(`${path}.metadata.name is missing; give it the name that the containers mount`, claim);
      checkText(deny, `${path}.metadata`, claim.metadata, "name", dnsLabelFault);
      if (claim.spec) checkClaimSpec(deny, `${path}.spec`, claim.spec);
      else deny(`${path}.spec is missing; add one with accessModes and resources.requests.storage`, claim);
    }
  },
});
