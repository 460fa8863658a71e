// The logic of both seccomp policies. They differ only in whether an annotation can set the profile.
import type { Container, Pod } from "gatewright";
import { EXEMPT_IMAGES } from "../images/exempt";
import { asAnnotation, LOCALHOST, withoutDockerAlias } from "../pod-security/profiles";
import type { Deny } from "../validation/field-checks";
import { type ExemptParams, checkedContainers } from "./containers";
import { type Choice, containerChoice, defaultChoice, denyChoice, isAllowed, podChoice } from "./profile-choice";

export interface SeccompParams extends ExemptParams {
  /**
   * The allowed profiles, as types (`RuntimeDefault`, `Unconfined`, `Localhost`) or as annotations spell them
   * (`runtime/default`, `docker/default`, `unconfined`, `localhost/<file>`, `localhost/*`). `not configured` allows a
   * container without a profile, and `*` allows everything. An empty list allows nothing.
   */
  allowedProfiles: string[];
  /** The files that `Localhost` in `allowedProfiles` stands for, or `*` for any. */
  allowedLocalhostFiles: string[];
}

export const SECCOMP_PARAMS: SeccompParams = { ...EXEMPT_IMAGES, allowedProfiles: [], allowedLocalhostFiles: [] };

/** `fallback` gives the profile of a container for which no field sets one. */
export function checkSeccomp(
  deny: Deny,
  pod: Pod,
  params: SeccompParams,
  fallback?: (container: Container) => Choice | undefined,
): void {
  if (params.allowedProfiles.includes("*")) return;

  const allowed = params.allowedProfiles.flatMap((entry) =>
    entry === "Localhost"
      ? params.allowedLocalhostFiles.map((file) => LOCALHOST + file)
      : [asAnnotation({ type: entry }) ?? withoutDockerAlias(entry)],
  );
  for (const container of checkedContainers(pod, params)) {
    const choice =
      containerChoice(container, "seccompProfile") ??
      podChoice(pod, "seccompProfile") ??
      fallback?.(container) ??
      defaultChoice(container, "not configured");
    if (!isAllowed(withoutDockerAlias(choice.profile), allowed)) {
      denyChoice(deny, container, "seccompProfile", choice, allowed);
    }
  }
}
