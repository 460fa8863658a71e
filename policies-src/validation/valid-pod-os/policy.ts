import { allContainers, definePolicy, type Pod, type Server } from "gatewright";
import { isEnabled } from "../feature-gates";
import { checkString, type Deny } from "../field-checks";
import { inContainer } from "../pod-fields";
import { checkHostProcessConsistency, checkWindowsOptions } from "./windows-options";

const LINUX_ONLY = ["appArmorProfile", "runAsGroup", "runAsUser", "seLinuxOptions", "seccompProfile"] as const;
const LINUX_ONLY_OF_POD = [
  ...LINUX_ONLY,
  "fsGroup",
  "fsGroupChangePolicy",
  "seLinuxChangePolicy",
  "supplementalGroups",
  "supplementalGroupsPolicy",
] as const;
const LINUX_ONLY_OF_CONTAINER = [
  ...LINUX_ONLY,
  "allowPrivilegeEscalation",
  "capabilities",
  "privileged",
  "procMount",
  "readOnlyRootFilesystem",
] as const;

const NOT_ON_WINDOWS = "cannot be set where os.name is windows; remove it";

/**
 * A Pod that names its operating system may not carry the other's settings. A security context that is shared between
 * Linux and Windows workloads makes the API server refuse the Pod.
 *
 * ## What it denies
 *
 * - A setting that belongs to the other operating system.
 * - Invalid Windows options.
 * - A Pod that mixes host process containers with ordinary ones.
 */
export default definePolicy({
  id: "valid-pod-os",
  description: "A Pod uses only the settings of its operating system, and its Windows options are valid.",
  match: "Pod",
  immutable: true,
  check(pod, { deny, server }): void {
    const { os, securityContext } = pod.spec;
    checkString(deny, "spec.os", os, "name", (name) =>
      name === "linux" || name === "windows" ? undefined : "is not an operating system; use linux or windows",
    );
    if (os?.name === "windows") checkWindowsPod(deny, pod, server);

    const holders = [
      { where: "", options: securityContext?.windowsOptions },
      ...allContainers(pod).map((container) => ({
        where: inContainer(container),
        options: container.securityContext?.windowsOptions,
      })),
    ];
    for (const { where, options } of holders) {
      if (!options) continue;
      const field = `${where}securityContext.windowsOptions`;
      if (os?.name === "linux") deny(`${field} cannot be set where os.name is linux; remove it`, options);
      else checkWindowsOptions(deny, field, options);
    }
    checkHostProcessConsistency(deny, pod);
  },
});

/** The API server drops a Pod's field while its gate is off. It only resets procMount, which therefore stays set. */
function isKept(field: string, server: Server): boolean {
  return (
    (field !== "hostUsers" || isEnabled(server, "UserNamespacesSupport")) &&
    (field !== "resources" || isEnabled(server, "PodLevelResources")) &&
    (field !== "seLinuxChangePolicy" || isEnabled(server, "SELinuxChangePolicy")) &&
    (field !== "supplementalGroupsPolicy" || isEnabled(server, "SupplementalGroupsPolicy"))
  );
}

function checkWindowsPod(deny: Deny, pod: Pod, server: Server): void {
  const { spec } = pod;
  for (const key of ["hostPID", "hostIPC"] as const) {
    if (spec[key]) deny(`${key} ${NOT_ON_WINDOWS}`, spec, key);
  }
  for (const key of ["hostUsers", "shareProcessNamespace", "resources"] as const) {
    if (isKept(key, server) && spec[key] !== undefined) deny(`${key} ${NOT_ON_WINDOWS}`, spec, key);
  }

  const context = spec.securityContext;
  if ((context?.sysctls ?? []).length > 0) deny(`securityContext.sysctls ${NOT_ON_WINDOWS}`, context, "sysctls");
  for (const key of LINUX_ONLY_OF_POD.filter((field) => isKept(field, server) && context?.[field] !== undefined)) {
    deny(`securityContext.${key} ${NOT_ON_WINDOWS}`, context, key);
  }
  for (const container of allContainers(pod)) {
    const own = container.securityContext;
    for (const key of LINUX_ONLY_OF_CONTAINER.filter((field) => own?.[field] !== undefined)) {
      deny(`${inContainer(container)}securityContext.${key} ${NOT_ON_WINDOWS}`, own, key);
    }
  }
}
