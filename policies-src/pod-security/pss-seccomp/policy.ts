import { allContainers, definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf } from "../levels";
import { CONTAINER_SECCOMP, POD_SECCOMP } from "../profiles";
import { confines, securityContexts } from "../security-contexts";

/** From this version the standard reads the field, and no longer the annotations. */
const FIELD_SINCE = 19;

/**
 * The runtime's seccomp profile blocks system calls that programs seldom need and kernel exploits often do. Unconfined
 * turns that off, even on a node that applies it by default.
 */
export default definePolicy({
  id: "pss-seccomp",
  description: "Baseline: seccomp is not turned off, by the field or, before v1.19, by an annotation.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const standard = standardOf(pod, context, { level: "baseline", since: FIELD_SINCE });
    if (standard !== undefined) {
      for (const { owner, securityContext } of securityContexts(pod)) {
        const profile = securityContext?.seccompProfile;
        if (!profile || confines(profile.type)) continue;
        context.deny(
          `${owner} sets securityContext.seccompProfile.type to "${profile.type}", which ${standard} forbids; use RuntimeDefault or Localhost`,
          profile,
          "type",
        );
      }
    }

    const oldStandard = standardOf(pod, context, { level: "baseline", until: FIELD_SINCE });
    if (oldStandard === undefined) return;
    for (const key of [POD_SECCOMP, ...allContainers(pod).map(({ name }) => CONTAINER_SECCOMP + name)]) {
      const value = pod.metadata.annotations?.[key];
      if (value === undefined || /^((runtime|docker)\/default$|localhost\/)/.test(value)) continue;
      context.deny(
        `annotation ${key} is "${value}", which ${oldStandard} forbids; use runtime/default or localhost/<profile>`,
        pod.metadata.annotations,
        key,
      );
    }
  },
});
