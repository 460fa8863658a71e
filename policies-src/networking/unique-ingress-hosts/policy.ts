import { definePolicy } from "gatewright";
import { isSameObject, qualifiedName } from "../../metadata/identity";
import { INGRESS_KINDS } from "../ingresses";

/**
 * Where two Ingresses claim one host, the controller merges them or picks one. A second Ingress, from any namespace,
 * can therefore take over the traffic of the first.
 *
 * ## Differences from gatekeeper-library
 *
 * Only Ingresses of the group `networking.k8s.io` are looked up. Rules with an empty host do not conflict.
 */
export default definePolicy({
  id: "unique-ingress-hosts",
  description: "No two Ingresses in the cluster have a rule for the same host.",
  gatekeeperKind: "K8sUniqueIngressHost",
  match: INGRESS_KINDS,
  check({ metadata, spec }, { cluster, deny }): void {
    const ingresses = cluster.list("networking.k8s.io/Ingress");
    for (const rule of spec?.rules ?? []) {
      const host = rule.host ?? "";
      if (host === "") continue;

      const conflicting = ingresses.find(
        (other) =>
          (other.spec?.rules ?? []).some((each) => each.host === host) && !isSameObject(other.metadata, metadata),
      );
      if (conflicting) {
        deny(
          `the host "${host}" is also claimed by Ingress ${qualifiedName(conflicting.metadata)}; use another host, or merge the two`,
          rule,
          "host",
        );
      }
    }
  },
});
