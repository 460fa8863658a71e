import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { checkedContainers } from "../amounts";
import { checkRequest } from "../maximums";

/**
 * The scheduler places Pods by their requests. With none, it crowds a Node; with a very high one, it holds room that
 * nobody else can use, or finds no Node at all.
 *
 * ## Differences from gatekeeper-library
 *
 * - Every quantity that the API server accepts, such as `.5`, `5e-1` or `1e9`, is understood, in manifests and in
 *   parameters.
 * - A missing request defaults to the limit, as it does in the API server, so a manifest gets the same verdict as its
 *   Pod.
 * - A maximum that is not a quantity, such as `2GB`, is not ignored. It causes a denial whose message quotes it.
 */
export default definePolicy({
  id: "max-container-requests",
  description: "Every container has CPU and memory requests, no higher than a maximum.",
  gatekeeperKind: "K8sContainerRequests",
  match: "Pod",
  params: {
    /** The highest CPU request, as a quantity. "" allows any request. */
    cpu: "",
    /** The highest memory request, as a quantity. "" allows any request. */
    memory: "",
    ...EXEMPT_IMAGES,
  },
  check(pod, { params, deny }): void {
    for (const listed of checkedContainers(pod, params.exemptImages)) {
      checkRequest(deny, listed, "cpu", params.cpu);
      checkRequest(deny, listed, "memory", params.memory);
    }
  },
});
