import { checkText, checkValue, type Deny } from "../field-checks";
import { dnsSubdomainFault, pathSegmentFault } from "../names";

export function checkTypedReference(
  deny: Deny,
  path: string,
  reference: { apiGroup?: string; kind: string; name: string },
): void {
  checkValue(deny, path, reference, "apiGroup", dnsSubdomainFault);
  checkText(deny, path, reference, "kind", pathSegmentFault);
  checkText(deny, path, reference, "name", pathSegmentFault);
}
