import type { Server } from "gatewright";
import type { ICrossVersionObjectReference as Reference } from "kubernetes-models/autoscaling/v2/CrossVersionObjectReference";
import { checkString, type Deny } from "../field-checks";
import { pathSegmentError } from "../names";

export function validatesApiVersions(server: Server): boolean {
  return server.minor >= 34;
}

export function checkReference(deny: Deny, path: string, reference: Reference, server: Server): void {
  checkString(deny, path, reference, "kind", pathSegmentError);
  checkString(deny, path, reference, "name", pathSegmentError);
  if (!validatesApiVersions(server)) return;
  checkString(deny, path, reference, "apiVersion", (text) =>
    text.split("/").length > 2 ? 'has more than one "/"; write one such as "apps/v1"' : undefined,
  );
}
