import { type Container, definePolicy, type Pod } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import type { Deny } from "../../validation/field-checks";
import { type ExemptParams, checkedContainers } from "../containers";
import { checkFsGroup, checkId, type GroupStrategy, type IdField, type IdRange } from "../ids";

interface UserRule {
  /**
   * `MustRunAs` demands a user in `ranges`. `MustRunAsNonRoot` demands a user other than 0 or, where none is set,
   * `runAsNonRoot`. `RunAsAny`, or no rule, allows everything.
   */
  rule?: "MustRunAs" | "MustRunAsNonRoot" | "RunAsAny";
  /** The allowed user ids. If the list is absent or empty, `MustRunAs` allows none. */
  ranges?: IdRange[];
}

interface GroupRule {
  /** `MustRunAs` demands a group in `ranges`, and `MayRunAs` also allows none. `RunAsAny`, or no rule, allows everything. */
  rule?: GroupStrategy;
  /** The allowed group ids. An absent list allows any, and an empty one none. */
  ranges?: IdRange[];
}

interface Params extends ExemptParams {
  /** The rule for each container's user, its own or else the Pod's. */
  runAsUser: UserRule;
  /** The rule for each container's primary group, its own or else the Pod's. */
  runAsGroup: GroupRule;
  /** The rule for each of the Pod's supplemental groups. */
  supplementalGroups: GroupRule;
  /** The rule for the group that owns the Pod's volumes. */
  fsGroup: GroupRule;
}

const PARAMS: Params = { ...EXEMPT_IMAGES, runAsUser: {}, runAsGroup: {}, supplementalGroups: {}, fsGroup: {} };

/**
 * The kernel decides by user and group ids what a process may touch, on volumes and on the node. A process that escapes
 * its container as root is root on the node.
 *
 * ## Details
 *
 * Without parameters, the policy allows everything.
 *
 * ## Differences from gatekeeper-library
 *
 * An empty `supplementalGroups` is treated as absent. The Pod's groups are reported once, not once for each container.
 */
export default definePolicy({
  id: "psp-users",
  description: "Containers run as allowed users and groups.",
  gatekeeperKind: "K8sPSPAllowedUsers",
  match: "Pod",
  immutable: true,
  params: PARAMS,
  check(pod, { params, deny }): void {
    const containers = checkedContainers(pod, params);
    // Where only exempt images run, the Pod's own groups are exempt too.
    if (containers.length === 0 && pod.spec.containers.length > 0) return;

    const { rule, ranges = [] } = params.runAsUser;
    for (const container of containers) {
      if (rule === "MustRunAsNonRoot") checkNonRoot(deny, pod, container);
      checkId(deny, effectiveId(pod, container, "runAsUser"), { rule, ranges });
      checkId(deny, effectiveId(pod, container, "runAsGroup"), params.runAsGroup);
    }
    checkSupplementalGroups(deny, pod, params.supplementalGroups);
    checkFsGroup(deny, pod, params.fsGroup);
  },
});

/** The container's own id, or else the one that it inherits. */
function effectiveId({ spec }: Pod, container: Container, name: "runAsUser" | "runAsGroup"): IdField {
  const owner = `container "${container.name}"`;
  const own = container.securityContext?.[name];
  if (own === undefined && spec.securityContext?.[name] !== undefined) {
    return { owner: `${owner}, through the Pod,`, name, id: spec.securityContext[name], at: spec.securityContext };
  }
  return { owner, name, id: own, at: container.securityContext ?? container };
}

function checkNonRoot(deny: Deny, pod: Pod, container: Container): void {
  const { owner, name, id, at } = effectiveId(pod, container, "runAsUser");
  const runAsNonRoot = container.securityContext?.runAsNonRoot ?? pod.spec.securityContext?.runAsNonRoot;
  if (id === 0) {
    deny(`${owner} has 0 as securityContext.runAsUser, which is root; use another user`, at, name);
  } else if (id === undefined && runAsNonRoot !== true) {
    deny(
      `${owner} may run as root; set securityContext.runAsNonRoot to true, or runAsUser to a user other than 0`,
      at,
      "runAsNonRoot",
    );
  }
}

function checkSupplementalGroups(deny: Deny, { spec }: Pod, rule: GroupRule): void {
  const field = { owner: "the Pod", name: "supplementalGroups", at: spec.securityContext ?? spec };
  const ids = spec.securityContext?.supplementalGroups ?? [];
  // The API server drops an empty list, so that is the same as none.
  if (ids.length === 0) checkId(deny, { ...field, id: undefined }, rule);
  for (const id of ids) checkId(deny, { ...field, id }, rule);
}
