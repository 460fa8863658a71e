// Reduces a server's OpenAPI v3 schemas to the structure of its built-in kinds.
import type { KindsByApiVersion, StockApis } from "../../kubernetes/profiles/apis";
import type { Field, Struct, Structs } from "../../kubernetes/profiles/structs";
import { arrayAt, objectAt } from "../../kubernetes/review";
import { compareCodePoints, type Json, type JsonObject, stringAt, valueAt } from "../../support/json";

export interface Api {
  readonly served: StockApis["served"];
  readonly structs: Structs;
}

type SchemasByName = ReadonlyMap<string, Json>;

/** The Go modules of the built-in types. A CRD's schema has another prefix, and could have the same short name. */
const BUILT_IN_NAME = /^io\.k8s\.(api|apimachinery|apiextensions-apiserver|kube-aggregator)\./;

/** The Go types that decode themselves, as this folder names them. */
const SELF_DECODING: ReadonlyMap<string, string> = new Map([
  ["api.resource.Quantity", "quantity"],
  ["apiextensions.v1.JSON", "any"],
  ["apiextensions.v1.JSONSchemaPropsOrArray", "schemaOrSchemas"],
  ["apiextensions.v1.JSONSchemaPropsOrBool", "schemaOrBoolean"],
  ["apiextensions.v1.JSONSchemaPropsOrStringArray", "schemaOrStrings"],
  ["meta.v1.FieldsV1", "any"],
  ["meta.v1.MicroTime", "microTime"],
  ["meta.v1.Time", "time"],
  ["pkg.runtime.RawExtension", "any"],
  ["util.intstr.IntOrString", "intOrString"],
]);

/**
 * `schemas` is the documents' `components.schemas`, merged. It may come from a file, so nothing about it is assumed: a
 * kind that it does not describe is left out, and a field of an unknown type takes any value.
 */
export function apiOfDocuments(schemas: JsonObject, kinds: KindsByApiVersion): Api {
  const builtIn = Object.entries(schemas).filter(([name]) => BUILT_IN_NAME.test(name));
  const byName: SchemasByName = new Map(builtIn.map(([name, schema]) => [shortName(name), schema]));
  const types = typesOfKinds(byName);
  const served = Object.entries(kinds).map(([apiVersion, names]) => {
    const described = names.flatMap((kind) => {
      const type = types.get(`${apiVersion} ${kind}`);
      return type === undefined ? [] : [[kind, type] as const];
    });
    return [apiVersion, sorted(described)] as const;
  });
  const roots = served.flatMap(([, ofVersion]) => Object.values(ofVersion));
  return { served: sorted(served), structs: reachableStructs(roots, byName) };
}

/** "io.k8s.api.core.v1.Pod" is "core.v1.Pod". */
function shortName(name: string): string {
  return name.split(".").slice(-3).join(".");
}

function sorted<T>(entries: readonly (readonly [string, T])[]): Record<string, T> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => compareCodePoints(a, b)));
}

function stringsAt(schema: Json | undefined, key: string): string[] {
  return arrayAt(schema, key).filter((item) => typeof item === "string");
}

function typesOfKinds(schemas: SchemasByName): Map<string, string> {
  const entries = [...schemas].flatMap(([name, schema]) =>
    arrayAt(schema, "x-kubernetes-group-version-kind").map((one) => {
      const [group, version = "", kind = ""] = ["group", "version", "kind"].map((key) => stringAt(one, key));
      return [`${group ? `${group}/` : ""}${version} ${kind}`, name] as const;
    }),
  );
  return new Map(entries);
}

function reachableStructs(roots: readonly string[], schemas: SchemasByName): Structs {
  const structs: [string, Struct][] = [];
  const types = new Set(roots);
  for (const type of types) {
    const schema = schemas.get(type);
    if (schema === undefined) continue;
    const required = stringsAt(schema, "required");
    const fields = Object.entries(objectAt(schema, "properties") ?? {}).map(([key, property]): [string, Field] => {
      const field = fieldOf(property, schemas);
      const merging = mergingOf(property, field, schemas);
      return [
        key,
        { ...field, ...(required.includes(key) && { required: true }), ...merging, ...patchingOf(property) },
      ];
    });
    structs.push([type, sorted(fields)]);
    for (const [, field] of fields) types.add(field.type);
  }
  return sorted(structs);
}

function fieldOf(schema: Json, schemas: SchemasByName): Field {
  const [items, values] = [objectAt(schema, "items"), objectAt(schema, "additionalProperties")];
  const element = items ?? values;
  if (element) {
    const { type, layers = [], enum: choices } = fieldOf(element, schemas);
    return { type, layers: [items ? "list" : "map", ...layers], ...(choices && { enum: choices }) };
  }
  const [choices, initial] = [stringsAt(schema, "enum"), valueAt(schema, "default")];
  return {
    type: typeOf(schema, schemas),
    ...(choices.length > 0 && { enum: choices }),
    ...(initial !== undefined && { default: initial }),
  };
}

function typeOf(schema: Json, schemas: SchemasByName): string {
  const reference = stringAt(schema, "$ref") ?? stringAt(schema, "allOf", 0, "$ref");
  if (reference !== undefined) {
    const name = shortName(reference);
    return SELF_DECODING.get(name) ?? (stringAt(schemas.get(name), "type") === "object" ? name : "any");
  }
  const [type, format] = [stringAt(schema, "type"), stringAt(schema, "format")];
  if (type === "string") return format === "byte" ? "bytes" : "string";
  if (type === "integer") return format === "int32" ? "int32" : "int64";
  return type === "number" ? "double" : type === "boolean" ? "boolean" : "any";
}

function patchingOf(schema: Json): Pick<Field, "patchStrategy" | "patchMergeKey"> {
  const patchStrategy = stringAt(schema, "x-kubernetes-patch-strategy");
  const patchMergeKey = stringAt(schema, "x-kubernetes-patch-merge-key");
  return {
    ...(patchStrategy !== undefined && { patchStrategy }),
    ...(patchMergeKey !== undefined && { patchMergeKey }),
  };
}

/** A list without a list type is merged as its strategic merge patch is. */
function mergingOf(schema: Json, { type, layers }: Field, schemas: SchemasByName): Partial<Field> {
  const isAtomic = (one: Json | undefined): boolean => stringAt(one, "x-kubernetes-map-type") === "atomic";
  const atomic = (isAtomic(schema) || (layers?.[0] !== "map" && isAtomic(schemas.get(type)))) && {
    atomic: true as const,
  };
  const { patchStrategy, patchMergeKey: mergeKey } = patchingOf(schema);
  const merges = patchStrategy?.includes("merge") === true;
  const listType = stringAt(schema, "x-kubernetes-list-type") ?? (merges && (mergeKey === undefined ? "set" : "map"));
  if (layers?.[0] !== "list" || (listType !== "map" && listType !== "set")) return { ...atomic };
  if (listType === "set") return { isSet: true, ...atomic };
  const keys = stringsAt(schema, "x-kubernetes-list-map-keys");
  return { listKeys: keys.length > 0 || mergeKey === undefined ? keys : [mergeKey], ...atomic };
}
