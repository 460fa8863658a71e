import { definePolicy } from "gatewright";
import { checkDeviceConfigs, checkDeviceSelectors } from "../device-checks";
import { DEVICE_API } from "../device-kinds";

/**
 * The API server accepts a claim whose class does not exist. Its Pods then stay pending, far from the cause.
 *
 * ## What it denies
 *
 * - A selector without `cel`, or with an expression of more than 10 KiB.
 * - A configuration without `opaque`, or with an invalid driver or parameters.
 * - More than 32 selectors or configurations.
 *
 * ## Limits
 *
 * The API server also refuses a configuration whose `parameters` take more than 10 KiB, but this policy does not. The
 * beta versions of `resource.k8s.io` are not checked.
 */
export default definePolicy({
  id: "valid-device-class",
  description: "A DeviceClass has valid selectors and driver configurations.",
  match: "resource.k8s.io/DeviceClass",
  check({ apiVersion, spec }, { deny }): void {
    if (apiVersion !== DEVICE_API) return;
    checkDeviceSelectors(deny, "spec.selectors", spec?.selectors);
    checkDeviceConfigs(deny, "spec.config", spec?.config);
  },
});
