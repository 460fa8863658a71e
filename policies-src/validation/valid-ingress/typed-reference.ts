import { checkString, checkValue, type Deny } from "../field-checks";
import { dnsSubdomainError, pathSegmentError } from "../names";

export function checkTypedReference(
  deny: Deny,
  path: string,
  reference: { apiGroup?: string; kind: string; name: string },
): void {
  checkValue(deny, path, reference, "apiGroup", dnsSubdomainError);
  checkString(deny, path, reference, "kind", pathSegmentError);
  checkString(deny, path, reference, "name", pathSegmentError);
}
