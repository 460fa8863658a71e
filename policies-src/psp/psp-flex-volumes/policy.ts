import { definePolicy } from "gatewright";
import { orUse } from "../wording";

interface Params {
  /** The allowed drivers. An absent list allows any, and an empty one none. */
  allowedFlexVolumes?: {
    /** The driver's name, such as `vendor/lvm`. */
    driver?: string;
  }[];
}

const PARAMS: Params = {};

/**
 * A FlexVolume driver is a program that the kubelet runs as root on the node, with options that the Pod's author
 * chooses.
 *
 * ## Details
 *
 * Without parameters, the policy allows everything.
 */
export default definePolicy({
  id: "psp-flex-volumes",
  description: "A flexVolume uses one of the allowed drivers.",
  gatekeeperKind: "K8sPSPFlexVolumes",
  match: "Pod",
  immutable: true,
  params: PARAMS,
  check(pod, { params, deny }): void {
    if (!params.allowedFlexVolumes) return;

    const drivers = params.allowedFlexVolumes.flatMap(({ driver }) => (driver === undefined ? [] : [driver]));
    for (const { name, flexVolume } of pod.spec.volumes ?? []) {
      if (!flexVolume || drivers.includes(flexVolume.driver)) continue;
      deny(
        `volume "${name}" has flexVolume.driver "${flexVolume.driver}", which is not allowed; remove the volume${orUse(drivers)}`,
        flexVolume,
        "driver",
      );
    }
  },
});
