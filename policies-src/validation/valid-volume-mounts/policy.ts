import { allContainers, type Container, definePolicy } from "gatewright";
import { isEnabled } from "../feature-gates";
import { checkString, checkValue, type Deny } from "../field-checks";
import { backstepError, relativePathError } from "../paths";
import { checkUnique, inContainer, isRepeatedString } from "../pod-fields";
import { checkVolumeReferences } from "../volumes";

type Mount = NonNullable<Container["volumeMounts"]>[number];

/**
 * A mount and its volume are written far apart and joined only by a name. Rename or drop one of the two, and the API
 * server refuses the workload.
 *
 * ## What it denies
 *
 * - A mount or block device that names no suitable volume. In a StatefulSet, `valid-stateful-set-mounts` checks this.
 * - A repeated path.
 * - An invalid `subPath`, `mountPropagation` or `recursiveReadOnly`.
 */
export default definePolicy({
  id: "valid-volume-mounts",
  description: "Each volume mount and block device names a volume, and has a path of its own.",
  match: "Pod",
  immutable: true,
  check(pod, { deny, server, workload }): void {
    const volumes = pod.spec.volumes ?? [];
    // The API server drops these volumes and their mounts: their feature gate is off.
    const dropped = volumes.filter(({ image }) => image !== undefined).map(({ name }) => name);

    for (const container of allContainers(pod)) {
      // A StatefulSet's claims are volumes too, which only valid-stateful-set-mounts can see.
      if (workload.kind !== "StatefulSet") checkVolumeReferences(deny, container, volumes, []);

      const mounts = container.volumeMounts ?? [];
      const paths = mounts.map(({ name, mountPath }) => (dropped.includes(name) ? "" : mountPath));
      for (const [index, mount] of mounts.entries()) {
        if (dropped.includes(mount.name)) continue;
        const path = `${inContainer(container)}volumeMounts[${index}]`;
        if (isRepeatedString(paths, index)) {
          deny(`${path}.mountPath "${mount.mountPath}" is used twice; change or remove one`, mount, "mountPath");
        }
        checkMount(deny, path, mount, container.securityContext?.privileged ?? false);
        if (isEnabled(server, "RecursiveReadOnlyMounts")) checkRecursiveReadOnly(deny, path, mount);
      }
      checkDevices(deny, container, paths);
    }
  },
});

function checkMount(deny: Deny, path: string, mount: Mount, isPrivileged: boolean): void {
  checkString(deny, path, mount, "subPath", relativePathError);
  checkString(deny, path, mount, "subPathExpr", (written) =>
    mount.subPath ? "is set beside subPath; keep only one" : relativePathError(written),
  );
  if (mount.mountPropagation === "Bidirectional" && !isPrivileged) {
    deny(
      `${path}.mountPropagation "Bidirectional" is only for a privileged container; use HostToContainer, or set securityContext.privileged`,
      mount,
      "mountPropagation",
    );
  }
}

function checkRecursiveReadOnly(deny: Deny, path: string, mount: Mount): void {
  checkValue(deny, path, mount, "recursiveReadOnly", (mode) => {
    if (mode === "Disabled") return undefined;
    if (mode !== "Enabled" && mode !== "IfPossible") return "is not a mode; use Disabled, IfPossible or Enabled";
    if (!mount.readOnly) return 'is only for a read-only mount; add "readOnly: true"';
    return (mount.mountPropagation ?? "None") === "None" ? undefined : "rules out mountPropagation; remove one";
  });
}

function checkDevices(deny: Deny, container: Container, mountPaths: string[]): void {
  const field = `${inContainer(container)}volumeDevices`;
  const { volumeDevices = [], volumeMounts = [] } = container;
  checkUnique(deny, field, volumeDevices, "name");
  checkUnique(deny, field, volumeDevices, "devicePath");
  for (const [index, device] of volumeDevices.entries()) {
    checkString(deny, `${field}[${index}]`, device, "name", (name) =>
      volumeMounts.some((mount) => mount.name === name) ? "is in volumeMounts too; keep only one" : undefined,
    );
    checkString(deny, `${field}[${index}]`, device, "devicePath", (written) =>
      mountPaths.includes(written) ? "is a mountPath too; change one" : backstepError(written),
    );
  }
}
