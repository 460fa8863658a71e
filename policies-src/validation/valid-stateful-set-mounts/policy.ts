import { definePolicy } from "gatewright";
import { scheduledContainers } from "../pod-fields";
import { checkVolumeReferences } from "../volumes";

/**
 * A mount that names no volume or claim template gives a StatefulSet whose Pods cannot be created. Only its events say
 * why.
 *
 * ## What it denies
 *
 * A volume mount or block device that names neither a suitable volume nor a claim template.
 */
export default definePolicy({
  id: "valid-stateful-set-mounts",
  description: "A StatefulSet's containers mount only its volumes and its volumeClaimTemplates.",
  match: "apps/StatefulSet",
  check({ spec }, { deny }): void {
    const podSpec = spec?.template.spec;
    if (!podSpec) return;
    const claimNames = (spec.volumeClaimTemplates ?? []).map(({ metadata }) => metadata?.name ?? "");
    for (const container of scheduledContainers(podSpec)) {
      checkVolumeReferences(deny, container, podSpec.volumes ?? [], claimNames);
    }
  },
});
