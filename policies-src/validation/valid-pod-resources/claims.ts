import type { PodSpec } from "gatewright";
import { checkString, checkValue, type Deny } from "../field-checks";
import { dnsLabelError, dnsSubdomainError } from "../names";
import { checkOneOf, checkUnique, inContainer, scheduledContainers } from "../pod-fields";

const CLAIM_SOURCES = ["resourceClaimName", "resourceClaimTemplateName"] as const;

/** The claims of dynamic resource allocation: those that the Pod declares, and the containers' uses of them. */
export function checkClaims(deny: Deny, spec: PodSpec): void {
  const declared = spec.resourceClaims ?? [];
  checkUnique(deny, "resourceClaims", declared, "name");
  for (const [index, claim] of declared.entries()) {
    const field = `resourceClaims[${index}]`;
    checkString(deny, field, claim, "name", dnsLabelError);
    checkOneOf(deny, field, claim, CLAIM_SOURCES);
    for (const source of CLAIM_SOURCES) checkValue(deny, field, claim, source, dnsSubdomainError);
  }

  if (spec.resources?.claims) {
    deny("Pod-level resources cannot have claims; move them to the containers", spec.resources, "claims");
  }

  for (const container of scheduledContainers(spec)) {
    const uses = container.resources?.claims ?? [];
    for (const [index, use] of uses.entries()) {
      const path = `${inContainer(container)}resources.claims[${index}]`;
      // A use without a request takes the whole claim.
      const overlaps = uses
        .slice(0, index)
        .some(({ name, request }) => name === use.name && (!request || !use.request || request === use.request));
      checkString(deny, path, use, "name", (name) => {
        if (!declared.some((claim) => claim.name === name))
          return "is not in the Pod's resourceClaims; declare it there";
        return overlaps ? "is used twice; remove one, or give each a different request" : undefined;
      });
      checkString(deny, path, use, "request", dnsLabelError);
    }
  }
}
