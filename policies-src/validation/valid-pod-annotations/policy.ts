import { allContainers, type Container, definePolicy, type Pod } from "gatewright";
import {
  asAnnotation,
  CONTAINER_APPARMOR,
  CONTAINER_SECCOMP,
  LOCALHOST,
  POD_SECCOMP,
  type Profile,
  withoutDockerAlias,
} from "../../pod-security/profiles";
import { relativePathError } from "../paths";

const NOT_A_PROFILE = "is not a profile; use runtime/default, unconfined or localhost/<name>";

/**
 * Most annotations are free text, but Kubernetes acts on a few, such as those for AppArmor and deletion cost. A wrong
 * value in one of them makes the API server refuse the Pod.
 *
 * ## What it denies
 *
 * An invalid seccomp, AppArmor, deletion cost or mirror Pod annotation, and one that contradicts the security context.
 *
 * ## Limits
 *
 * Of the annotation `scheduler.alpha.kubernetes.io/tolerations`, only the enclosing brackets are checked, and not the
 * tolerations inside them.
 */
export default definePolicy({
  id: "valid-pod-annotations",
  description: "The Pod annotations that the API server reads are valid, and agree with the Pod's fields.",
  match: "Pod",
  check(pod, { deny, workload }): void {
    const annotations = pod.metadata.annotations ?? {};
    for (const [key, value] of Object.entries(annotations)) {
      const error = annotationError(pod, key, value, workload.kind === "Pod");
      if (error !== undefined) deny(`annotation ${key}: "${value}" ${error}`, annotations, key);
    }
  },
});

function annotationError(pod: Pod, key: string, value: string, isBarePod: boolean): string | undefined {
  if (key === POD_SECCOMP) return seccompError(value, pod.spec.securityContext?.seccompProfile);
  if (key.startsWith(CONTAINER_SECCOMP)) {
    return seccompError(value, containerOf(pod, key)?.securityContext?.seccompProfile);
  }
  if (key.startsWith(CONTAINER_APPARMOR)) return appArmorError(pod, containerOf(pod, key), value, isBarePod);
  if (key === "controller.kubernetes.io/pod-deletion-cost" && !isDeletionCost(value)) {
    return 'is not a 32-bit integer; write one with no "+" or leading zero';
  }
  if (key === "kubernetes.io/config.mirror" && !pod.spec.nodeName) {
    return "marks a mirror Pod, which needs a nodeName; remove the annotation";
  }
  if (key === "scheduler.alpha.kubernetes.io/tolerations" && !/^(|\s*(null|\[[^]*\])\s*)$/.test(value)) {
    return "is not a JSON list; use spec.tolerations instead";
  }
  return undefined;
}

function containerOf(pod: Pod, key: string): Container | undefined {
  return allContainers(pod).find(({ name }) => name === key.slice(key.indexOf("/") + 1));
}

function seccompError(value: string, field: Profile | undefined): string | undefined {
  const profile = withoutDockerAlias(value);
  if (!isProfile(profile)) return NOT_A_PROFILE;
  const pathError = profile.startsWith(LOCALHOST) ? relativePathError(profile.slice(LOCALHOST.length)) : undefined;
  return pathError === undefined ? mismatchError(profile, field, "seccompProfile") : `names a file that ${pathError}`;
}

function appArmorError(
  { spec }: Pod,
  container: Container | undefined,
  value: string,
  isBarePod: boolean,
): string | undefined {
  if (!container) return "is for a container that the Pod does not have; end the key with a container's name";
  if (value !== "" && !isProfile(value)) return NOT_A_PROFILE;
  if (spec.os?.name === "windows") return undefined;
  // On a bare Pod the API server copies the annotation into the container, where it overrides the Pod's profile.
  const isCopied = isBarePod && value !== "" && value !== LOCALHOST;
  const inherited = isCopied ? undefined : spec.securityContext?.appArmorProfile;
  return mismatchError(value, container.securityContext?.appArmorProfile ?? inherited, "appArmorProfile");
}

function isProfile(value: string): boolean {
  return value === "runtime/default" || value === "unconfined" || value.startsWith(LOCALHOST);
}

function mismatchError(value: string, field: Profile | undefined, fieldName: string): string | undefined {
  const expected = field && asAnnotation(field);
  const differs = expected !== undefined && value !== expected;
  return differs ? `differs from securityContext.${fieldName}; remove the annotation` : undefined;
}

function isDeletionCost(value: string): boolean {
  return /^(0|[1-9]\d*|-\d+)$/.test(value) && Number(value) >= -(2 ** 31) && Number(value) < 2 ** 31;
}
