// Builders of CRDs and of their objects.
import type { Json, JsonObject } from "../../../../src/support/json";

export const GROUP = "crd.example.com";
export const [STRING, INTEGER, NUMBER] = [{ type: "string" }, { type: "integer" }, { type: "number" }];
export const ANYTHING = { type: "object", "x-kubernetes-preserve-unknown-fields": true };

export function object(properties: JsonObject, more: JsonObject = {}): JsonObject {
  return { type: "object", properties, ...more };
}

export function list(items: JsonObject, more: JsonObject = {}): JsonObject {
  return { type: "array", maxItems: 8, items, ...more };
}

export function keyedBy(...keys: string[]): JsonObject {
  return { "x-kubernetes-list-type": "map", "x-kubernetes-list-map-keys": keys };
}

export function rules(...all: (string | JsonObject)[]): JsonObject {
  return { "x-kubernetes-validations": all.map((rule) => (typeof rule === "string" ? { rule } : rule)) };
}

export function versionWith(root: JsonObject, more: JsonObject = {}): JsonObject {
  return { name: "v1", served: true, storage: true, schema: { openAPIV3Schema: root }, ...more };
}

export function definitionOf(kind: string, versions: readonly JsonObject[], spec: JsonObject = {}): JsonObject {
  const plural = `${kind.toLowerCase()}s`;
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${GROUP}` },
    spec: { group: GROUP, scope: "Cluster", names: { kind, plural }, versions, ...spec },
  };
}

export function resourceOf(kind: string, fields: Readonly<Record<string, Json>>, name = "one"): JsonObject {
  return { apiVersion: `${GROUP}/v1`, kind, metadata: { name }, ...fields };
}

export function definitionWith(spec: JsonObject): JsonObject {
  return definitionOf("Thing", [versionWith(object({ spec }))]);
}

export const WRONG_VALUES = [null, 1, "x", [], [null], { a: null }];

/** One input for each schema keyword: a CRD with `junk` as that keyword's value, and a resource of its kind. */
export function malformedInputs(junk: Json): JsonObject[][] {
  const keywords = [
    "type",
    "properties",
    "items",
    "enum",
    "required",
    "pattern",
    "default",
    "oneOf",
    "x-kubernetes-validations",
  ];
  const resource = resourceOf("Thing", { spec: { a: junk } });
  return keywords.map((keyword) => [definitionWith({ ...object({ a: STRING }), [keyword]: junk }), resource]);
}
