// What can be said about something that the schemas of one version lack.
import { MODELLED_PROFILES, type ServerProfile } from "../../kubernetes/profiles";
import type { JsonPath } from "../../support/json";
import type { FieldError } from "../field-error";

/** The modelled versions after this one, oldest first. */
export function laterProfiles({ minor }: ServerProfile): ServerProfile[] {
  return MODELLED_PROFILES.filter((later) => later.minor > minor);
}

/** For what a newer version than the model's may have added. `fix` starts with "; ", and applies if it has not. */
export function notModelledError(profile: ServerProfile, path: JsonPath, subject: string, fix: string): FieldError {
  const { version, modelledMinor, schemas } = profile;
  const doubt = `${subject} is not in Kubernetes 1.${modelledMinor}, the newest version that gatewright models, but may be in ${version}`;
  const snapshot = schemas ? "" : "; a snapshot of the cluster in --cluster would tell";
  return {
    path,
    level: "unchecked",
    message: doubt + snapshot,
    ...(fix !== "" && { help: `If it is a mistake: ${fix.slice("; ".length)}` }),
  };
}
