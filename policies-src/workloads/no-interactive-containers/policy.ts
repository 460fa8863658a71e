import { allContainers, definePolicy } from "gatewright";
import { EXEMPT_IMAGES, isExempt } from "../../images/exempt";

const INTERACTIVE_FIELDS = ["stdin", "tty"] as const;

/**
 * A container with an open stdin or a terminal is there for someone to attach to. What they type there is not reviewed,
 * and the audit log does not record it.
 *
 * ## Differences from gatekeeper-library
 *
 * A null `stdin` or `tty` is treated as false.
 */
export default definePolicy({
  id: "no-interactive-containers",
  description: "No container has stdin or a terminal.",
  gatekeeperKind: "K8sDisallowInteractiveTTY",
  match: "Pod",
  params: { ...EXEMPT_IMAGES },
  check(pod, { params, deny }): void {
    for (const container of allContainers(pod)) {
      const fields = INTERACTIVE_FIELDS.filter((field) => container[field] === true);
      if (fields.length > 0 && !isExempt(container, params.exemptImages)) {
        deny(
          `container "${container.name}" is interactive, with ${fields.join(" and ")} set to true; remove ${fields.join(" and ")}`,
          container,
          fields[0],
        );
      }
    }
  },
});
