import { allContainers, type Container, definePolicy, type PodSpec, type Server } from "gatewright";
import { isEnabled } from "../feature-gates";
import { checkString, checkValue, type Deny, outside } from "../field-checks";
import { relativePathError } from "../paths";
import { checkUnique, inContainer } from "../pod-fields";

/** The fields that a Pod's security context and a container's have in common. */
type SharedContext = Pick<
  NonNullable<Container["securityContext"]>,
  "runAsUser" | "runAsGroup" | "seccompProfile" | "appArmorProfile"
>;

const SYSCTL_NAME = /^[a-z0-9]([-_a-z0-9]*[a-z0-9])?([./][a-z0-9]([-_a-z0-9]*[a-z0-9])?)*$/;
const NETWORK_SYSCTL = /^net[./]/;
const IPC_SYSCTL = /^(kernel[./](sem|shm(all|max|mni|_rmid_forced)?|msg(max|mnb|mni)?)$|fs[./]mqueue[./])/;

const idError = outside(0, 2 ** 31 - 1);

/**
 * Hardening that is laid over a chart's own settings can contradict them. The API server refuses the Pod rather than
 * choose between the two.
 *
 * ## What it denies
 *
 * - An invalid user or group id, sysctl, seccomp profile or AppArmor profile.
 * - Settings that contradict each other, such as `privileged: true` with `allowPrivilegeEscalation: false`.
 *
 * ## What the API server accepts
 *
 * Adding `SYS_ADMIN` with `allowPrivilegeEscalation: false`. It refuses only the spelling `CAP_SYS_ADMIN`.
 */
export default definePolicy({
  id: "valid-security-context",
  description: "User ids, sysctls and security profiles are valid, and no two security settings contradict each other.",
  match: "Pod",
  immutable: true,
  check(pod, { deny, server }): void {
    checkPodContext(deny, pod.spec, server);
    checkNamespaceConflicts(deny, pod.spec, server);
    for (const container of allContainers(pod)) checkContainer(deny, container, pod.spec.hostUsers ?? true, server);
  },
});

function checkPodContext(
  deny: Deny,
  { securityContext: context, hostNetwork, hostIPC }: PodSpec,
  server: Server,
): void {
  if (!context) return;
  const path = "securityContext";
  checkSharedContext(deny, path, context);
  checkValue(deny, path, context, "fsGroup", idError);
  for (const [index, group] of (context.supplementalGroups ?? []).entries()) {
    const error = idError(group);
    if (error !== undefined)
      deny(`${path}.supplementalGroups[${index}] ${group} ${error}`, context.supplementalGroups, index);
  }
  // MountOption needs the SELinuxMount feature gate, which is off.
  checkValue(deny, path, context, "seLinuxChangePolicy", (policy) =>
    policy === "Recursive" || !isEnabled(server, "SELinuxChangePolicy")
      ? undefined
      : "is not supported; use Recursive, or leave it out",
  );

  checkUnique(deny, `${path}.sysctls`, context.sysctls, "name");
  for (const [index, sysctl] of (context.sysctls ?? []).entries()) {
    checkString(deny, `${path}.sysctls[${index}]`, sysctl, "name", (name) => {
      if (name.length > 253 || !SYSCTL_NAME.test(name)) {
        return "is not a sysctl; write a lower-case name such as net.core.somaxconn";
      }
      if (hostNetwork && NETWORK_SYSCTL.test(name)) return "would change the node, as hostNetwork is true; remove one";
      return hostIPC && IPC_SYSCTL.test(name) ? "would change the node, as hostIPC is true; remove one" : undefined;
    });
  }
}

function checkNamespaceConflicts(deny: Deny, spec: PodSpec, server: Server): void {
  if (spec.hostPID && spec.shareProcessNamespace) {
    deny("shareProcessNamespace and hostPID are both true; keep only one", spec, "shareProcessNamespace");
  }
  if (!isEnabled(server, "UserNamespacesSupport")) return;
  for (const key of ["hostNetwork", "hostPID", "hostIPC"] as const) {
    if (spec.hostUsers === false && spec[key])
      deny(`${key} is true, which "hostUsers: false" rules out; remove one`, spec, key);
  }
}

function checkContainer(deny: Deny, container: Container, hostUsers: boolean, server: Server): void {
  if (server.minor >= 34 && !hostUsers && (container.volumeDevices ?? []).length > 0) {
    deny(`${inContainer(container)}"hostUsers: false" rules out volumeDevices; remove one`, container, "volumeDevices");
  }

  const context = container.securityContext;
  if (!context) return;
  const path = `${inContainer(container)}securityContext`;
  checkSharedContext(deny, path, context);
  if (isEnabled(server, "ProcMountType") && context.procMount === "Unmasked" && hostUsers) {
    deny(
      `${path}.procMount "Unmasked" needs a user namespace; set "hostUsers: false" on the Pod`,
      context,
      "procMount",
    );
  }
  // The API server looks for this spelling alone, so SYS_ADMIN passes.
  const isAdmin = context.capabilities?.add?.includes("CAP_SYS_ADMIN") ?? false;
  if (context.allowPrivilegeEscalation === false && (context.privileged || isAdmin)) {
    deny(
      `${path}.allowPrivilegeEscalation is false, which ${context.privileged ? '"privileged: true"' : "adding CAP_SYS_ADMIN"} contradicts; remove one`,
      context,
      "allowPrivilegeEscalation",
    );
  }
}

function checkSharedContext(deny: Deny, path: string, context: SharedContext): void {
  checkValue(deny, path, context, "runAsUser", idError);
  checkValue(deny, path, context, "runAsGroup", idError);
  checkProfile(deny, `${path}.seccompProfile`, context.seccompProfile, relativePathError);
  checkProfile(deny, `${path}.appArmorProfile`, context.appArmorProfile, appArmorNameError);
}

function checkProfile(
  deny: Deny,
  field: string,
  profile: SharedContext["seccompProfile"],
  validateName: (name: string) => string | undefined,
): void {
  if (!profile) return;
  const { type, localhostProfile } = profile;
  if (type === "Localhost" && localhostProfile === undefined) {
    deny(`${field} is of type Localhost but has no localhostProfile; add one`, profile, "type");
  }
  checkValue(deny, field, profile, "localhostProfile", (name) =>
    type === "Localhost" ? validateName(name) : 'is only for "type: Localhost"; remove it, or change the type',
  );
}

function appArmorNameError(name: string): string | undefined {
  if (name !== "" && name === name.trim() && name.length <= 4095) return undefined;
  return "is not a profile's name; use 1 to 4095 characters, with no white space at either end";
}
