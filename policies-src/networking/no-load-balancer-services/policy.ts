import { definePolicy } from "gatewright";

/**
 * A LoadBalancer Service gets an address of its own, often a public one that is billed for, and its traffic bypasses
 * the TLS, authentication and logging of the cluster's ingress.
 */
export default definePolicy({
  id: "no-load-balancer-services",
  description: "No Service has the type LoadBalancer.",
  gatekeeperKind: "K8sBlockLoadBalancer",
  match: "Service",
  check({ spec }, { deny }): void {
    if (spec?.type === "LoadBalancer") {
      deny("spec.type is LoadBalancer; use ClusterIP, and expose the Service by an Ingress or a Gateway", spec, "type");
    }
  },
});
