// Fixtures are creates in one namespace. They cannot show an exemption that was withdrawn but is still in the cluster,
// a binding that leaves out another namespace, or a policy that no longer sees updates.
import { isDeepStrictEqual } from "node:util";
import type { PolicyInstance } from "../../model/policy";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { admissionOf } from "../../targets/vap";

const SERVER_DEFAULTS: Readonly<Record<string, string>> = { matchPolicy: "Equivalent", scope: "*" };

/** Says so if the cluster's policy, or each of its bindings, is not what `build` writes for the instance. */
export function driftOf(
  instance: PolicyInstance,
  policy: JsonObject,
  bindings: readonly JsonObject[],
): string | undefined {
  const built = admissionOf(instance);
  const differs = (what: string): string =>
    `its ${what} in the cluster differs from what this configuration builds; build, and apply generated/vap`;
  if ("obstacle" in built || !areAlike(policy, built.policy, ["spec"])) return differs("ValidatingAdmissionPolicy");
  const isBound = bindings.some((binding) => areAlike(binding, built.binding, ["spec", "matchResources"]));
  return isBound ? undefined : differs("binding");
}

function areAlike(stored: JsonObject, built: JsonObject, path: JsonPath): boolean {
  return isDeepStrictEqual(essenceOf(valueAt(stored, ...path)), essenceOf(valueAt(built, ...path)));
}

/** Without what is empty, or is the server's default. */
function essenceOf(value: Json | undefined): unknown {
  if (isJsonArray(value)) return value.length > 0 ? value.map(essenceOf) : undefined;
  if (!isJsonObject(value)) return value ?? undefined;
  const entries = Object.entries(value)
    .map(([key, field]) => [key, essenceOf(field)] as const)
    .filter(([key, field]) => field !== undefined && field !== SERVER_DEFAULTS[key]);
  return entries.length > 0 ? new Map(entries) : undefined;
}
