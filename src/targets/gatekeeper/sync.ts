import type { Diagnostic } from "../../compiler/diagnostic";
import type { CompiledPolicy } from "../../compiler/policy";
import type { JsonObject } from "../../json";
import { BUILT_IN_KINDS, groupAndKind } from "../../kubernetes/kinds";

/** Tells Gatekeeper's tools what a template needs in its inventory: one list of alternatives for each kind. */
export function syncAnnotations(policy: CompiledPolicy): JsonObject {
  const needs = syncedKinds([policy]).map(({ group, version, kind }) => [
    { groups: [group], versions: [version], kinds: [kind] },
  ]);
  return needs.length === 0 ? {} : { "metadata.gatekeeper.sh/requires-sync-data": JSON.stringify(needs) };
}

/** Makes Gatekeeper copy into its inventory what the policies look up. */
export function syncSet(policies: readonly CompiledPolicy[]): JsonObject | undefined {
  const gvks = syncedKinds(policies);
  if (gvks.length === 0) return undefined;
  const apiVersion = "syncset.gatekeeper.sh/v1alpha1";
  return { apiVersion, kind: "SyncSet", metadata: { name: "gatewright" }, spec: { gvks } };
}

/** Gatekeeper syncs by version, and a custom kind's type does not say its version. */
export function syncWarnings(policies: readonly CompiledPolicy[]): Diagnostic[] {
  return policies.flatMap(({ id, lookups, span }) =>
    lookups
      .filter((key) => !Object.hasOwn(BUILT_IN_KINDS, key))
      .map((key) => ({
        severity: "warning",
        code: "lookup-not-synced",
        message: `${id} looks up ${key}, which the generated SyncSet does not cover`,
        span,
        cause: "Gatekeeper syncs a kind by its version, which is known only for built-in kinds.",
        help: "list it in a SyncSet of your own; without one, the policy finds no such object in Gatekeeper",
      })),
  );
}

function syncedKinds(policies: readonly CompiledPolicy[]): { group: string; version: string; kind: string }[] {
  const keys = new Set(policies.flatMap(({ lookups }) => lookups));
  return Object.entries(BUILT_IN_KINDS)
    .filter(([key]) => keys.has(key))
    .map(([key, { version }]) => ({ ...groupAndKind(key), version }));
}
