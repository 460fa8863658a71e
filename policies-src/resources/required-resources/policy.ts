import { definePolicy } from "gatewright";
import { describeContainer } from "../../images/containers";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { isLimit, checkedContainers, amountsLocation, requestOf } from "../amounts";

/**
 * Scheduling, autoscaling and eviction all go by requests and limits. A container that leaves them out is placed
 * blindly, and is among the first to be evicted.
 *
 * ## Differences from gatekeeper-library
 *
 * - A limit of zero or null is denied, because the kubelet treats it as no limit.
 * - A missing request defaults to the limit, as it does in the API server, so a manifest gets the same verdict as its
 *   Pod.
 * - Any resource may be listed.
 */
export default definePolicy({
  id: "required-resources",
  description: "Every container sets the listed requests and limits.",
  gatekeeperKind: "K8sRequiredResources",
  match: "Pod",
  params: {
    /** The resources that must have a limit above zero, such as cpu and memory. */
    limits: [] as string[],
    /** The resources that must have a request. A limit counts, as the API server copies it. */
    requests: [] as string[],
    ...EXEMPT_IMAGES,
  },
  check(pod, { params, deny }): void {
    for (const listed of checkedContainers(pod, params.exemptImages)) {
      const { container } = listed;
      const unlimited = params.limits.filter((resource) => !isLimit(container.resources?.limits?.[resource]));
      if (unlimited.length > 0) {
        deny(
          `${describeContainer(listed)} has no limit for ${unlimited.join(" or ")}; set one above zero in resources.limits`,
          amountsLocation(container, "limits"),
        );
      }
      const unrequested = params.requests.filter((resource) => requestOf(container, resource) === undefined);
      if (unrequested.length > 0) {
        deny(
          `${describeContainer(listed)} has no request for ${unrequested.join(" or ")}; set one in resources.requests`,
          amountsLocation(container, "requests"),
        );
      }
    }
  },
});
