import { definePolicy } from "gatewright";
import { checkClaimSpec } from "../claim-spec";
import { checkString, checkValue, negativeError, noneOf } from "../field-checks";
import { dnsLabelError } from "../names";
import { overlongPodName } from "./pod-names";

const RETENTION = "spec.persistentVolumeClaimRetentionPolicy";

/**
 * A StatefulSet's name, Service name and claim templates go into each of its Pods and claims, and cannot be changed
 * later. An error in them stops the set from being created, or from getting its Pods.
 *
 * ## What it denies
 *
 * - An invalid `serviceName`, update strategy, `ordinals`, retention policy or entry of `volumeClaimTemplates`.
 * - A name that makes the last Pod's name, `NAME-ORDINAL`, longer than 63 characters. The API server accepts such a
 *   StatefulSet and then refuses the Pod. An update is denied only if it is what makes the name too long.
 *
 * ## What the API server accepts
 *
 * Before Kubernetes 1.34, a claim template with any `spec`.
 */
export default definePolicy({
  id: "valid-stateful-set",
  description:
    "A StatefulSet has valid Pod names, and a valid Service name, update strategy, retention policy and claim templates.",
  match: "apps/StatefulSet",
  check(set, { request, server, deny }): void {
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
    checkValue(deny, "spec.updateStrategy.rollingUpdate", updateStrategy?.rollingUpdate, "partition", negativeError);
    checkValue(deny, "spec.ordinals", spec.ordinals, "start", negativeError);
    checkString(deny, RETENTION, retention, "whenDeleted", noneOf(["Retain", "Delete"]));
    checkString(deny, RETENTION, retention, "whenScaled", noneOf(["Retain", "Delete"]));

    // An update cannot shorten the name, so it is denied only if the Pod names were short enough before.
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
    checkString(deny, "spec", spec, "serviceName", dnsLabelError);
    for (const [index, claim] of (spec.volumeClaimTemplates ?? []).entries()) {
      const path = `spec.volumeClaimTemplates[${index}]`;
      // The name becomes that of a volume.
      if (!claim.metadata?.name)
        deny(`${path}.metadata.name is missing; give it the name that the containers mount`, claim);
      checkString(deny, `${path}.metadata`, claim.metadata, "name", dnsLabelError);
      if (server.minor < 34) continue;
      if (claim.spec) checkClaimSpec(deny, `${path}.spec`, claim.spec, server);
      else deny(`${path}.spec is missing; add one with accessModes and resources.requests.storage`, claim);
    }
  },
});
