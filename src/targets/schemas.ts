import type { CompiledPolicy } from "../model/policy";
import { isJsonObject, type JsonObject } from "../support/json";

const DIALECT = "http://json-schema.org/draft-07/schema#";

/** The shape of gatewright.yaml, and the names that it may use. */
export interface ConfigFormat {
  readonly schema: JsonObject;
  readonly ids: readonly string[];
  readonly presets: readonly string[];
}

/** A schema for each policy's parameters, and one for gatewright.yaml. No id has a dot, so the names cannot clash. */
export function schemaFiles(policies: readonly CompiledPolicy[], format: ConfigFormat): Map<string, string> {
  const files = policies.map(({ id, description, paramsSchema }): [string, string] => [
    `${id}.schema.json`,
    schemaText({ title: id, ...paramsSchema, description }),
  ]);
  return new Map([...files, ["gatewright.yaml.schema.json", schemaText(configSchema(policies, format))]]);
}

function configSchema(policies: readonly CompiledPolicy[], { schema, ids, presets }: ConfigFormat): JsonObject {
  const paramsById = policies.map(({ id, paramsSchema }) => ({
    if: { properties: { id: { const: id } }, required: ["id"] },
    then: { properties: { params: paramsSchema } },
  }));
  return deepMerged(schema, {
    title: "gatewright.yaml",
    properties: {
      presets: {
        items: { if: { type: "string" }, then: { enum: presets }, else: { properties: { name: { enum: presets } } } },
      },
      policies: { items: { properties: { id: { enum: ids } }, allOf: paramsById } },
    },
  });
}

function deepMerged(base: JsonObject, additions: JsonObject): JsonObject {
  const entries = Object.entries(additions).map(([key, added]) => {
    const existing = base[key];
    return [key, isJsonObject(existing) && isJsonObject(added) ? deepMerged(existing, added) : added] as const;
  });
  return { ...base, ...Object.fromEntries(entries) };
}

function schemaText(schema: JsonObject): string {
  return `${JSON.stringify({ $schema: DIALECT, ...schema }, undefined, 2)}\n`;
}
