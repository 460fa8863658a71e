import { definePolicy } from "gatewright";
import { isSameObject, namespaceOf, qualifiedName } from "../../metadata/identity";

/**
 * Two Services with one selector lead to the same Pods. That is usually a copied manifest whose selector was not
 * changed, and it sends one application's traffic to another.
 *
 * ## Differences from gatekeeper-library
 *
 * Only Services in the same namespace conflict, and Services without a selector never do.
 */
export default definePolicy({
  id: "unique-service-selectors",
  description: "No two Services in a namespace have the same selector.",
  gatekeeperKind: "K8sUniqueServiceSelector",
  match: "Service",
  check({ metadata, spec }, { cluster, deny }): void {
    const selector = Object.entries(spec?.selector ?? {});
    // Such a Service selects nothing: its endpoints are written by hand, or it is only a DNS name.
    if (selector.length === 0) return;

    for (const other of cluster.list("Service", namespaceOf(metadata))) {
      const otherSelector = other.spec?.selector ?? {};
      const isEqual =
        Object.keys(otherSelector).length === selector.length &&
        selector.every(([key, value]) => otherSelector[key] === value);
      if (isEqual && !isSameObject(other.metadata, metadata)) {
        const labels = selector.map(([key, value]) => `${key}=${value}`).join(",");
        deny(
          `spec.selector ${labels} is also that of Service ${qualifiedName(other.metadata)}; select other Pods, or merge the two`,
          spec,
          "selector",
        );
      }
    }
  },
});
