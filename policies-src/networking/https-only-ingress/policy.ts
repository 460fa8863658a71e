import { definePolicy } from "gatewright";
import { INGRESS_KINDS } from "../ingresses";

const ALLOW_HTTP = "kubernetes.io/ingress.allow-http";

/**
 * Over plain HTTP, anyone on the path can read and change requests, along with their passwords and cookies.
 *
 * ## Differences from gatekeeper-library
 *
 * The annotation and `spec.tls` are reported as separate findings.
 */
export default definePolicy({
  id: "https-only-ingress",
  description: "An Ingress has TLS and switches plain HTTP off.",
  gatekeeperKind: "K8sHttpsOnly",
  match: INGRESS_KINDS,
  params: {
    /** Do not require spec.tls, as where the controller gets its certificates in another way. */
    tlsOptional: false,
  },
  check(ingress, { params, deny }): void {
    const { metadata, spec } = ingress;
    const allowHttp = metadata.annotations?.[ALLOW_HTTP];
    if (allowHttp !== "false") {
      const actual = allowHttp === undefined ? "not set" : `"${allowHttp}"`;
      deny(
        `the annotation ${ALLOW_HTTP} is ${actual}; set it to "false"`,
        metadata.annotations ?? metadata,
        ALLOW_HTTP,
      );
    }
    if (!params.tlsOptional && (spec?.tls ?? []).length === 0) {
      deny("spec.tls has no entry; add one with the hosts and the Secret of their certificate", spec ?? ingress, "tls");
    }
  },
});
