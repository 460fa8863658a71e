// A server's OpenAPI v3 documents, reduced to the structure of the kinds that it serves.
import type { Field, Snapshot, Struct } from "../../src/apiserver/openapi/model";
import type { ApiClient } from "../../src/toolchain/test-server";
import { compareCodePoints, type Json } from "../../src/support/json";

export type Api = Pick<Snapshot, "served" | "structs">;

interface Schema {
  readonly $ref?: string;
  readonly allOf?: readonly Schema[];
  readonly type?: string;
  readonly format?: string;
  readonly enum?: readonly string[];
  readonly default?: Json;
  readonly items?: Schema;
  readonly additionalProperties?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly "x-kubernetes-group-version-kind"?: readonly { group: string; version: string; kind: string }[];
}

/** The Go types that decode themselves, as src/apiserver/openapi names them. */
const SELF_DECODING: Readonly<Record<string, string>> = {
  "api.resource.Quantity": "quantity",
  "apiextensions.v1.JSON": "any",
  "apiextensions.v1.JSONSchemaPropsOrArray": "schemaOrSchemas",
  "apiextensions.v1.JSONSchemaPropsOrBool": "schemaOrBoolean",
  "apiextensions.v1.JSONSchemaPropsOrStringArray": "schemaOrStrings",
  "meta.v1.FieldsV1": "any",
  "meta.v1.MicroTime": "microTime",
  "meta.v1.Time": "time",
  "pkg.runtime.RawExtension": "any",
  "util.intstr.IntOrString": "intOrString",
};

export async function readOpenApi(server: ApiClient): Promise<Api> {
  const get = async <T>(path: string): Promise<T> => {
    const { status, body } = await server.request("GET", path);
    if (status !== 200) throw new Error(`GET ${path} gave ${status}`);
    return body as T;
  };
  const { groups } = await get<{ groups: { versions: { groupVersion: string }[] }[] }>("/apis");
  const apiVersions = ["v1", ...groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion))];

  const schemas = new Map<string, Schema>();
  const served: [string, Record<string, string>][] = [];
  for (const apiVersion of apiVersions) {
    const path = `${apiVersion === "v1" ? "/api" : "/apis"}/${apiVersion}`;
    const { components } = await get<{ components: { schemas: Record<string, Schema> } }>(`/openapi/v3${path}`);
    for (const [name, schema] of Object.entries(components.schemas)) schemas.set(shortName(name), schema);
    const { resources } = await get<{ resources: { name: string; kind: string }[] }>(path);
    const kinds = resources.filter(({ name }) => !name.includes("/")).map(({ kind }) => kind);
    served.push([apiVersion, sorted(kinds.map((kind) => [kind, typeOfKind(schemas, apiVersion, kind)]))]);
  }
  const roots = served.flatMap(([, kinds]) => Object.values(kinds));
  return { served: sorted(served), structs: reachableStructs(roots, schemas) };
}

/** "io.k8s.api.core.v1.Pod" is "core.v1.Pod". */
function shortName(name: string): string {
  return name.split(".").slice(-3).join(".");
}

function sorted<T>(entries: readonly (readonly [string, T])[]): Record<string, T> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => compareCodePoints(a, b)));
}

function typeOfKind(schemas: ReadonlyMap<string, Schema>, apiVersion: string, kind: string): string {
  for (const [name, schema] of schemas) {
    const names = schema["x-kubernetes-group-version-kind"] ?? [];
    if (names.some((one) => one.kind === kind && `${one.group}/${one.version}`.replace(/^\//, "") === apiVersion))
      return name;
  }
  throw new Error(`OpenAPI does not describe ${apiVersion} ${kind}`);
}

function reachableStructs(roots: readonly string[], schemas: ReadonlyMap<string, Schema>): Record<string, Struct> {
  const structs: [string, Struct][] = [];
  const types = new Set(roots);
  for (const type of types) {
    const schema = schemas.get(type);
    if (!schema) continue;
    const fields = Object.entries(schema.properties ?? {}).map(([key, property]): [string, Field] => [
      key,
      { ...fieldOf(property), ...(schema.required?.includes(key) && { required: true }) },
    ]);
    structs.push([type, sorted(fields)]);
    for (const [, field] of fields) types.add(field.type);
  }
  return sorted(structs);
}

function fieldOf(schema: Schema): Field {
  const element = schema.items ?? schema.additionalProperties;
  if (element) {
    const { type, layers = [], enum: values } = fieldOf(element);
    return { type, layers: [schema.items ? "list" : "map", ...layers], ...(values && { enum: values }) };
  }
  return { type: typeOf(schema), enum: schema.enum, default: schema.default };
}

function typeOf(schema: Schema): string {
  const reference = schema.$ref ?? schema.allOf?.[0]?.$ref;
  if (reference !== undefined) return SELF_DECODING[shortName(reference)] ?? shortName(reference);
  const scalar = schema.format === "byte" ? "bytes" : (schema.format ?? schema.type ?? "");
  if (/^(boolean|bytes|double|int32|int64|string)$/.test(scalar)) return scalar;
  throw new Error(`src/apiserver/openapi has no type for ${JSON.stringify(schema)}`);
}
