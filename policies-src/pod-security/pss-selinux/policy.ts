import { definePolicy } from "gatewright";
import { LEVEL_PARAMS, standardOf } from "../levels";
import { securityContexts } from "../security-contexts";

/** The allowed types, each with the minor version that first allows it. */
const ALLOWED_SINCE: Record<string, number> = {
  container_t: 0,
  container_init_t: 0,
  container_kvm_t: 0,
  container_engine_t: 31,
};

/**
 * On a node with SELinux, a container's label is what keeps it from the host's files and other containers. A Pod that
 * picks its own user, role or type can pick an unconfined one.
 *
 * ## What it denies
 *
 * Any SELinux user or role, and any type other than `container_t`, `container_init_t` and `container_kvm_t`. From
 * v1.31, `container_engine_t` is allowed too.
 */
export default definePolicy({
  id: "pss-selinux",
  description: "Baseline: no SELinux user or role, and only the container types.",
  match: "Pod",
  params: LEVEL_PARAMS,
  check(pod, context): void {
    for (const { owner, securityContext } of securityContexts(pod)) {
      const options = securityContext?.seLinuxOptions;
      const type = options?.type ?? "";
      for (const { field, value, until, fix } of [
        { field: "user", value: options?.user ?? "", fix: "remove it" },
        { field: "role", value: options?.role ?? "", fix: "remove it" },
        {
          field: "type",
          value: type,
          until: ALLOWED_SINCE[type],
          fix: "use container_t, container_init_t or container_kvm_t",
        },
      ]) {
        if (value === "") continue;
        const standard = standardOf(pod, context, { level: "baseline", until });
        if (standard === undefined) continue;
        context.deny(
          `${owner} sets securityContext.seLinuxOptions.${field} to "${value}", which ${standard} forbids; ${fix}`,
          options,
          field,
        );
      }
    }
  },
});
