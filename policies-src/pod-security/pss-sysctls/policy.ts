import { definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf } from "../levels";

/** The allowed sysctls, each with the minor version that first allows it. */
const ALLOWED_SINCE: Record<string, number> = {
  "kernel.shm_rmid_forced": 0,
  "net.ipv4.ip_local_port_range": 0,
  "net.ipv4.ip_unprivileged_port_start": 0,
  "net.ipv4.ping_group_range": 0,
  "net.ipv4.tcp_syncookies": 0,
  "net.ipv4.ip_local_reserved_ports": 27,
  "net.ipv4.tcp_fin_timeout": 29,
  "net.ipv4.tcp_keepalive_intvl": 29,
  "net.ipv4.tcp_keepalive_probes": 29,
  "net.ipv4.tcp_keepalive_time": 29,
  "net.ipv4.tcp_rmem": 32,
  "net.ipv4.tcp_wmem": 32,
};

/**
 * Most kernel settings are not isolated well between Pods. Changing one can starve the node's other Pods, or turn a
 * protection off.
 *
 * ## Versions
 *
 * The standard's list of safe sysctls grew in v1.27, v1.29 and v1.32. The policy uses the list of the version that
 * applies.
 */
export default definePolicy({
  id: "pss-sysctls",
  description: "Baseline: a Pod sets only the sysctls that cannot affect its neighbours.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    for (const sysctl of pod.spec.securityContext?.sysctls ?? []) {
      const until = ALLOWED_SINCE[sysctl.name];
      const standard = standardOf(pod, context, { level: "baseline", until });
      if (standard === undefined) continue;
      const fix = until === undefined ? "remove it" : `remove it, or move to v1.${until} of the standard`;
      context.deny(
        `the Pod has "${sysctl.name}" in securityContext.sysctls, which ${standard} forbids; ${fix}`,
        sysctl,
        "name",
      );
    }
  },
});
