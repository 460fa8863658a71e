// The API server fills in a request's namespace and Namespace labels before Gatekeeper sees it. `match` is
// evaluated on the completed request, while the Rego gets the object as written, as in every other engine.
import { type JsonObject, stringAt } from "../../support/json";
import { builtInKind } from "../../kubernetes/kinds";
import { objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import { typeOf } from "./reviews";

export interface CompletedRequest {
  readonly review: JsonObject;
  /** Contains only the request's Namespace, and is empty if that is unknown. */
  readonly inventory: JsonObject;
}

/** Returns undefined for what no API server would send: a List, or a request whose object does not give its type. */
export function completedRequestOf(review: JsonObject, inventory: JsonObject): CompletedRequest | undefined {
  const object = objectAt(review, "object");
  const { group, kind } = typeOf(object);
  if (object === undefined || !hasOwnType(object, review) || kind === "List") return undefined;

  const isNamespaced = builtInKind(group ? `${group}/${kind}` : kind)?.namespaced;
  const declared = nonEmptyStringAt(object, "metadata", "namespace") ?? nonEmptyStringAt(review, "namespace");
  const namespace = isNamespaced === false ? "" : (declared ?? (isNamespaced ? "default" : ""));
  const type = { apiVersion: group ? `${group}/v1` : "v1", kind };
  const completed = (one: JsonObject | undefined): JsonObject | null =>
    one ? withNameLabel({ ...one, ...type, metadata: { ...objectAt(one, "metadata"), namespace } }) : null;

  const stored = objectAt(inventory, "cluster", "v1", "Namespace", namespace);
  return {
    review: { namespace, object: completed(object), oldObject: completed(objectAt(review, "oldObject")) },
    inventory: stored ? { cluster: { v1: { Namespace: { [namespace]: withNameLabel(stored) } } } } : {},
  };
}

/** gator accepts an object of the core group without its apiVersion. */
function hasOwnType({ apiVersion, kind }: JsonObject, review: JsonObject): boolean {
  if (typeof kind !== "string" || !/^\w+$/.test(kind)) return false;
  if (apiVersion === undefined) return nonEmptyStringAt(review, "kind", "group") === undefined;
  return typeof apiVersion === "string" && !apiVersion.startsWith("/");
}

function withNameLabel(object: JsonObject): JsonObject {
  if (object.kind !== "Namespace") return object;
  const metadata = objectAt(object, "metadata");
  const labels = { ...objectAt(metadata, "labels"), "kubernetes.io/metadata.name": stringAt(metadata, "name") ?? "" };
  return { ...object, metadata: { ...metadata, labels } };
}
