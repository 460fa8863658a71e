import { allContainers, definePolicy } from "gatewright";
import { hostPortOf } from "../host";
import { LEVEL_PARAMS, standardOf } from "../levels";

/**
 * A host port exposes the container on the node's address, outside any Service. It can also take traffic that was meant
 * for one of the node's own daemons.
 *
 * ## What it denies
 *
 * Any `hostPort`, and any container port at all in a Pod with `hostNetwork`.
 */
export default definePolicy({
  id: "pss-host-ports",
  description: "Baseline: a container takes no port of the host.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    for (const { name, ports } of allContainers(pod)) {
      for (const port of ports ?? []) {
        const taken = hostPortOf(pod.spec, port);
        if (taken === undefined) continue;
        if (pod.spec.hostNetwork === true) {
          context.deny(
            `hostNetwork makes containerPort ${port.containerPort} of container "${name}" a hostPort, which ${standard} forbids; remove hostNetwork and any hostPort, and use a Service`,
            port,
            "containerPort",
          );
        } else {
          context.deny(
            `container "${name}" has hostPort ${taken}, which ${standard} forbids; remove it and use a Service`,
            port,
            "hostPort",
          );
        }
      }
    }
  },
});
