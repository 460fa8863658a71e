// Creates objects on an API server, for real or as a dry run.
import { parse } from "yaml";
import {
  isJsonArray,
  isJsonObject,
  type Json,
  type JsonObject,
  type JsonPath,
  stringAt,
  valueAt,
} from "../../support/json";
import type { Connection, Identity, RequestOptions, Response } from "./connection";
import { waitFor } from "./wait";

export interface CreateOptions extends Identity {
  /** Where an object that names no namespace goes. Default: `default`. */
  readonly namespace?: string;
}

/** One of the field errors that a refusal lists. */
export interface Cause {
  readonly field: string;
  /** Such as FieldValueRequired. */
  readonly reason: string;
  readonly message: string;
}

export interface AdmissionResult {
  readonly accepted: boolean;
  /** The HTTP status. It is 404 for a kind that is not served. */
  readonly status: number;
  /** Why the object was refused. Empty if it was not. */
  readonly message: string;
  readonly causes: readonly Cause[];
  readonly warnings: readonly string[];
  /** An accepted object as the server would store it. */
  readonly object: JsonObject | undefined;
}

interface Resource {
  readonly plural: string;
  readonly namespaced: boolean;
}

export class ApiClient {
  /** By API version, then by kind. */
  private readonly discovered = new Map<string, ReadonlyMap<string, Resource>>();

  constructor(private readonly connection: Pick<Connection, "request">) {}

  request(method: string, path: string, options?: RequestOptions): Promise<Response> {
    return this.connection.request(method, path, options);
  }

  /** Returns the object as stored, and throws if it is refused. A CRD's kind is served by then. */
  async create(object: JsonObject, options: CreateOptions = {}): Promise<JsonObject> {
    const { object: stored, message } = await this.submit(object, options, {});
    if (stored === undefined) throw new Error(`the API server refused to create an object: ${message}`);
    if (stored.kind === "CustomResourceDefinition") await this.waitUntilServed(stored);
    return stored;
  }

  /** A create request that stores nothing. A YAML string is sent as written, so the server sees any duplicate key. */
  dryRun(object: JsonObject | string, options: CreateOptions = {}): Promise<AdmissionResult> {
    return this.submit(object, options, { dryRun: "All" });
  }

  /** A request that would replace the stored object, and stores nothing. */
  async dryRunUpdate(object: JsonObject, { namespace, ...identity }: CreateOptions = {}): Promise<AdmissionResult> {
    const collection = await this.collectionPath(object, namespace);
    if (collection === undefined) return notServed(object);
    const path = `${collection}/${encodeURIComponent(stringAt(object, "metadata", "name") ?? "")}`;
    const options = { ...identity, body: object, query: { dryRun: "All", fieldValidation: "Strict" } };
    return admissionResultOf(await this.request("PUT", path, options));
  }

  /** The path that objects like this one are posted to, or undefined if its kind is not served. */
  async collectionPath(object: Json, defaultNamespace = "default"): Promise<string | undefined> {
    const apiVersion = stringAt(object, "apiVersion") ?? "";
    const resource = await this.discover(apiVersion, stringAt(object, "kind") ?? "");
    if (resource === undefined) return undefined;
    const written = stringAt(object, "metadata", "namespace") ?? "";
    const namespace = encodeURIComponent(written === "" ? defaultNamespace : written);
    return `${groupVersionPath(apiVersion)}${resource.namespaced ? `/namespaces/${namespace}` : ""}/${resource.plural}`;
  }

  private async submit(
    body: JsonObject | string,
    { namespace, ...identity }: CreateOptions,
    query: Readonly<Record<string, string>>,
  ): Promise<AdmissionResult> {
    const object = typeof body === "string" ? (parse(body, { uniqueKeys: false, logLevel: "error" }) as Json) : body;
    const path = await this.collectionPath(object, namespace);
    if (path === undefined) return notServed(object);
    const contentType = typeof body === "string" ? "application/yaml" : "application/json";
    const options = { ...identity, body, contentType, query: { ...query, fieldValidation: "Strict" } };
    return admissionResultOf(await this.request("POST", path, options));
  }

  /** An unknown kind is looked up again each time, because a CRD may have added it since. */
  private async discover(apiVersion: string, kind: string): Promise<Resource | undefined> {
    const known = this.discovered.get(apiVersion)?.get(kind);
    if (known !== undefined) return known;
    const { body } = await this.request("GET", groupVersionPath(apiVersion));
    const resources = new Map<string, Resource>();
    for (const entry of stringAt(body, "groupVersion") === apiVersion ? listAt(body, "resources") : []) {
      const plural = stringAt(entry, "name") ?? "";
      const resource = { plural, namespaced: valueAt(entry, "namespaced") === true };
      const isSubresource = plural.includes("/");
      if (!isSubresource) resources.set(stringAt(entry, "kind") ?? "", resource);
    }
    this.discovered.set(apiVersion, resources);
    return resources.get(kind);
  }

  private async waitUntilServed(definition: JsonObject): Promise<void> {
    const group = stringAt(definition, "spec", "group") ?? "";
    const kind = stringAt(definition, "spec", "names", "kind") ?? "";
    for (const version of listAt(definition, "spec", "versions")) {
      if (valueAt(version, "served") !== true) continue;
      const apiVersion = `${group}/${stringAt(version, "name") ?? ""}`;
      await waitFor(`${kind} of ${apiVersion}`, async () => (await this.discover(apiVersion, kind)) !== undefined);
    }
  }
}

function groupVersionPath(apiVersion: string): string {
  const parts = apiVersion.split("/").map(encodeURIComponent);
  return `/${parts.length === 1 ? "api" : "apis"}/${parts.join("/")}`;
}

function listAt(root: Json, ...path: JsonPath): readonly Json[] {
  const value = valueAt(root, ...path);
  return isJsonArray(value) ? value : [];
}

function notServed(object: Json): AdmissionResult {
  const quoted = (key: string): string => JSON.stringify(valueAt(object, key) ?? "");
  const body = `the kind ${quoted("kind")} is not served in the version ${quoted("apiVersion")}`;
  return admissionResultOf({ status: 404, body, warnings: [] });
}

function admissionResultOf({ status, body, warnings }: Response): AdmissionResult {
  if (status >= 200 && status < 300 && isJsonObject(body)) {
    return { accepted: true, status, message: "", causes: [], warnings, object: body };
  }
  const message = typeof body === "string" ? body.trim() : (stringAt(body, "message") ?? JSON.stringify(body));
  const causes = listAt(body, "details", "causes").map((cause) => ({
    field: stringAt(cause, "field") ?? "",
    reason: stringAt(cause, "reason") ?? "",
    message: stringAt(cause, "message") ?? "",
  }));
  return { accepted: false, status, message, causes, warnings, object: undefined };
}
