// Reads a document as an admission request. The `review` module of the generated Rego does the same.
import { isDeepStrictEqual } from "node:util";
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  type JsonPath,
  stringAt,
  valueAt,
} from "../support/json";

export interface Review {
  readonly request: JsonObject;
  readonly operation: string;
  /** A key of `Kinds`. */
  readonly kind: string;
  readonly kindName: string;
  /** The object that is checked. If it names no namespace, it gets the request's. */
  readonly subject: JsonObject;
  /** The path to `subject` in the document. */
  readonly subjectPath: JsonPath;
  readonly oldSubject?: JsonObject;
}

export interface Identity {
  readonly kind: string;
  readonly namespace: string | undefined;
  readonly name: string;
}

/** Treats "" as absent, because Gatekeeper's audit sends empty strings for fields that it does not know. */
export function nonEmptyStringAt(parent: Json | undefined, ...path: JsonPath): string | undefined {
  const text = stringAt(parent, ...path);
  return text === "" ? undefined : text;
}

export function objectAt(parent: Json | undefined, ...path: JsonPath): JsonObject | undefined {
  const value = valueAt(parent, ...path);
  return isJsonObject(value) ? value : undefined;
}

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(apiVersion.lastIndexOf("/"), 0));
}

/** Returns undefined for a request that has no object to check. */
export function reviewOf(document: JsonObject): Review | undefined {
  const isReview =
    document.kind === "AdmissionReview" && stringAt(document, "apiVersion")?.startsWith("admission.k8s.io/");
  const written = isReview ? objectAt(document, "request") : undefined;
  const request = written ?? { object: document };
  const operation = nonEmptyStringAt(request, "operation") ?? "CREATE";
  // A DELETE carries only the object that is being deleted.
  const key = operation === "DELETE" && !objectAt(request, "object") ? "oldObject" : "object";
  const submitted = objectAt(request, key);
  if (!submitted) return undefined;

  const apiVersion = stringAt(submitted, "apiVersion");
  const group = apiVersion === undefined ? nonEmptyStringAt(request, "kind", "group") : groupOf(apiVersion);
  const kindName = nonEmptyStringAt(submitted, "kind") ?? nonEmptyStringAt(request, "kind", "kind") ?? "";
  const joined = group ? `${group}/${kindName}` : kindName;
  const kind = joined.startsWith("/") ? joined.replace(/^\/+/, "") : joined;
  const subject = kind === "Namespace" ? submitted : inNamespace(submitted, nonEmptyStringAt(request, "namespace"));
  return {
    request,
    operation,
    kind,
    kindName,
    subject,
    subjectPath: written ? ["request", key] : [],
    oldSubject: objectAt(request, "oldObject"),
  };
}

function inNamespace(object: JsonObject, namespace: string | undefined): JsonObject {
  if (namespace === undefined) return object;
  const metadata = valueAt(object, "metadata") ?? {};
  const lacksNamespace = isJsonObject(metadata) && valueAt(metadata, "namespace") === undefined;
  return lacksNamespace ? { ...object, metadata: { ...metadata, namespace } } : object;
}

/** The object that a document would leave in the cluster. */
export function submittedObject(document: JsonObject): JsonObject | undefined {
  const review = reviewOf(document);
  return review?.operation === "DELETE" ? undefined : review?.subject;
}

export function identityOf(document: JsonObject, review: Review | undefined = reviewOf(document)): Identity {
  const kind = review?.kindName ?? stringAt(document, "kind") ?? "";
  return {
    kind,
    namespace: nonEmptyStringAt(review?.subject, "metadata", "namespace"),
    name: metadataName(review?.subject),
  };
}

export function metadataName(object: JsonObject | undefined): string {
  return nonEmptyStringAt(object, "metadata", "name") ?? nonEmptyStringAt(object, "metadata", "generateName") ?? "";
}

export function arrayAt(parent: Json | undefined, ...path: JsonPath): readonly Json[] {
  const value = valueAt(parent, ...path);
  return isJsonArray(value) ? value : [];
}

/** The path of each item of the list at `path`. */
export function itemPaths(parent: Json | undefined, ...path: JsonPath): JsonPath[] {
  return arrayAt(parent, ...path).map((_, index) => [...path, index]);
}

export const CHANGED_BY_EVERY_UPDATE: readonly string[] = [
  "finalizers",
  "generation",
  "managedFields",
  "resourceVersion",
];

export function onlyRemovesFinalizers({ operation, request, oldSubject }: Review): boolean {
  if (operation !== "UPDATE" || !oldSubject) return false;
  const versions = [objectAt(request, "object") ?? {}, oldSubject];
  const [now = [], before = []] = versions.map((version) => arrayAt(version, "metadata", "finalizers"));
  const isSubset = (some: readonly Json[], all: readonly Json[]): boolean =>
    some.every((one) => all.some((other) => isDeepStrictEqual(one, other)));
  const [restNow, restBefore] = versions.map((version) => {
    const metadata = objectAt(version, "metadata");
    return (
      metadata && {
        ...version,
        metadata: Object.fromEntries(
          Object.entries(metadata).filter(([key]) => !CHANGED_BY_EVERY_UPDATE.includes(key)),
        ),
      }
    );
  });
  return (
    isSubset(now, before) && !isSubset(before, now) && restNow !== undefined && isDeepStrictEqual(restNow, restBefore)
  );
}

/** For an update that adds ephemeral containers: the Pod without them, with them alone, and with no containers at all. */
export function ephemeralVariants(review: Review): [before: Review, alone: Review, bare: Review] | undefined {
  const { subject, oldSubject } = review;
  const [now = [], before = []] = [subject, oldSubject].map((pod) => arrayAt(pod, "spec", "ephemeralContainers"));
  if (now.length <= before.length) return undefined;
  const changed = (spec: JsonObject): Review => ({
    ...review,
    subject: { ...subject, spec: { ...objectAt(subject, "spec"), ...spec } },
  });
  const only = (ephemeralContainers: readonly Json[]): Review =>
    changed({ initContainers: [], containers: [], ephemeralContainers });
  return [changed({ ephemeralContainers: before }), only(now.slice(before.length)), only([])];
}
