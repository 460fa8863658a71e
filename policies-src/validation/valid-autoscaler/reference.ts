import type { ICrossVersionObjectReference as Reference } from "kubernetes-models/autoscaling/v2/CrossVersionObjectReference";
import { checkString, type Deny } from "../field-checks";
import { pathSegmentError } from "../names";

export function checkReference(deny: Deny, path: string, reference: Reference): void {
  checkString(deny, path, reference, "kind", pathSegmentError);
  checkString(deny, path, reference, "name", pathSegmentError);
  checkString(deny, path, reference, "apiVersion", (text) =>
    text.split("/").length > 2 ? 'has more than one "/"; write one such as "apps/v1"' : undefined,
  );
}
