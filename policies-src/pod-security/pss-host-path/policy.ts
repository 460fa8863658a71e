import { definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf } from "../levels";

/**
 * A hostPath volume opens the node's own files to the Pod. Through the runtime's socket or the kubelet's credentials,
 * that is control of the node and all its Pods.
 */
export default definePolicy({
  id: "pss-host-path",
  description: "Baseline: a Pod has no hostPath volume.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    for (const volume of pod.spec.volumes ?? []) {
      if (!volume.hostPath) continue;
      context.deny(
        `volume "${volume.name}" is a hostPath, which ${standard} forbids; use an emptyDir or a persistentVolumeClaim`,
        volume,
        "hostPath",
      );
    }
  },
});
