import { definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf, userNamespaceExemptSince } from "../levels";
import { securityContexts } from "../security-contexts";

/**
 * User 0 in a container is the node's root, unless a user namespace maps it to another. A process that escapes, or
 * reaches a mounted file, does so with root's rights.
 *
 * ## Versions
 *
 * From v1.35, a Pod with `hostUsers: false` is exempt.
 */
export default definePolicy({
  id: "pss-run-as-user",
  description: "Restricted, from v1.23: nothing asks to run as user 0, in a user namespace either.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    const until = userNamespaceExemptSince(pod, context.server);
    const standard = standardOf(pod, context, { level: "restricted", since: 23, until });
    if (standard === undefined) return;

    for (const { owner, securityContext } of securityContexts(pod)) {
      if (securityContext?.runAsUser !== 0) continue;
      context.deny(
        `${owner} sets securityContext.runAsUser to 0, which ${standard} forbids; use another user`,
        securityContext,
        "runAsUser",
      );
    }
  },
});
