import { definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf } from "../levels";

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
