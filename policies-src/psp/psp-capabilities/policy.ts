import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { type ExemptParams, checkedContainers } from "../containers";
import { orUse } from "../wording";

interface Params extends ExemptParams {
  /** The capabilities that a container may add, or `*` for any. Case does not matter. */
  allowedCapabilities: string[];
  /** The capabilities that a container must drop, by name or by dropping `ALL`. Case does not matter. */
  requiredDropCapabilities: string[];
}

const PARAMS: Params = { ...EXEMPT_IMAGES, allowedCapabilities: [], requiredDropCapabilities: [] };

/**
 * Each capability is a part of root's power. Some, such as SYS_ADMIN and SYS_MODULE, are enough to leave the container,
 * and the runtime grants others, such as NET_RAW, unless they are dropped.
 *
 * ## Differences from gatekeeper-library
 *
 * Capability names are always compared without regard to case. In gatekeeper-library, this holds for the Rego but not
 * for the CEL.
 */
export default definePolicy({
  id: "psp-capabilities",
  description: "A container adds only the allowed capabilities, and drops the required ones.",
  gatekeeperKind: "K8sPSPCapabilities",
  match: "Pod",
  immutable: true,
  params: PARAMS,
  check(pod, { params, deny }): void {
    const { allowedCapabilities, requiredDropCapabilities } = params;
    for (const container of checkedContainers(pod, params)) {
      const { name, securityContext } = container;
      const capabilities = securityContext?.capabilities;

      const added = capabilities?.add ?? [];
      for (const [index, capability] of added.entries()) {
        if (allowedCapabilities.includes("*") || isListed(capability, allowedCapabilities)) continue;
        deny(
          `container "${name}" has "${capability}" in securityContext.capabilities.add, which is not allowed; remove it${orUse(allowedCapabilities)}`,
          added,
          index,
        );
      }

      const dropped = capabilities?.drop ?? [];
      const kept = requiredDropCapabilities.filter((capability) => !isListed(capability, dropped));
      if (kept.length === 0 || isListed("ALL", dropped)) continue;
      deny(
        `container "${name}" keeps capabilities that it must drop; add ${kept.join(", ")} to its securityContext.capabilities.drop`,
        capabilities ?? securityContext ?? container,
        "drop",
      );
    }
  },
});

/** Container runtimes read a capability in either case. */
function isListed(capability: string, list: string[]): boolean {
  return list.some((entry) => entry.toUpperCase() === capability.toUpperCase());
}
