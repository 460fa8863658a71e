import type { Diagnostic } from "../../model/diagnostic";
import { optimize } from "../../compiler/optimize";
import { managedByLabel, managerOf } from "../../model/ownership";
import type { CompiledPolicy, PolicyInstance } from "../../model/policy";
import { UserError } from "../../support/errors";
import { compareCodePoints, type JsonObject, stringAt } from "../../support/json";
import { builtInKind, groupAndKind } from "../../kubernetes/kinds";
import { SYNC_WAVES } from "./order";

/**
 * The configured version of each kind, by its key in `Kinds`. One version is enough, because the API server converts
 * every object to the watched version. A built-in kind defaults to the version of the SDK's type.
 */
export type Versions = Readonly<Record<string, string>>;

/** An instance's parameters may leave its policy with fewer lookups. */
export function specialized({ policy, params }: PolicyInstance): CompiledPolicy {
  return optimize(policy, params);
}

/** Tells Gatekeeper's tools what a template needs in its inventory: one list of alternatives for each kind. */
export function syncAnnotations(policies: readonly CompiledPolicy[], versions: Versions = {}): JsonObject {
  const needs = syncedKinds(policies, versions).map(({ group, version, kind }) => [
    { groups: [group], versions: [version], kinds: [kind] },
  ]);
  return needs.length === 0 ? {} : { "metadata.gatekeeper.sh/requires-sync-data": JSON.stringify(needs) };
}

/** Makes Gatekeeper copy into its inventory what the policies look up. It is named after the project of `instances`. */
export function syncSet(
  policies: readonly CompiledPolicy[],
  versions: Versions = {},
  instances: readonly PolicyInstance[] = [],
): JsonObject | undefined {
  const gvks = syncedKinds(policies, versions);
  if (gvks.length === 0) return undefined;
  const metadata = { name: managerOf(instances), labels: managedByLabel(instances), annotations: SYNC_WAVES.syncSet };
  return { apiVersion: "syncset.gatekeeper.sh/v1alpha1", kind: "SyncSet", metadata, spec: { gvks } };
}

/** Gatekeeper syncs by version. A custom kind has one only if it is configured or `gatewright types` declared it. */
export function syncWarnings(policies: readonly CompiledPolicy[], versions: Versions = {}): Diagnostic[] {
  return policies.flatMap(({ id, lookups, span }) =>
    lookups
      .filter((key) => versionOf(key, policies, versions) === undefined)
      .map((key) => ({
        severity: "warning",
        code: "lookup-not-synced",
        message: `${id} looks up ${key}, which the generated SyncSet does not cover`,
        span,
        cause: "Gatekeeper syncs a kind by its version. Until it does, the policy finds no such object there.",
        help: `give the version in gatewright.yaml, such as gatekeeper: { versions: { ${key}: v1 } }`,
      })),
  );
}

function versionOf(key: string, policies: readonly CompiledPolicy[], versions: Versions): string | undefined {
  const [declared] = policies.flatMap(({ customKinds }) => customKinds?.get(key)?.version ?? []);
  const version = stringAt(versions, key) ?? builtInKind(key)?.version ?? declared;
  if (version === undefined || /^[a-z][a-z0-9-]*$/.test(version)) return version;
  throw new UserError(`gatekeeper.versions gives "${version}" for ${key}; write the version alone, such as v1`);
}

function syncedKinds(
  policies: readonly CompiledPolicy[],
  versions: Versions,
): { group: string; version: string; kind: string }[] {
  return [...new Set(policies.flatMap(({ lookups }) => lookups))].sort(compareCodePoints).flatMap((key) => {
    const version = versionOf(key, policies, versions);
    return version === undefined ? [] : [{ ...groupAndKind(key), version }];
  });
}
