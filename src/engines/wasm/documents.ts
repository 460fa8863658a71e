// Validates a caller's input. No policy matches a value that is not a Kubernetes object, so it would pass silently.
import { isJsonArray, isJsonObject, type Json, type JsonObject, valueAt } from "../../support/json";
import { objectAt, reviewOf, nonEmptyStringAt } from "../../kubernetes/review";

export function documentOf(value: unknown): JsonObject {
  const document = kubernetesObject(asJson(value), "the document");
  for (const [path, object] of objectsIn(document, "the document")) {
    if (object.kind !== "AdmissionReview") continue;
    const review = reviewOf(object);
    if (review?.request !== objectAt(object, "request") || !review?.kindName) {
      throw new TypeError(`${path} is an AdmissionReview with nothing to check; give one that has request.object`);
    }
  }
  return document;
}

export function clusterObjectsIn(values: unknown): JsonObject[] {
  const list = asJson(values);
  if (!isJsonArray(list)) throw new TypeError("the cluster is not an array; give an array of objects or of Lists");
  return list
    .flatMap((value, index) => objectsIn(value, `cluster[${index}]`))
    .map(([path, object]) => {
      if (nonEmptyStringAt(object, "metadata", "name") !== undefined) return object;
      throw new TypeError(`${path} has no metadata.name; give each object of the cluster its name`);
    });
}

/** Returns the object itself, or the items of a List, each with its path for error messages. */
function objectsIn(value: Json, path: string): [path: string, object: JsonObject][] {
  const object = kubernetesObject(value, path);
  const itemKind = /^(.*)List$/.exec(nonEmptyStringAt(object, "kind") ?? "")?.[1];
  const items = valueAt(object, "items");
  if (itemKind === undefined || !isJsonArray(items)) return [[path, object]];
  // The items of a typed list such as a PodList may omit their kind.
  const typed = (item: JsonObject): JsonObject => ({
    ...item,
    apiVersion: nonEmptyStringAt(item, "apiVersion") ?? object.apiVersion ?? null,
    kind: nonEmptyStringAt(item, "kind") ?? itemKind,
  });
  return items.flatMap((item, index) =>
    objectsIn(itemKind !== "" && isJsonObject(item) ? typed(item) : item, `items[${index}] of ${path}`),
  );
}

function kubernetesObject(value: Json, path: string): JsonObject {
  if (!isJsonObject(value)) throw new TypeError(`${path} is not an object; give one parsed Kubernetes object`);
  const missing = ["apiVersion", "kind"].find((key) => nonEmptyStringAt(value, key) === undefined);
  if (missing !== undefined) throw new TypeError(`${path} has no ${missing}; give a whole Kubernetes object`);
  return value;
}

/** Copies a value as it would be sent to the API server, honouring `toJSON` on client classes and dates. */
function asJson(value: unknown): Json {
  return JSON.parse(JSON.stringify(value ?? null)) as Json;
}
