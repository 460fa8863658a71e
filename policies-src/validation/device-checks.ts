// What a DeviceClass and a claim have in common. `path` is that of the list itself.
import type { DeviceConfig, DeviceSelector } from "./device-kinds";
import { checkLength, checkText, type Deny } from "./field-checks";
import { driverNameFault } from "./names";
import { utf8Bytes } from "./sizes";

/** Of requests, selectors, constraints and configurations alike. */
export const MAX_ITEMS = 32;
const MAX_EXPRESSION_BYTES = 10 * 1024;

export function checkDeviceSelectors(deny: Deny, path: string, selectors: DeviceSelector[] | undefined): void {
  checkLength(deny, path, selectors, MAX_ITEMS);
  for (const [index, selector] of (selectors ?? []).entries()) {
    if (!selector.cel) deny(`${path}[${index}].cel is missing; add it, with an expression`, selector);
    const bytes = utf8Bytes(selector.cel?.expression ?? "");
    if (bytes > MAX_EXPRESSION_BYTES) {
      deny(
        `${path}[${index}].cel.expression has ${bytes} bytes, over the limit of ${MAX_EXPRESSION_BYTES}; split it among several selectors`,
        selector.cel,
        "expression",
      );
    }
  }
}

export function checkDeviceConfigs(deny: Deny, path: string, configs: DeviceConfig[] | undefined): void {
  checkLength(deny, path, configs, MAX_ITEMS);
  for (const [index, config] of (configs ?? []).entries()) {
    const { opaque } = config;
    const field = `${path}[${index}].opaque`;
    if (!opaque) deny(`${field} is missing; add it, with a driver and its parameters`, config);
    checkText(deny, field, opaque, "driver", driverNameFault);
    const parameters = opaque?.parameters;
    if (parameters !== undefined && (typeof parameters !== "object" || Array.isArray(parameters))) {
      deny(`${field}.parameters is not an object; write them as keys and values`, opaque, "parameters");
    }
  }
}
