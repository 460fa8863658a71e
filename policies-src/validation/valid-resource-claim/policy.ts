import { definePolicy } from "gatewright";
import { DEVICE_API } from "../device-kinds";
import { checkDeviceClaim } from "./claim";
import { checkTemplateMetadata } from "./template";

/**
 * The API server accepts a Pod whose claim or claim template does not exist. It then stays pending, far from the cause.
 *
 * ## What it denies
 *
 * - The selectors and configurations that `valid-device-class` denies in a DeviceClass.
 * - An invalid or repeated request name.
 * - A request that does not have exactly one of `exactly` and `firstAvailable`.
 * - An invalid class, count, toleration or attribute.
 * - A reference to a request that does not exist.
 * - Template metadata other than labels and annotations.
 *
 * ## What the API server accepts
 *
 * `count: 0` in a request, which it reads as not set.
 *
 * ## Limits
 *
 * - The API server also refuses a configuration whose `parameters` take more than 10 KiB, but this policy does not.
 * - The beta versions of `resource.k8s.io` are not checked.
 * - `adminAccess` depends on the Namespace, and is checked by the built-in check `server-references`.
 */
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
