// Checks a container's AppArmor or seccomp profile against a list. Profiles are compared in their annotation form.
import type { Container, Pod } from "gatewright";
import { asAnnotation, LOCALHOST, type Profile } from "../pod-security/profiles";
import type { Deny } from "../validation/field-checks";

const ANY_LOCALHOST = `${LOCALHOST}*`;

type ProfileField = "appArmorProfile" | "seccompProfile";

/** The profile that a container gets, and where from. */
export interface Choice {
  profile: string;
  /** A phrase for messages that says where the profile is set. */
  origin: string;
  /** Where a finding points. */
  at: object | undefined;
  key: string;
}

export function containerChoice({ securityContext }: Container, field: ProfileField): Choice | undefined {
  return fieldChoice(securityContext?.[field], `from its securityContext.${field}`);
}

export function podChoice({ spec }: Pod, field: ProfileField): Choice | undefined {
  return fieldChoice(spec.securityContext?.[field], `from the Pod's securityContext.${field}`);
}

/** An empty annotation chooses nothing. */
export function annotationChoice({ metadata }: Pod, key: string): Choice | undefined {
  const profile = metadata.annotations?.[key] ?? "";
  return profile === "" ? undefined : { profile, origin: `from annotation ${key}`, at: metadata.annotations, key };
}

/** The profile of a container for which none is set. */
export function defaultChoice(container: Container, profile: string): Choice {
  return { profile, origin: "as none is set", at: container, key: "securityContext" };
}

function fieldChoice(profile: Profile | undefined, origin: string): Choice | undefined {
  if (!profile) return undefined;
  return { profile: asAnnotation(profile) ?? `of type "${profile.type}"`, origin, at: profile, key: "type" };
}

export function isAllowed(profile: string, allowed: string[]): boolean {
  return allowed.includes(profile) || (profile.startsWith(LOCALHOST) && allowed.includes(ANY_LOCALHOST));
}

export function denyChoice(
  deny: Deny,
  { name }: Container,
  field: ProfileField,
  choice: Choice,
  allowed: string[],
): void {
  const kind = field === "appArmorProfile" ? "AppArmor" : "seccomp";
  const values = [...new Set(allowed.flatMap(fieldValues))];
  const fix =
    values.length === 0
      ? "the policy must first allow a profile"
      : `set securityContext.${field} to ${values.join(" or ")}`;
  deny(
    `the ${kind} profile of container "${name}" is ${choice.profile}, ${choice.origin}, which is not allowed; ${fix}`,
    choice.at,
    choice.key,
  );
}

/** The value of the securityContext field that selects this profile, if there is one. */
function fieldValues(profile: string): string[] {
  if (profile === "runtime/default") return ["{type: RuntimeDefault}"];
  if (profile === "unconfined") return ["{type: Unconfined}"];
  if (!profile.startsWith(LOCALHOST)) return [];
  const name = profile === ANY_LOCALHOST ? "<name>" : profile.slice(LOCALHOST.length);
  return [`{type: Localhost, localhostProfile: ${name}}`];
}
