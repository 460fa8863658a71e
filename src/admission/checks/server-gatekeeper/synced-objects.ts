// The objects that a template's Rego finds in `data.inventory`.
import type { RegoSource } from "../../../engines/gatekeeper/given-rego";
import { Cluster } from "../../../kubernetes/cluster";
import { inventoryOf } from "../../../kubernetes/inventory";
import { arrayAt } from "../../../kubernetes/review";
import { withheldPathsOf } from "../../../kubernetes/withheld";
import { type Json, type JsonObject, stringAt } from "../../../support/json";
import type { AdmissionContext, PolicyOfKind } from "../../context";
import { asStored } from "../../existing-policies/inputs";
import { knowsKind } from "../../existing-policies/known-kinds";
import { constraintsOf } from "./constraints";

/** The Rego of a template and its libraries, without lines of comments. */
export function codeOf({ rego, libs }: RegoSource): string {
  return [rego, ...libs].join("\n").replace(/^\s*#.*/gm, "");
}

export function readsInventory(source: RegoSource): boolean {
  return /\bdata\.inventory\b|\bdata\["inventory"\]/.test(codeOf(source));
}

/** The kinds that the Constraints among `policies` look up, and that must therefore be read from a cluster. */
export async function constraintLookups(
  policies: readonly JsonObject[],
  policyOfKind?: PolicyOfKind,
): Promise<string[]> {
  const cluster = new Cluster(policies);
  const lookups = constraintsOf(cluster).map(async ({ kind, template, cel, rego }) => {
    if (cel) return [];
    if (rego) return readsInventory(rego) ? needsOf(template, cluster).flat() : [];
    return (await policyOfKind?.(kind, {}))?.policy.lookups ?? [];
  });
  return [...new Set((await Promise.all(lookups)).flat())];
}

/** Gives the inventory, or why it is not known. */
export function inventoryFor(template: JsonObject | undefined, context: AdmissionContext): JsonObject | string {
  const { after, profile } = context;
  const synced = syncedKindsIn(after);
  const needs = needsOf(template, after);
  if (needs.length === 0) return "it reads the objects that Gatekeeper has synced (give its Config with --cluster)";
  const isSynced = (kind: string): boolean => synced.length === 0 || synced.includes(kind);
  const unsynced = needs.find((alternatives) => !alternatives.some(isSynced));
  if (unsynced)
    return `it reads the ${unsynced.join(" or ")} objects, and no Config or SyncSet that was given syncs them`;
  const unknown = needs.find((alternatives) => !alternatives.some((kind) => knowsKind(kind, context)));
  if (unknown) return whyNotGiven(unknown.join(" or "));
  const objects = [...new Set([...needs.flat().filter(isSynced), ...synced])].flatMap((kind) => after.list(kind));
  if (objects.some((object) => withheldPathsOf(object).length > 0))
    return "it reads values that the snapshot withholds";
  return inventoryOf(objects.map((object) => asStored(object, after, profile).value as JsonObject));
}

export function whyNotGiven(kind: string): string {
  return `it reads the cluster's ${kind} objects, which were not given (add them with --cluster)`;
}

function kindIn(group: Json | undefined, kind: Json | undefined): string {
  return [stringAt(group), stringAt(kind)].filter(Boolean).join("/");
}

/** The template says which kinds it needs, or else Gatekeeper's settings do. */
function needsOf(template: JsonObject | undefined, cluster: Cluster): string[][] {
  return requiredKindsOf(template) ?? syncedKindsIn(cluster).map((kind) => [kind]);
}

function syncedKindsIn(cluster: Cluster): string[] {
  return [
    ...cluster.list("config.gatekeeper.sh/Config").flatMap(({ spec }) => arrayAt(spec, "sync", "syncOnly")),
    ...cluster.list("syncset.gatekeeper.sh/SyncSet").flatMap(({ spec }) => arrayAt(spec, "gvks")),
  ].map((entry) => kindIn(stringAt(entry, "group"), stringAt(entry, "kind")));
}

/** The template needs one kind of each list. gatekeeper-library puts the annotation's JSON in further quotes. */
function requiredKindsOf(template: JsonObject | undefined): string[][] | undefined {
  const text = stringAt(template, "metadata", "annotations", "metadata.gatekeeper.sh/requires-sync-data");
  try {
    const needs = arrayAt(JSON.parse(text?.trim().replace(/^"(.*)"$/s, "$1") ?? "") as Json).map((alternatives) =>
      arrayAt(alternatives).flatMap((one) =>
        arrayAt(one, "groups").flatMap((group) => arrayAt(one, "kinds").map((kind) => kindIn(group, kind))),
      ),
    );
    return needs.length > 0 ? needs : undefined;
  } catch {
    return undefined;
  }
}
