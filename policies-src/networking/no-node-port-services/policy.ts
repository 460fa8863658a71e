import { definePolicy } from "gatewright";

/** A NodePort Service opens a port on every Node, to anyone who can reach one of them. */
export default definePolicy({
  id: "no-node-port-services",
  description: "No Service has the type NodePort.",
  gatekeeperKind: "K8sBlockNodePort",
  match: "Service",
  check({ spec }, { deny }): void {
    if (spec?.type === "NodePort") {
      deny("spec.type is NodePort; use ClusterIP, and expose the Service by an Ingress or a Gateway", spec, "type");
    }
  },
});
