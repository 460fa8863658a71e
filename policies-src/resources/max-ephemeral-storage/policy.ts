import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { judgedContainers } from "../amounts";
import { checkLimit } from "../maximums";

/**
 * Logs and scratch files go to the Node's own disk. Without a limit, one container can fill it, and the kubelet then
 * evicts Pods to make room.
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
    for (const listed of judgedContainers(pod, params.exemptImages)) {
      checkLimit(deny, listed, "ephemeral-storage", params["ephemeral-storage"]);
    }
  },
});
