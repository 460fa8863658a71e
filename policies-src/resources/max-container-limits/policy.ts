import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { checkedContainers } from "../amounts";
import { checkLimit } from "../maximums";

/**
 * A container with no limit, or a very high one, can take a Node's memory and CPU from its neighbours. One leak then
 * gets other teams' Pods evicted.
 *
 * ## Details
 *
 * CPU is not checked at all if the `cpu` parameter is absent or `"-1"`.
 *
 * ## Differences from gatekeeper-library
 *
 * - Every quantity that the API server accepts, such as `.5`, `5e-1` or `1e9`, is understood, in manifests and in
 *   parameters.
 * - A limit of zero or null is denied, because the kubelet treats it as no limit.
 * - A maximum that is not a quantity, such as `2GB`, is not ignored. It causes a denial whose message quotes it.
 */
export default definePolicy({
  id: "max-container-limits",
  description: "Every container has CPU and memory limits, no higher than a maximum.",
  gatekeeperKind: "K8sContainerLimits",
  match: "Pod",
  params: {
    /** The highest CPU limit, as a quantity. "" allows any limit, and "-1" also allows a missing one. */
    cpu: "-1",
    /** The highest memory limit, as a quantity. "" allows any limit. */
    memory: "",
    ...EXEMPT_IMAGES,
  },
  check(pod, { params, deny }): void {
    for (const listed of checkedContainers(pod, params.exemptImages)) {
      if (params.cpu !== "-1") checkLimit(deny, listed, "cpu", params.cpu);
      checkLimit(deny, listed, "memory", params.memory);
    }
  },
});
