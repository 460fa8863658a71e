// The label and the annotations by which Helm marks the objects of a release.
import { objectAt } from "../../kubernetes/review";
import { isJsonObject, type JsonObject, stringAt } from "../../support/json";
import type { HelmRelease } from "../manifest";

export const RELEASE_NAME = "meta.helm.sh/release-name";
export const RELEASE_NAMESPACE = "meta.helm.sh/release-namespace";

type ReleaseId = Pick<HelmRelease, "name" | "namespace">;

export interface OwnershipMark {
  readonly field: "labels" | "annotations";
  readonly key: string;
  readonly value: string;
}

function marksOf({ name, namespace }: ReleaseId): OwnershipMark[] {
  return [
    { field: "labels", key: "app.kubernetes.io/managed-by", value: "Helm" },
    { field: "annotations", key: RELEASE_NAME, value: name },
    { field: "annotations", key: RELEASE_NAMESPACE, value: namespace },
  ];
}

/** The marks that an object would need in order to belong to the release. */
export function missingMarks(object: JsonObject, release: ReleaseId): OwnershipMark[] {
  return marksOf(release).filter(({ field, key, value }) => stringAt(object, "metadata", field, key) !== value);
}

/** Metadata of the wrong type is left as it is, for validation to report. */
export function withOwnership(document: JsonObject, release: ReleaseId): JsonObject {
  const written = objectAt(document, "metadata");
  if (!written) return document;
  const metadata = marksOf(release).reduce((result, { field, key, value }): JsonObject => {
    const entries = result[field] ?? {};
    if (!isJsonObject(entries)) return result;
    // Helm reads the map as strings, so a null no longer removes its key.
    const strings = Object.entries(entries).map(([name, one]) => [name, one ?? ""] as const);
    return { ...result, [field]: { ...Object.fromEntries(strings), [key]: value } };
  }, written);
  return { ...document, metadata };
}

export function withoutReleaseAnnotations(document: JsonObject): JsonObject {
  const { annotations, ...metadata } = objectAt(document, "metadata") ?? {};
  if (!isJsonObject(annotations)) return document;
  const others = Object.entries(annotations).filter(([key]) => key !== RELEASE_NAME && key !== RELEASE_NAMESPACE);
  return {
    ...document,
    metadata: { ...metadata, ...(others.length > 0 && { annotations: Object.fromEntries(others) }) },
  };
}
