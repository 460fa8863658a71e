import { definePolicy } from "gatewright";
import { DRIVER_SOURCES } from "../../validation/driver-sources";
import { LEVEL_PARAMS, standardOf } from "../levels";

/** pss-host-path reports hostPath. */
const FORBIDDEN = [...DRIVER_SOURCES, "gitRepo"] as const;

/**
 * An inline NFS, iSCSI or cloud disk volume lets a Pod's author mount any storage that the node can reach. With a
 * claim, the administrator decides what is on offer.
 *
 * ## What it denies
 *
 * An inline network or cloud volume, such as `nfs`, and a `gitRepo` volume. `pss-host-path` reports `hostPath` volumes.
 */
export default definePolicy({
  id: "pss-volume-types",
  description: "Restricted: storage outside the Pod is reached only through a claim or a CSI driver.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "restricted" });
    if (standard === undefined) return;

    for (const volume of pod.spec.volumes ?? []) {
      const sources: Partial<Record<(typeof FORBIDDEN)[number], object>> = volume;
      for (const type of FORBIDDEN) {
        if (!sources[type]) continue;
        context.deny(
          `volume "${volume.name}" is of type ${type}, which ${standard} forbids; use a persistentVolumeClaim, or a csi, ephemeral or emptyDir volume`,
          volume,
          type,
        );
      }
    }
  },
});
