import { allContainers, definePolicy } from "gatewright";
import { BASELINE_CAPABILITIES } from "../capabilities";
import { LEVEL_PARAMS, standardOf } from "../levels";

/**
 * Capabilities such as SYS_ADMIN, SYS_MODULE and NET_ADMIN are large parts of root's power. With them a process can
 * reconfigure the network or break out to the node.
 *
 * ## What it denies
 *
 * Adding any capability other than the 13 that the standard allows: `AUDIT_WRITE`, `CHOWN`, `DAC_OVERRIDE`, `FOWNER`,
 * `FSETID`, `KILL`, `MKNOD`, `NET_BIND_SERVICE`, `SETFCAP`, `SETGID`, `SETPCAP`, `SETUID` and `SYS_CHROOT`.
 */
export default definePolicy({
  id: "pss-capabilities",
  description: "Baseline: a container adds no capability beyond a short list of common ones.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    for (const { name, securityContext } of allContainers(pod)) {
      const added = securityContext?.capabilities?.add ?? [];
      for (const [index, capability] of added.entries()) {
        if (BASELINE_CAPABILITIES.includes(capability)) continue;
        context.deny(
          `container "${name}" has "${capability}" in securityContext.capabilities.add, which ${standard} forbids; ${fix(capability)}`,
          added,
          index,
        );
      }
    }
  },
});

function fix(capability: string): string {
  const plain = capability.toUpperCase().replace(/^CAP_/, "");
  return BASELINE_CAPABILITIES.includes(plain) ? `write it as ${plain}` : "remove it";
}
