// Compares installed objects with built ones. Fixtures are creates in one namespace, so they cannot reveal a withdrawn
// exemption that is still installed, a binding that leaves out another namespace, or a policy that misses updates.
import { isDeepStrictEqual } from "node:util";
import type { PolicyInstance } from "../../model/policy";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { admissionOf } from "../../targets/vap";

const SERVER_DEFAULTS: Readonly<Record<string, string>> = { matchPolicy: "Equivalent", scope: "*" };

/** Describes the difference, if the cluster's policy or all of its bindings differ from what `build` writes. */
export function driftOf(
  instance: PolicyInstance,
  policy: JsonObject,
  bindings: readonly JsonObject[],
): string | undefined {
  const built = admissionOf(instance);
  const differs = (what: string): string =>
    `its ${what} in the cluster differs from what this configuration builds; build, and apply generated/vap`;
  if ("obstacle" in built || !areEquivalent(policy, built.policy, ["spec"]))
    return differs("ValidatingAdmissionPolicy");
  const isBound = bindings.some((binding) => areEquivalent(binding, built.binding, ["spec", "matchResources"]));
  return isBound ? undefined : differs("binding");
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
