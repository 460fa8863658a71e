import type { JsonPath } from "../support/json";

/** A path as messages show it: `spec.containers[0].resources.limits["nvidia.com/gpu"]`. */
export function pathText(path: JsonPath): string {
  const steps = path.map((step) =>
    typeof step === "number" ? `[${step}]` : /^[A-Za-z_]\w*$/.test(step) ? `.${step}` : `["${step}"]`,
  );
  return steps.join("").replace(/^\./, "");
}

export function startsWithPath(path: JsonPath, prefix: JsonPath): boolean {
  return prefix.every((step, depth) => path[depth] === step);
}
