// The manifest that an object was last applied from, where nothing records it.
import { isDeepStrictEqual } from "node:util";
import { kindOf } from "../../kubernetes/inventory";
import { objectAt } from "../../kubernetes/review";
import { isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { at, filling } from "../defaults/edits";
import { type FieldSet, type Part, partsOf, withParts } from "./field-sets";
import type { ObjectType } from "./object-type";
import type { Structure } from "./structure";

/** The fields that the cluster fills in, as patterns of their dotted paths. */
const ASSIGNED = /^(status|metadata\.(?!labels|annotations)\w+$)/;
const ASSIGNED_ANNOTATION =
  /^metadata\.annotations\.((deployment|kubectl|pv|volume|volume\.beta)\.kubernetes\.io\/|kubernetes\.io\/service-account\.uid$)/;
const ASSIGNED_BY_KIND: ReadonlyMap<string, RegExp> = new Map([
  ["PersistentVolume", /^spec\.claimRef$/],
  ["PersistentVolumeClaim", /^spec\.(volumeName|storageClassName|dataSource|dataSourceRef)$/],
  ["Pod", /^spec\./],
  ["Service", /^spec\.(clusterIPs?|ipFamilies|ipFamilyPolicy|healthCheckNodePort|ports\.\d+\.nodePort)$/],
  ["ServiceAccount", /^secrets$/],
  ["batch/Job", /^spec\.(selector|template\.metadata(\.labels(\.\S*(controller-uid|job-name))?)?)$/],
  ["rbac.authorization.k8s.io/ClusterRole", /^rules$/],
]);

/**
 * All of `live` but the server's defaults and what the cluster assigns. If `owned` is given, nothing outside it counts.
 * What the new manifest has is never left out, because applying that leads to the same object either way.
 */
export function presumedManifest(
  live: JsonObject,
  manifest: JsonObject,
  type: ObjectType,
  owned?: FieldSet,
): JsonObject {
  const patterns = [ASSIGNED, ASSIGNED_BY_KIND.get(kindOf(live)), ASSIGNED_ANNOTATION];
  const isAssigned = (path: JsonPath): boolean =>
    patterns.some((pattern) => pattern?.test(path.join("."))) || (path.join() === "data" && "stringData" in manifest);
  // Some defaults are set only together with others, as they would be for the manifest.
  const isDefault = (path: JsonPath): boolean =>
    [manifest, withoutPart(live, path)].some(
      (rest) =>
        isJsonObject(rest) && isDeepStrictEqual(valueAt(type.withDefaults(rest), ...path), valueAt(live, ...path)),
    );
  function presumed(value: Json, written: Json, structure: Structure, set: FieldSet | undefined, path: JsonPath): Json {
    const [parts, writtenParts] = [partsOf(value, structure), partsOf(written, structure)];
    const kept = parts.flatMap((part): Part[] => {
      const [below, inner] = [[...path, part.step], objectAt(set, part.element)];
      const namesake = writtenParts.find(({ element }) => element === part.element);
      if (namesake)
        return [{ ...part, value: presumed(part.value, namesake.value, part.structure, set && (inner ?? {}), below) }];
      return (set && !inner) || isAssigned(below) || (part.isDeclared && isDefault(below)) ? [] : [part];
    });
    return parts.length === 0 ? value : withParts(value, kept);
  }
  const withMaps = at("metadata", filling({ labels: {}, annotations: {} }));
  return objectAt(presumed(live, withMaps(manifest), type.structure, owned, [])) ?? {};
}

function withoutPart(value: Json, [step, ...rest]: JsonPath): Json {
  if (typeof value !== "object" || value === null) return value;
  const parts = Object.entries<Json>(value).flatMap(([key, part]) => {
    if (key !== String(step)) return [[key, part] as const];
    return rest.length === 0 ? [] : [[key, withoutPart(part, rest)] as const];
  });
  return Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}
