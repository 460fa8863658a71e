import { allContainers, definePolicy, type PodSpec } from "gatewright";
import type { Deny } from "../field-checks";
import { dnsLabelError } from "../names";
import { inContainer, isRepeatedString, isStoredPod, scheduledContainers } from "../pod-fields";
import { resourceNames } from "../requirements";

const NOT_FOR_EPHEMERAL = [
  "ports",
  "resizePolicy",
  "lifecycle",
  "livenessProbe",
  "readinessProbe",
  "startupProbe",
] as const;

/**
 * Logs, status and patches find a container by its name. The API server refuses a name that is repeated or malformed,
 * and a container with nothing to run.
 *
 * ## What it denies
 *
 * - An invalid or repeated container name.
 * - A missing image, or one with white space at either end.
 * - Ephemeral containers in a new Pod or in a template.
 * - Fields that an ephemeral container cannot have.
 * - Before Kubernetes 1.34, a container's `restartPolicy`, except `Always` on an init container.
 */
export default definePolicy({
  id: "valid-containers",
  description: "Each container has an image and a name of its own, and a new Pod has no ephemeral one.",
  match: "Pod",
  check(pod, { deny, request, server, workload }): void {
    const { spec } = pod;
    const containers = allContainers(pod);
    const names = containers.map(({ name }) => name);
    for (const [index, container] of containers.entries()) {
      const { name, image } = container;
      const error = name === "" ? undefined : dnsLabelError(name);
      if (error !== undefined) deny(`container name "${name}" ${error}`, container, "name");
      if (isRepeatedString(names, index)) deny(`two containers are named "${name}"; rename one`, container, "name");
      if (!image) {
        deny(`container "${name}" has no image; set one`, container, "image");
      } else if (image !== image.trim()) {
        // A template may hold such an image, but no Pod can be made from it.
        deny(
          `${inContainer(container)}image "${image}" starts or ends with white space; remove it`,
          container,
          "image",
        );
      }
    }

    // From 1.34 the API server drops these values instead.
    if (server.minor < 34) checkRestartPolicies(deny, spec);

    if (isStoredPod(pod.metadata, workload.kind, request.operation)) {
      checkEphemeralContainers(deny, spec);
    } else if ((spec.ephemeralContainers ?? []).length > 0) {
      deny(
        "ephemeralContainers can only be added to a running Pod; remove them, and use kubectl debug",
        spec,
        "ephemeralContainers",
      );
    }
  },
});

function checkRestartPolicies(deny: Deny, spec: PodSpec): void {
  for (const container of spec.containers) {
    if (container.restartPolicy === undefined) continue;
    const fix = "remove it, or move the container to initContainers to make it a sidecar";
    deny(
      `${inContainer(container)}restartPolicy is only for init containers before Kubernetes 1.34; ${fix}`,
      container,
      "restartPolicy",
    );
  }
  for (const container of spec.initContainers ?? []) {
    if ((container.restartPolicy ?? "Always") === "Always") continue;
    deny(
      `${inContainer(container)}restartPolicy can only be Always before Kubernetes 1.34; use that for a sidecar, or remove it`,
      container,
      "restartPolicy",
    );
  }
}

function checkEphemeralContainers(deny: Deny, spec: PodSpec): void {
  const targets = scheduledContainers(spec).map(({ name }) => name);
  for (const container of spec.ephemeralContainers ?? []) {
    const subject = `ephemeral container "${container.name}"`;
    const target = container.targetContainerName;
    if (target && !targets.includes(target)) {
      deny(
        `${subject} targets "${target}", which the Pod does not have; use one of ${targets.join(", ")}`,
        container,
        "targetContainerName",
      );
    }
    for (const key of NOT_FOR_EPHEMERAL) {
      if (container[key] !== undefined) deny(`${subject} cannot have ${key}; remove it`, container, key);
    }
    // The API server writes "resources: {}" into every container.
    if (resourceNames(container.resources).length > 0 || container.resources?.claims) {
      deny(`${subject} cannot have resources; remove them`, container, "resources");
    }
    for (const mount of container.volumeMounts ?? []) {
      if (mount.subPath || mount.subPathExpr) {
        deny(`${subject} cannot mount a part of volume "${mount.name}"; remove subPath and subPathExpr`, mount);
      }
    }
  }
}
