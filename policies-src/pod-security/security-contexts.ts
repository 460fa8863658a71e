import { allContainers, type Container, type Pod } from "gatewright";

/** The fields that a Pod's securityContext and a container's have in common. */
type CommonContext = Pick<
  NonNullable<Container["securityContext"]>,
  "appArmorProfile" | "runAsNonRoot" | "runAsUser" | "seccompProfile" | "seLinuxOptions" | "windowsOptions"
>;

export interface OwnedContext {
  /** The Pod or container that has this context, as it is named in messages. */
  owner: string;
  securityContext: CommonContext | undefined;
}

/** The Pod's security context, followed by each container's. */
export function securityContexts(pod: Pod, containers: Container[] = allContainers(pod)): OwnedContext[] {
  return [
    { owner: "the Pod", securityContext: pod.spec.securityContext },
    ...containers.map(({ name, securityContext }) => ({ owner: `container "${name}"`, securityContext })),
  ];
}

/** Whether an AppArmor or seccomp profile of this type confines the container. */
export function confines(type: string): boolean {
  return type === "RuntimeDefault" || type === "Localhost";
}
