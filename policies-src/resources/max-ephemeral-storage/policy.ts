import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { checkedContainers } from "../amounts";
import { checkLimit } from "../maximums";

/**
 * Logs and scratch files go to the Node's own disk. Without a limit, one container can fill it, and the kubelet then
 * evicts Pods to make room.
 *
 * ## Differences from gatekeeper-library
 *
 * - Every quantity that the API server accepts, such as `.5`, `5e-1` or `1e9`, is understood, in manifests and in
 *   parameters.
 * - A limit of zero or null is denied, because the kubelet treats it as no limit.
 * - A maximum that is not a quantity, such as `2GB`, is not ignored. It causes a denial whose message quotes it.
 * - An update of a workload is checked, although an update of a Pod is not.
 */
export default definePolicy({
  id: "max-ephemeral-storage",
  description: "Every container has an ephemeral-storage limit, no higher than a maximum.",
  gatekeeperKind: "K8sContainerEphemeralStorageLimit",
  match: "Pod",
  // A running Pod can be resized only in CPU and memory.
  immutable: true,
  params: {
    /** The highest limit, as a quantity. "" allows any limit. */
    "ephemeral-storage": "",
    ...EXEMPT_IMAGES,
  },
  check(pod, { params, deny }): void {
    for (const listed of checkedContainers(pod, params.exemptImages)) {
      checkLimit(deny, listed, "ephemeral-storage", params["ephemeral-storage"]);
    }
  },
});
