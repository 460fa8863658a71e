import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { judgedContainers } from "../amounts";
import { checkLimit } from "../maximums";

/**
 * A container with no limit, or a very high one, can take a Node's memory and CPU from its neighbours. One leak then
 * gets other teams' Pods evicted.
 */
export default definePolicy({
  id: "max-container-limits",
  description: "Every container has CPU and memory limits, no higher than a maximum.",
  gatekeeperKind: "K8sContainerLimits",
  match: "Pod",
  params: {
    /** The highest CPU limit, as a quantity. "" allows any limit, and "-1" also allows none. */
    cpu: "-1",
    /** The highest memory limit, as a quantity. "" allows any limit. */
    memory: "",
    ...EXEMPT_IMAGES,
  },
  check(pod, { params, deny }): void {
    for (const listed of judgedContainers(pod, params.exemptImages)) {
      if (params.cpu !== "-1") checkLimit(deny, listed, "cpu", params.cpu);
      checkLimit(deny, listed, "memory", params.memory);
    }
  },
});
