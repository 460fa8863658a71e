import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { judgedContainers } from "../amounts";
import { checkRequest } from "../maximums";

/**
 * The scheduler places Pods by their requests. With none, it crowds a Node; with a very high one, it holds room that
 * nobody else can use, or finds no Node at all.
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
    for (const listed of judgedContainers(pod, params.exemptImages)) {
      checkRequest(deny, listed, "cpu", params.cpu);
      checkRequest(deny, listed, "memory", params.memory);
    }
  },
});
