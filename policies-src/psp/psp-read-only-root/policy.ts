import { definePolicy } from "gatewright";
import { EXEMPT_IMAGES } from "../../images/exempt";
import { checkedContainers } from "../containers";

/** On a writable root filesystem, an intruder can replace the image's programs and install tools of their own. */
export default definePolicy({
  id: "psp-read-only-root",
  description: "Every container's root filesystem is read-only.",
  gatekeeperKind: "K8sPSPReadOnlyRootFilesystem",
  match: "Pod",
  immutable: true,
  params: EXEMPT_IMAGES,
  check(pod, { params, deny }): void {
    for (const container of checkedContainers(pod, params)) {
      if (container.securityContext?.readOnlyRootFilesystem === true) continue;
      deny(
        `container "${container.name}" can write to its root filesystem; set its securityContext.readOnlyRootFilesystem to true, and mount a volume where it must write`,
        container.securityContext ?? container,
        "readOnlyRootFilesystem",
      );
    }
  },
});
