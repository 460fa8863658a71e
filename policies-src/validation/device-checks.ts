// What a DeviceClass and a claim have in common. `path` is the field path of the list.
import type { DeviceConfig, DeviceSelector } from "./device-kinds";
import { checkLength, checkString, type Deny } from "./field-checks";
import { driverNameError } from "./names";
import { utf8Bytes } from "./sizes";

/** The limit on each list of requests, selectors, constraints or configurations. */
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
    checkString(deny, field, opaque, "driver", driverNameError);
    const parameters = opaque?.parameters;
    if (parameters !== undefined && (typeof parameters !== "object" || Array.isArray(parameters))) {
      deny(`${field}.parameters is not an object; write them as keys and values`, opaque, "parameters");
    }
  }
}
