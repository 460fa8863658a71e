import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { securityContexts } from "../../pod-security/security-contexts";
import { type ExemptParams, checkedContainers } from "../containers";
import { orUse } from "../wording";

interface Options {
  /** An SELinux user, such as `system_u`. */
  user?: string;
  /** An SELinux role, such as `system_r`. */
  role?: string;
  /** An SELinux type, such as `container_t`. */
  type?: string;
  /** An SELinux level, such as `s0:c1,c2`. */
  level?: string;
}

interface Params extends ExemptParams {
  /**
   * The allowed sets. Options agree with a set if each field that they have is equal to the set's. An absent list
   * allows any options, and an empty one none.
   */
  allowedSELinuxOptions?: Options[];
}

const PARAMS: Params = { ...EXEMPT_IMAGES };

const FIELDS = ["user", "role", "type", "level"] as const;

/**
 * SELinux confines a container by the label that the runtime gives it. A Pod that picks its own can take an unconfined
 * type such as spc_t, or the level of another Pod's files.
 *
 * ## Details
 *
 * Without parameters, the policy allows everything.
 *
 * ## Differences from gatekeeper-library
 *
 * An empty field is treated as absent.
 */
export default definePolicy({
  id: "psp-selinux",
  description: "SELinux options, where they are set, agree with one of the allowed sets.",
  gatekeeperKind: "K8sPSPSELinuxV2",
  match: "Pod",
  immutable: true,
  params: PARAMS,
  check(pod, { params, deny }): void {
    const allowed = params.allowedSELinuxOptions;
    if (!allowed) return;

    for (const { owner, securityContext } of securityContexts(pod, checkedContainers(pod, params))) {
      const options = securityContext?.seLinuxOptions;
      if (!options || allowed.some((set) => agrees(options, set))) continue;
      deny(
        `${owner} sets securityContext.seLinuxOptions to ${describe(options)}, which is not allowed; remove it${orUse(allowed.map(describe))}`,
        securityContext,
        "seLinuxOptions",
      );
    }
  },
});

/** An empty field agrees with anything, because the API server drops it. */
function agrees(options: Options, set: Options): boolean {
  return FIELDS.every((field) => !options[field] || options[field] === set[field]);
}

function describe(options: Options): string {
  const fields = FIELDS.flatMap((field) => (options[field] ? [`${field}: "${options[field]}"`] : []));
  return `{${fields.join(", ")}}`;
}
