import type { PodSpec } from "gatewright";

/** The account that a Pod runs as. `serviceAccount` is the older name of `serviceAccountName`. */
export function serviceAccountOf({ serviceAccountName = "", serviceAccount = "" }: PodSpec): string {
  if (serviceAccountName !== "") return serviceAccountName;
  return serviceAccount === "" ? "default" : serviceAccount;
}
