import type { Container, Pod } from "./kinds";

export interface ListedContainer {
  container: Container;
  /** The field of the Pod's spec that holds it. */
  list: "initContainers" | "containers" | "ephemeralContainers";
}

/** Init containers, then containers, then ephemeral containers. */
export function allContainers(pod: Pod): Container[] {
  return [...(pod.spec.initContainers ?? []), ...pod.spec.containers, ...(pod.spec.ephemeralContainers ?? [])];
}

/** Like `allContainers`, each with the list that it came from. */
export function listedContainers({ spec }: Pod): ListedContainer[] {
  return [
    ...(spec.initContainers ?? []).map((container): ListedContainer => ({ container, list: "initContainers" })),
    ...spec.containers.map((container): ListedContainer => ({ container, list: "containers" })),
    ...(spec.ephemeralContainers ?? []).map((container): ListedContainer => ({
      container,
      list: "ephemeralContainers",
    })),
  ];
}

/** Whether an init container is a sidecar, which keeps running beside the regular containers. */
export function isSidecar(initContainer: Container): boolean {
  return initContainer.restartPolicy === "Always";
}
