// The fields that an older server drops and a later one keeps. A field that every modelled version drops is left in
// place, because whoever writes one has most likely switched its feature gate on.
import { isDeepStrictEqual } from "node:util";
import { pathText } from "../../kubernetes/paths";
import { NEWEST_MINOR, type ServerProfile } from "../../kubernetes/profiles";
import { isEnabled } from "../../kubernetes/profiles/apis";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath } from "../../support/json";
import { isLive } from "../apply";
import type { FieldError } from "../field-error";
import type { GatedField } from "../openapi/gated-fields";
import { type InactiveField, inactiveFields } from "../openapi/inactive-fields";
import { schemasOf } from "../openapi/model";
import { laterProfiles } from "../openapi/versions";
import { withEach } from "./edits";

interface DroppedField extends InactiveField {
  readonly gated: GatedField;
  /** The first version that keeps it. */
  readonly keptFrom: string;
}

export function droppedFields(object: JsonObject, type: string, profile: ServerProfile): DroppedField[] {
  if (profile.minor >= NEWEST_MINOR) return [];
  return inactiveFields(object, type, schemasOf(profile)).flatMap(({ gated, ...field }) => {
    const keeping = gated && laterProfiles(profile).find((later) => isEnabled(later, gated.gate));
    return keeping ? { ...field, gated, keptFrom: keeping.version } : [];
  });
}

/** A stored object is returned as it is, because the server has kept whatever that has. */
export function withoutDroppedFields(object: JsonObject, type: string, profile: ServerProfile): JsonObject {
  if (isLive(object)) return object;
  return droppedFields(object, type, profile).reduce(
    (root, { path, gated }) => replaced(root, path, gated.isReset && gated.neutral) as JsonObject,
    object,
  );
}

export function droppedFieldWarnings(object: JsonObject, type: string, profile: ServerProfile): FieldError[] {
  return droppedFields(object, type, profile)
    .filter(({ value, gated }) => !isDeepStrictEqual(value, gated.neutral))
    .map(({ path, gated, keptFrom }) => ({
      path,
      level: "warn",
      message:
        `${pathText(path)} has no effect in Kubernetes ${profile.version}, which drops it unless the feature gate ` +
        `${gated.gate} is switched on; remove it, or upgrade to ${keptFrom}`,
    }));
}

/** Removes the field if there is no `replacement`. */
function replaced(value: Json, [step, ...rest]: JsonPath, replacement: Json | undefined): Json | undefined {
  if (step === undefined) return replacement;
  if (isJsonArray(value))
    return value.map((item, index) => (index === step ? (replaced(item, rest, replacement) ?? null) : item));
  return isJsonObject(value)
    ? withEach(value, (part, key) => (key === step ? replaced(part, rest, replacement) : part))
    : value;
}
