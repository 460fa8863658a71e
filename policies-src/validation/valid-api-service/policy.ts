import { definePolicy } from "gatewright";
import { checkNumber, checkString, checkValue, outside } from "../field-checks";
import { dnsSubdomainError, letterFirstLabelError, portNumberError } from "../names";

/**
 * The API server refuses an APIService that it could not route to or verify. The API behind it, such as the metrics
 * that autoscalers read, is then not served.
 *
 * ## What it denies
 *
 * - A name other than `version.group`.
 * - A priority that is out of range.
 * - An incomplete Service reference.
 * - TLS settings that conflict.
 */
export default definePolicy({
  id: "valid-api-service",
  description:
    "An APIService is named after its version and group, and has a complete Service and one way to trust it.",
  match: "apiregistration.k8s.io/APIService",
  check({ metadata, spec }, { deny }): void {
    if (!spec) return;
    const { group = "", version = "", service, caBundle = "", insecureSkipTLSVerify = false } = spec;
    if (version === "" || (group === "" && version !== "v1")) {
      deny("spec lacks its group or its version; set both", spec);
    } else if (metadata.name !== `${version}.${group}`) {
      deny(
        `an APIService is named after its version and group; set metadata.name to "${version}.${group}"`,
        metadata,
        "name",
      );
    }
    checkString(deny, "spec", spec, "group", dnsSubdomainError);
    checkString(deny, "spec", spec, "version", letterFirstLabelError);
    checkNumber(deny, "spec", spec, "groupPriorityMinimum", outside(1, 20000));
    checkNumber(deny, "spec", spec, "versionPriority", outside(1, 1000));

    if (!service) {
      if (caBundle === "" && !insecureSkipTLSVerify) return;
      deny("spec.service is missing; add it, or remove caBundle and insecureSkipTLSVerify", spec, "service");
      return;
    }
    if (!service.name || !service.namespace)
      deny("spec.service lacks its name or its namespace; set both", spec, "service");
    checkValue(deny, "spec.service", service, "port", portNumberError);
    if (caBundle !== "" && insecureSkipTLSVerify) {
      deny("spec has both caBundle and insecureSkipTLSVerify; keep one", spec, "insecureSkipTLSVerify");
    }
  },
});
