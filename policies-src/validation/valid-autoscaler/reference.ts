import type { ICrossVersionObjectReference as Reference } from "kubernetes-models/autoscaling/v2/CrossVersionObjectReference";
import { checkText, type Deny } from "../field-checks";
import { pathSegmentFault } from "../names";

export function checkReference(deny: Deny, path: string, reference: Reference): void {
  checkText(deny, path, reference, "kind", pathSegmentFault);
  checkText(deny, path, reference, "name", pathSegmentFault);
  checkText(deny, path, reference, "apiVersion", (text) =>
    text.split("/").length > 2 ? 'has more than one "/"; write one such as "apps/v1"' : undefined,
  );
}
