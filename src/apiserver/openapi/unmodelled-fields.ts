// On a server that is newer than the model, the fields whose validation is not known.
import { pathText } from "../../kubernetes/paths";
import { DEFAULT_PROFILE, isNewerThanModelled, type ServerProfile } from "../../kubernetes/profiles";
import type { JsonObject } from "../../support/json";
import type { FieldError } from "../field-error";
import { type InactiveField, inactiveFields } from "./inactive-fields";
import { schemasOf } from "./model";

/** The fields that the newest modelled version lacks or drops. A cluster's OpenAPI gives only their types. */
export function unmodelledFields(object: JsonObject, type: string, profile: ServerProfile): InactiveField[] {
  return isNewerThanModelled(profile) ? inactiveFields(object, type, schemasOf(DEFAULT_PROFILE)) : [];
}

export function unknownGateErrors(object: JsonObject, type: string, profile: ServerProfile): FieldError[] {
  return unmodelledFields(object, type, profile).flatMap(({ path, gated }): FieldError | [] => {
    if (!gated) return [];
    const message =
      `${pathText(path)} was not validated: its feature gate ${gated.gate} is off in Kubernetes ` +
      `${DEFAULT_PROFILE.version}, the newest version that gatewright models, but may be on in ${profile.version}`;
    return { path, level: "unchecked", message };
  });
}
