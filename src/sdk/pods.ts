import type { Container, Pod } from "./kinds";

/** Init containers, then containers, then ephemeral containers. */
export function allContainers(pod: Pod): Container[] {
  return [...(pod.spec.initContainers ?? []), ...pod.spec.containers, ...(pod.spec.ephemeralContainers ?? [])];
}
