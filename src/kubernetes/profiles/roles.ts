import type { JsonObject } from "../../support/json";
import type { ServerProfile } from ".";
import history from "./data/roles.json";
import { lookupIn } from "./history";

const rolesByName = lookupIn(history) as (profile: ServerProfile) => Readonly<Record<string, JsonObject>>;

/** The roles and bindings that a new API server makes for itself. */
export function builtInRolesOf(profile: ServerProfile): JsonObject[] {
  return Object.values(rolesByName(profile));
}
