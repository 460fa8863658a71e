import { allContainers, definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf } from "../levels";

interface Handler {
  httpGet?: { host?: string };
  tcpSocket?: { host?: string };
}

export default definePolicy({
  id: "pss-host-probes",
  description: "Baseline, from v1.34: no probe or lifecycle hook names a host.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline", since: 34 });
    if (standard === undefined) return;

    for (const { name, livenessProbe, readinessProbe, startupProbe, lifecycle } of allContainers(pod)) {
      const handlers: { field: string; handler: Handler | undefined }[] = [
        { field: "livenessProbe", handler: livenessProbe },
        { field: "readinessProbe", handler: readinessProbe },
        { field: "startupProbe", handler: startupProbe },
        { field: "lifecycle.postStart", handler: lifecycle?.postStart },
        { field: "lifecycle.preStop", handler: lifecycle?.preStop },
      ];
      for (const { field, handler } of handlers) {
        for (const action of ["httpGet", "tcpSocket"] as const) {
          const host = handler?.[action]?.host ?? "";
          if (host === "") continue;
          context.deny(
            `container "${name}" sets ${field}.${action}.host to "${host}", which ${standard} forbids; remove it, so that the Pod's own address is used`,
            handler?.[action],
            "host",
          );
        }
      }
    }
  },
});
