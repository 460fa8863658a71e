import { definePolicy } from "gatewright";
import { checkDeviceConfigs, checkDeviceSelectors } from "../device-checks";
import { DEVICE_API } from "../device-kinds";

/** The API server accepts a claim whose class does not exist. Its Pods then stay pending, far from the cause. */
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
