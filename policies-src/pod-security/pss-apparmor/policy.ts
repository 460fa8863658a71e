import { definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf } from "../levels";
import { CONTAINER_APPARMOR } from "../profiles";
import { confines, securityContexts } from "../security-contexts";

/**
 * The runtime's AppArmor profile keeps a process from mounting file systems and writing to sensitive parts of /proc and
 * /sys. An unconfined container loses that barrier against an escape.
 *
 * ## What it denies
 *
 * An unconfined AppArmor profile, whether it is set by the field or by an annotation.
 */
export default definePolicy({
  id: "pss-apparmor",
  description: "Baseline: no container runs without an AppArmor profile by choice.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline" });
    if (standard === undefined) return;

    for (const { owner, securityContext } of securityContexts(pod)) {
      const profile = securityContext?.appArmorProfile;
      if (!profile || confines(profile.type)) continue;
      context.deny(
        `${owner} sets securityContext.appArmorProfile.type to "${profile.type}", which ${standard} forbids; use RuntimeDefault or Localhost`,
        profile,
        "type",
      );
    }
    for (const [key, value] of Object.entries(pod.metadata.annotations ?? {})) {
      if (!key.startsWith(CONTAINER_APPARMOR) || /^(runtime\/default$|localhost\/|$)/.test(value)) continue;
      context.deny(
        `annotation ${key} is "${value}", which ${standard} forbids; use runtime/default or localhost/<profile>`,
        pod.metadata.annotations,
        key,
      );
    }
  },
});
