// Builds the value that Gatekeeper passes to a template as `input.review`.
import { type Json, type JsonObject, stringAt, valueAt } from "../../support/json";
import { groupAndKind } from "../../kubernetes/kinds";
import { groupOf, objectAt, reviewOf, nonEmptyStringAt } from "../../kubernetes/review";

/** Go serializes these fields even when they are empty. */
const BLANK: JsonObject = {
  uid: "",
  kind: { group: "", version: "", kind: "" },
  resource: { group: "", version: "", resource: "" },
  operation: "",
  userInfo: {},
  object: null,
  oldObject: null,
  options: null,
};

/** Go has only strings in these fields, and does not tell an empty one from a missing one. */
const STRING_FIELDS: readonly string[] = ["name", "namespace", "operation", "subResource"];

/** The request of an AdmissionReview, and undefined for any other document. */
export function requestIn(document: JsonObject): JsonObject | undefined {
  const isReview = document.kind === "AdmissionReview" && typeOf(document).group === "admission.k8s.io";
  return isReview ? objectAt(document, "request") : undefined;
}

/** An AdmissionReview gives one review. A plain object gives two: the webhook's for a CREATE, then the audit's. */
export function reviewsOf(document: JsonObject): JsonObject[] {
  const request = requestIn(document);
  if (request !== undefined) {
    const object = valueAt(request, request.operation === "DELETE" ? "oldObject" : "object") ?? null;
    const given = Object.entries(request).filter(([key, value]) =>
      STRING_FIELDS.includes(key) ? typeof value === "string" && value !== "" : value !== null,
    );
    return [{ ...BLANK, ...Object.fromEntries(given), object }];
  }
  const [name, namespace] = ["name", "namespace"].map((key) => nonEmptyStringAt(document, "metadata", key));
  const audit = {
    ...BLANK,
    kind: typeOf(document),
    ...(name !== undefined && { name }),
    ...(namespace !== undefined && { namespace }),
    object: document,
  };
  return [{ ...audit, operation: "CREATE" }, audit];
}

/** The review as the API server sends it to the webhook. Templates skip their type guard for such a review. */
export function fromApiServer(review: JsonObject): JsonObject {
  const { kind: key = "", operation = "CREATE" } =
    reviewOf({ apiVersion: "admission.k8s.io/v1", kind: "AdmissionReview", request: review }) ?? {};
  const kind = { ...typeOf(review.object), ...groupAndKind(key) };
  return { ...review, kind, requestKind: kind, operation };
}

export function typeOf(object: Json | undefined): { group: string; version: string; kind: string } {
  const apiVersion = stringAt(object, "apiVersion") ?? "";
  const version = apiVersion.slice(apiVersion.lastIndexOf("/") + 1);
  return { group: groupOf(apiVersion), version, kind: stringAt(object, "kind") ?? "" };
}
