import { definePolicy } from "gatewright";
import { checkIngress } from "./ingress";
import { checkIngressClass } from "./ingress-class";

/**
 * One bad host, path or backend makes the API server refuse the whole Ingress. The application is then deployed, and
 * none of its new routes are.
 *
 * ## What it denies
 *
 * - In an Ingress: an invalid host, path, backend, TLS entry or class.
 * - In an IngressClass: an invalid controller or parameters.
 */
export default definePolicy({
  id: "valid-ingress",
  description: "An Ingress has valid hosts, paths, backends and TLS settings, and an IngressClass a valid controller.",
  match: ["networking.k8s.io/Ingress", "networking.k8s.io/IngressClass"],
  check(object, { request: { oldObject }, server, deny }): void {
    // The beta version has other fields, and is no longer served.
    if (object.apiVersion.includes("beta")) return;
    if (object.kind === "IngressClass") checkIngressClass(deny, object);
    else checkIngress(deny, object, oldObject?.kind === "Ingress" ? oldObject : undefined, server);
  },
});
