import { definePolicy } from "gatewright";
import { INGRESS_KINDS } from "../ingresses";

/**
 * An ingress controller serves many namespaces. A rule for every host, or for a wildcard, can receive requests that
 * were meant for another team's application.
 *
 * ## Differences from gatekeeper-library
 *
 * A null host is treated as a missing host, and so is denied.
 */
export default definePolicy({
  id: "no-wildcard-ingress",
  description: "Every rule of an Ingress names one exact host.",
  gatekeeperKind: "K8sBlockWildcardIngress",
  match: INGRESS_KINDS,
  check({ spec }, { deny }): void {
    for (const [index, rule] of (spec?.rules ?? []).entries()) {
      const host = rule.host ?? "";
      if (host === "") {
        deny(`spec.rules[${index}] has no host, so it matches every host; name the one that it serves`, rule, "host");
      } else if (host.includes("*")) {
        deny(`spec.rules[${index}].host is the wildcard "${host}"; write a rule for each exact host`, rule, "host");
      }
    }
  },
});
