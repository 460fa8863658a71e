import { allContainers, definePolicy } from "gatewright";
import { backstepError } from "../../validation/paths";

interface Params {
  /** The allowed parts of the node's filesystem. An empty list allows no hostPath volume. */
  allowedHostPaths: {
    /** A path, with all that is below it: `/var/log` covers `/var/log/pods`, but not `/var/logs`. */
    pathPrefix?: string;
    /** Whether every mount of the volume must be read-only. Another entry that covers the path may still allow writing. */
    readOnly?: boolean;
  }[];
}

const PARAMS: Params = { allowedHostPaths: [] };

/**
 * A hostPath volume opens the node's own files to the Pod, among them the kubelet's credentials and the runtime's
 * socket. Writing to the wrong one runs code on the node.
 *
 * ## Differences from gatekeeper-library
 *
 * - The prefix `/foo` does not cover `/fool`. In gatekeeper-library, this holds for the Rego but not for the CEL.
 * - Repeated slashes count as one.
 * - An empty prefix covers nothing.
 * - A path that contains `..` is denied.
 */
export default definePolicy({
  id: "psp-host-paths",
  description: "A hostPath volume lies under an allowed path, and is mounted read-only where that is required.",
  gatekeeperKind: "K8sPSPHostFilesystem",
  match: "Pod",
  immutable: true,
  params: PARAMS,
  check(pod, { params, deny }): void {
    const allowed = params.allowedHostPaths
      .map(({ pathPrefix = "", readOnly = false }) => ({ pathPrefix, readOnly }))
      .filter(({ pathPrefix }) => pathPrefix !== "");

    for (const { name, hostPath } of pod.spec.volumes ?? []) {
      if (!hostPath) continue;
      const covering = allowed.filter(({ pathPrefix }) => isWithin(hostPath.path, pathPrefix));
      if (covering.length === 0) {
        const choices = allowed.map(({ pathPrefix }) => pathPrefix).join(" or ");
        deny(
          `volume "${name}" has hostPath.path "${hostPath.path}", which is not allowed; remove the volume${choices === "" ? "" : `, or use a path within ${choices}`}`,
          hostPath,
          "path",
        );
      } else if (covering.every(({ readOnly }) => readOnly)) {
        for (const container of allContainers(pod)) {
          for (const mount of container.volumeMounts ?? []) {
            if (mount.name !== name || mount.readOnly === true) continue;
            deny(
              `container "${container.name}" can write to volume "${name}", but host path "${hostPath.path}" may only be read; set readOnly to true on its mount at ${mount.mountPath}`,
              mount,
              "readOnly",
            );
          }
        }
      }
    }
  },
});

/** A path with a ".." part could lead anywhere, and so is within nothing. */
function isWithin(path: string, prefix: string): boolean {
  return backstepError(path) === undefined && asFolder(path).startsWith(asFolder(prefix));
}

/** With one slash around each part, so that a prefix matches only whole parts. */
function asFolder(path: string): string {
  const parts = path.split("/").filter((part) => part !== "");
  return parts.length === 0 ? "/" : `/${parts.join("/")}/`;
}
