import { definePolicy } from "gatewright";
import { DEVICE_API } from "../device-kinds";
import { checkDeviceClaim } from "./claim";
import { checkTemplateMetadata } from "./template";

/** The API server accepts a Pod whose claim or claim template does not exist. It then stays pending, far from the cause. */
export default definePolicy({
  id: "valid-resource-claim",
  description:
    "A ResourceClaim or its template has valid device requests, and constraints and configurations that refer to them.",
  match: ["resource.k8s.io/ResourceClaim", "resource.k8s.io/ResourceClaimTemplate"],
  check(object, { deny }): void {
    if (object.apiVersion !== DEVICE_API) return;
    if (object.kind === "ResourceClaim") {
      checkDeviceClaim(deny, "spec.devices", object.spec?.devices ?? {});
    } else {
      checkTemplateMetadata(deny, object.spec?.metadata ?? {});
      checkDeviceClaim(deny, "spec.spec.devices", object.spec?.spec?.devices ?? {});
    }
  },
});
