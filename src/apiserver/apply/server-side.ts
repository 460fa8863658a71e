// The merge of a server-side apply: it adds the manifest, removes what the applier no longer wants and nobody else
// owns, and refuses to change what another manager owns.
import { isDeepStrictEqual } from "node:util";
import { objectAt } from "../../kubernetes/review";
import { groupBy } from "../../support/grouping";
import { isJsonObject, type Json, type JsonObject, type JsonPath } from "../../support/json";
import { type FieldSet, fieldsOf, type Manager, owns, partsOf, withParts } from "./field-sets";
import type { Structure } from "./structure";
import { structuredMerge } from "./structured-merge";

export interface Ownership {
  /** What the applier owned before. */
  readonly own: FieldSet;
  readonly others: readonly Manager[];
  /** A manifest whose fields the applier may take over, where nobody has changed them since. */
  readonly inherited?: JsonObject;
}

export interface Conflict {
  readonly manager: Manager;
  /** In the merged object. */
  readonly path: JsonPath;
  /** The path as the server prints it. */
  readonly field: string;
}

export function serverSideApply(
  live: JsonObject,
  manifest: JsonObject,
  { own, others, inherited }: Ownership,
  structure: Structure,
): { readonly object: JsonObject; readonly conflicts: readonly Conflict[] } {
  const owners = [fieldsOf(manifest, structure), ...others.map(({ fields }) => fields)];
  const left = pruned(structuredMerge(live, manifest, structure), structure, own, owners);
  const object = isJsonObject(left) ? left : manifest;
  const conflicts = others.flatMap((manager) =>
    changesIn(manager.fields, [object, live, inherited], structure).map((change) => ({ ...change, manager })),
  );
  return { object, conflicts };
}

/** What loses all its parts becomes null. */
function pruned(value: Json, structure: Structure, last: FieldSet, owners: readonly FieldSet[]): Json {
  const parts = partsOf(value, structure);
  if (parts.length === 0) return value;
  const kept = parts
    .filter((part) => !owns(last, part) || owners.some((set) => owns(set, part)))
    .map((part) => {
      const inLast = objectAt(last, part.element);
      const inOwners = owners.map((set) => objectAt(set, part.element) ?? {});
      return inLast ? { ...part, value: pruned(part.value, part.structure, inLast, inOwners) } : part;
    });
  return kept.length > 0 ? withParts(value, kept) : null;
}

function changesIn(
  set: FieldSet,
  [now, ...earlier]: readonly [now: Json, live: Json | undefined, inherited: Json | undefined],
  structure: Structure,
): Omit<Conflict, "manager">[] {
  const [parts, live, inherited] = [now, ...earlier].map((one) =>
    groupBy(partsOf(one, structure), (part) => part.element),
  );
  return partsOf(now, structure).flatMap(({ element, step, value, structure: inner }) => {
    const owned = objectAt(set, element);
    if (!owned) return [];
    // Items that share a key are owned together, and one item in their place is a change.
    if ((live?.get(element)?.length ?? 0) > (parts?.get(element)?.length ?? 0))
      return [{ path: [step], field: elementText(element) }];
    const [was, applied] = [live, inherited].map((all) => all?.get(element)?.at(-1)?.value);
    // A manager that owns parts of it knows more about its structure than we do.
    const isLeaf =
      Object.keys(owned).every((key) => key === ".") && [value, was].every((one) => partsOf(one, inner).length === 0);
    const isChanged =
      isLeaf && !isDeepStrictEqual(was, value) && (was === undefined || !isDeepStrictEqual(was, applied));
    const below = isChanged ? [{ path: [], field: "" }] : changesIn(owned, [value, was, applied], inner);
    return below.map(({ path, field }) => ({ path: [step, ...path], field: elementText(element) + field }));
  });
}

/** Such as `.spec` or `[containerPort=80,protocol="TCP"]`. */
export function elementText(element: string): string {
  const text = element.slice(2);
  if (!element.startsWith("k:")) return element.startsWith("f:") ? `.${text}` : `[=${text}]`;
  const keys = Object.entries(JSON.parse(text) as JsonObject).map(([key, value]) => `${key}=${JSON.stringify(value)}`);
  return `[${keys.join(",")}]`;
}
