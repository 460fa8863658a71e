// AppArmor and seccomp profiles, which a Pod names in a field or, in an older spelling, in an annotation.

export const POD_SECCOMP = "seccomp.security.alpha.kubernetes.io/pod";
/** The prefix of an annotation's key, which ends in a container's name. */
export const CONTAINER_SECCOMP = "container.seccomp.security.alpha.kubernetes.io/";
/** The prefix of an annotation's key, which ends in a container's name. */
export const CONTAINER_APPARMOR = "container.apparmor.security.beta.kubernetes.io/";

/** The prefix of an annotation's value, which ends in the name of a profile on the node. */
export const LOCALHOST = "localhost/";

export interface Profile {
  type: string;
  localhostProfile?: string;
}

/** The profile as an annotation spells it. Undefined if its type is unknown. */
export function asAnnotation({ type, localhostProfile }: Profile): string | undefined {
  if (type === "RuntimeDefault") return "runtime/default";
  if (type === "Unconfined") return "unconfined";
  return type === "Localhost" ? LOCALHOST + (localhostProfile ?? "") : undefined;
}

/** A seccomp annotation has a second name for the runtime's default. */
export function withoutDockerAlias(annotation: string): string {
  return annotation === "docker/default" ? "runtime/default" : annotation;
}
