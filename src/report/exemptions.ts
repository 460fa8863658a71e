import type { Exemption } from "../scope/model";
import type { IdleExemption } from "./result";

export function describeExemption({ reason, expires, place }: Exemption): string {
  return `${reason.trim()} (${place}${expires === undefined ? "" : `, until ${expires}`})`;
}

export function describeIdle({ exemption: { reason, expires = "", place }, why }: IdleExemption): string {
  return why === "expired"
    ? `${place}: this exemption expired after ${expires}, and no longer holds; remove or renew it: ${reason.trim()}`
    : `${place}: this exemption spared nothing in this input; remove it if nothing else needs it: ${reason.trim()}`;
}
