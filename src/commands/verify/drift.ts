// Compares installed objects with built ones. Fixtures are creates in one namespace, so they cannot reveal a withdrawn
// exemption that is still installed, a binding that leaves out another namespace, or a policy that misses updates.
import { isDeepStrictEqual } from "node:util";
import { objectAt } from "../../kubernetes/review";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import type { GatekeeperUnit } from "../../targets/gatekeeper";
import type { AdmissionUnit } from "../../targets/vap";

const SERVER_DEFAULTS: Readonly<Record<string, string>> = { matchPolicy: "Equivalent", scope: "*" };

/** Describes the difference, if the cluster's policy or all of its bindings differ from what `build` writes. */
export function admissionDriftOf(
  built: AdmissionUnit,
  policy: JsonObject,
  bindings: readonly JsonObject[],
): string | undefined {
  if (!areEquivalent(policy, built.policy, ["spec"])) return differs("ValidatingAdmissionPolicy", "vap");
  const isBound = bindings.some((binding) => areEquivalent(binding, built.binding, ["spec", "matchResources"]));
  return isBound ? undefined : differs("binding", "vap");
}

/** The same for Gatekeeper. `template` is undefined if the user may not read it. */
export function constraintDriftOf(
  built: GatekeeperUnit,
  template: JsonObject | undefined,
  constraint: JsonObject,
): string | undefined {
  if (template && !areEquivalent(template, built.template, ["spec", "targets", 0, "code"])) {
    return differs("ConstraintTemplate", "gatekeeper");
  }
  // The server fills in the defaults from the template's schema.
  const defaults = built.isLinked ? {} : built.instances[0].policy.defaults;
  const parametersOf = (object: JsonObject): JsonObject => ({ ...defaults, ...objectAt(object, "spec", "parameters") });
  const isSame =
    areEquivalent(constraint, built.constraint, ["spec", "match"]) &&
    areEquivalent(parametersOf(constraint), parametersOf(built.constraint), []);
  return isSame ? undefined : differs("Constraint", "gatekeeper");
}

function differs(what: string, folder: string): string {
  return `its ${what} in the cluster differs from what this configuration builds; build, and apply generated/${folder}`;
}

function areEquivalent(stored: JsonObject, built: JsonObject, path: JsonPath): boolean {
  return isDeepStrictEqual(normalized(valueAt(stored, ...path)), normalized(valueAt(built, ...path)));
}

/** Drops empty values and the server's defaults. */
function normalized(value: Json | undefined): unknown {
  if (isJsonArray(value)) return value.length > 0 ? value.map(normalized) : undefined;
  if (!isJsonObject(value)) return value ?? undefined;
  const entries = Object.entries(value)
    .map(([key, field]) => [key, normalized(field)] as const)
    .filter(([key, field]) => field !== undefined && field !== SERVER_DEFAULTS[key]);
  return entries.length > 0 ? new Map(entries) : undefined;
}
