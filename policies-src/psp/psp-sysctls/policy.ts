import { definePolicy } from "gatewright";
import { matchesEntry } from "../../images/exempt";
import { orUse } from "../wording";

interface Params {
  /** The sysctls that a Pod may set: names, or prefixes that end in `*`. An empty list allows none. */
  allowedSysctls: string[];
  /** The sysctls that a Pod may not set, even if they are also allowed: names, or prefixes that end in `*`. */
  forbiddenSysctls: string[];
}

const PARAMS: Params = { allowedSysctls: ["*"], forbiddenSysctls: [] };

/**
 * Many kernel settings are poorly isolated, so a Pod that changes one can starve or destabilise its neighbours on the
 * node.
 *
 * ## Details
 *
 * Without parameters, the policy allows everything.
 *
 * ## Differences from gatekeeper-library
 *
 * `kernel/msgmax` is read as `kernel.msgmax`, so writing a name with slashes does not bypass a ban on `kernel.*`.
 */
export default definePolicy({
  id: "psp-sysctls",
  description: "A Pod sets only sysctls that are allowed and not forbidden.",
  gatekeeperKind: "K8sPSPForbiddenSysctls",
  match: "Pod",
  immutable: true,
  params: PARAMS,
  check(pod, { params, deny }): void {
    for (const sysctl of pod.spec.securityContext?.sysctls ?? []) {
      const name = dotted(sysctl.name);
      const subject = `the Pod has "${sysctl.name}" in securityContext.sysctls`;
      const ban = params.forbiddenSysctls.find((entry) => matchesEntry(name, dotted(entry)));
      if (ban !== undefined) {
        deny(`${subject}, which is forbidden by "${ban}"; remove it`, sysctl, "name");
      } else if (!params.allowedSysctls.some((entry) => matchesEntry(name, dotted(entry)))) {
        deny(`${subject}, which is not allowed; remove it${orUse(params.allowedSysctls)}`, sysctl, "name");
      }
    }
  },
});

/** Where the first separator is a slash, dots and slashes swap roles: `net/ipv4/conf/eth0.1` is `net.ipv4.conf.eth0/1`. */
function dotted(name: string): string {
  if (!/^[^.]*\//.test(name)) return name;
  return name
    .split("/")
    .map((part) => part.replaceAll(".", "/"))
    .join(".");
}
