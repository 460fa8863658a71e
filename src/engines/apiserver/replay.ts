// Sends a manifest or an AdmissionReview to a real server as a dry-run request.
import type { ApiClient, Response } from "../../toolchain/test-server";
import { isJsonObject, type JsonObject, stringAt, valueAt } from "../../support/json";
import { objectAt, type Review, nonEmptyStringAt } from "../../kubernetes/review";
import { SCALE_KIND } from "../../kubernetes/vital-requests";
import { LeftOut, requestOf, type UserInfo } from "./requests";

export interface Exchange {
  readonly response: Response;
  /** Builds the AdmissionReview that the policies saw, given the object that the server returned. */
  reviewWith(object: JsonObject): JsonObject;
}

/** Sends the request so that only the installed policies with these names evaluate it. */
export type Send = (policies: readonly string[]) => Promise<Exchange>;

const METHODS: Readonly<Record<string, string>> = { CREATE: "POST", UPDATE: "PUT", DELETE: "DELETE" };
/** Storing one of these would reconfigure the server, and could make it call the addresses in the object. */
const NEVER_STORED = /^(admissionregistration|apiregistration|apiextensions|flowcontrol\.apiserver)\.k8s\.io\//;

/** Whether the replay stores an object temporarily, in which case no other request may run at the same time. */
export function needsStoredObject({ operation, kind }: Review): boolean {
  return operation !== "CREATE" || kind === SCALE_KIND;
}

export function refusal({ status, body }: Response, what = "it"): LeftOut {
  return new LeftOut(`the server refuses ${what} before any policy runs (status ${status})`, stringAt(body, "message"));
}

/** Runs `work` while the server stores whatever the request needs, such as the old object of an update. */
export async function replay<T>(server: ApiClient, review: Review, work: (send: Send) => Promise<T>): Promise<T> {
  const { object, old, subResource, userInfo } = requestOf(review);
  const toStore = review.kind === SCALE_KIND ? deploymentFor(old ?? object) : (old ?? object);
  const collection = await server.collectionPath(review.kind === SCALE_KIND ? toStore : object);
  if (collection === undefined) throw new LeftOut("the server does not serve its kind in that version");
  const path = `${collection}/${encodeURIComponent(stringAt(object, "metadata", "name") ?? "")}`;
  const sendTo = (target: string, write: WriteRequest): Promise<T> => work(sender(server, userInfo, target, write));

  if (!needsStoredObject(review)) {
    // Like `kubectl apply`, update an object that already exists, such as the Namespace of other documents.
    const existing = await storedAt(server, path);
    return existing
      ? sendTo(path, { operation: "UPDATE", object, oldObject: existing })
      : sendTo(collection, { operation: "CREATE", object });
  }

  if (NEVER_STORED.test(review.kind)) throw new LeftOut("its old object would reconfigure the server");
  const exists = review.kind === "Namespace" && (await storedAt(server, path)) !== undefined;
  try {
    await store(server, toStore, exists ? ["PUT", path] : ["POST", collection], path);
    if (nonEmptyStringAt(review.oldSubject, "metadata", "deletionTimestamp")) await server.request("DELETE", path);
    const target = subResource === undefined ? path : `${path}/${subResource}`;
    const oldObject = await storedAt(server, target);
    if (!oldObject) throw new LeftOut("the server does not keep its old object, or has no such subresource");
    const isDelete = review.operation === "DELETE";
    return await sendTo(
      target,
      isDelete ? { operation: "DELETE", oldObject } : { operation: "UPDATE", object, oldObject, subResource },
    );
  } finally {
    // The test server runs no controllers, so a deleted Namespace would stay in Terminating forever.
    if (review.kind !== "Namespace") await remove(server, path);
  }
}

interface WriteRequest {
  readonly operation: string;
  readonly object?: JsonObject;
  readonly oldObject?: JsonObject;
  readonly subResource?: string;
}

function sender(server: ApiClient, { username, groups: ownGroups }: UserInfo, path: string, write: WriteRequest): Send {
  const { operation, object, oldObject = null, subResource = null } = write;
  const resourceVersion = valueAt(oldObject, "metadata", "resourceVersion") ?? null;
  const body = object && withMetadata(object, { resourceVersion });
  if (![username, ...ownGroups].every((name) => /^[!-~]([ -~]*[!-~])?$/.test(name)))
    throw new LeftOut("its user cannot be named in a header");
  return async (policies) => {
    const groups = [...ownGroups, ...policies];
    const query = { dryRun: "All", fieldValidation: "Ignore" };
    return {
      response: await server.request(METHODS[operation] ?? "", path, { body, query, as: username, groups }),
      reviewWith: (result) => ({
        apiVersion: "admission.k8s.io/v1",
        kind: "AdmissionReview",
        request: { operation, subResource, userInfo: { username, groups }, object: object ? result : null, oldObject },
      }),
    };
  };
}

function withMetadata(object: JsonObject, more: JsonObject): JsonObject {
  return { ...object, metadata: { ...objectAt(object, "metadata"), ...more } };
}

/** A Scale cannot be stored by itself, so this makes a Deployment that has it as a subresource. */
function deploymentFor(scale: JsonObject): JsonObject {
  const labels = { app: "scaled" };
  const template = { metadata: { labels }, spec: { containers: [{ name: "main", image: "main:1" }] } };
  const spec = { replicas: valueAt(scale, "spec", "replicas") ?? 0, selector: { matchLabels: labels }, template };
  return { ...scale, apiVersion: "apps/v1", kind: "Deployment", spec };
}

async function storedAt(server: ApiClient, path: string): Promise<JsonObject | undefined> {
  const { status, body } = await server.request("GET", path);
  return status === 200 && isJsonObject(body) && nonEmptyStringAt(body, "metadata", "name") ? body : undefined;
}

/** A Pod cannot be created with ephemeral containers, so they are added in a second request. */
async function store(
  server: ApiClient,
  object: JsonObject,
  [method, target]: [string, string],
  path: string,
): Promise<void> {
  const { ephemeralContainers, ...spec } = objectAt(object, "spec") ?? {};
  const isInTwoSteps = object.kind === "Pod" && ephemeralContainers !== undefined;
  let response = await server.request(method, target, { body: isInTwoSteps ? { ...object, spec } : object });
  if (isInTwoSteps && response.status < 300)
    response = await server.request("PUT", `${path}/ephemeralcontainers`, { body: object });
  if (response.status >= 300) throw refusal(response, "its old object");
}

async function remove(server: ApiClient, path: string): Promise<void> {
  await server.request("DELETE", path, { query: { gracePeriodSeconds: "0", propagationPolicy: "Background" } });
  const body = { metadata: { finalizers: null } };
  await server.request("PATCH", path, { body, contentType: "application/merge-patch+json" });
}
