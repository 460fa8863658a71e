// Small values of each struct, for the probe to break.
import { constraintsIn } from "../../src/apiserver/openapi/exceptions";
import { type Field, type Schemas, stableName } from "../../src/apiserver/openapi/model";
import { isJsonObject, type Json, type JsonObject } from "../../src/support/json";
import { wrapped } from "./routes";

const SCALARS: Readonly<Record<string, Json>> = {
  any: {},
  boolean: true,
  bytes: "YQ==",
  microTime: "2025-01-31T09:30:00.000000Z",
  string: "a",
  time: "2025-01-31T09:30:00Z",
};

/** By struct, or by struct and field: what must be written beside it for the server to look at it. */
const SETTINGS: Readonly<Record<string, JsonObject>> = {
  "apiextensions.v1.CustomResourceConversion.webhook": { strategy: "Webhook" },
  "apiextensions.v1.CustomResourceDefinitionVersion.selectableFields": {
    schema: { openAPIV3Schema: { type: "object" } },
  },
  "batch.v1.JobSpec.successPolicy": { completionMode: "Indexed", completions: 1 },
  "core.v1.Container": { restartPolicy: "Always" },
  "core.v1.ResourceFieldSelector": { containerName: "a" },
  "core.v1.Toleration": { key: "a" },
  "core.v1.TypedLocalObjectReference": { kind: "PersistentVolumeClaim" },
  "events.v1.EventSeries": { count: 2 },
  "flowcontrol.v1.PriorityLevelConfigurationSpec": { type: "Limited" },
  "flowcontrol.v1.Subject.group": { kind: "Group" },
  "flowcontrol.v1.Subject.serviceAccount": { kind: "ServiceAccount" },
  "flowcontrol.v1.Subject.user": { kind: "User" },
  "meta.v1.LabelSelectorRequirement": { operator: "Exists" },
};

/** The fields of a struct, each required or given values if either OpenAPI or our rules have it so. */
export function fieldsOf(schemas: Schemas, type: string): [string, Field][] {
  return Object.entries(schemas.structOf(type) ?? {}).map(([key, field]) => {
    const rule = constraintsIn(schemas)(type).find((one) => one.key === key);
    return [key, { ...field, enum: rule?.values ?? field.enum, ...(rule?.required && { required: true }) }];
  });
}

/** A struct with its required fields, and with `wanted` too. */
export function sampleOf(schemas: Schemas, type: string, wanted?: string): JsonObject {
  const isNeeded = (key: string, field: Field): boolean => key === wanted || field.required === true;
  const fields = fieldsOf(schemas, type).flatMap(([key, field]): [string, Json][] => {
    if (isNeeded(key, field)) return [[key, wrapped(elementOf(schemas, field), field)]];
    const inner = isJsonObject(field.default) && key !== "status" ? sampleOf(schemas, field.type) : {};
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  const name = stableName(type);
  return { ...Object.fromEntries(fields), ...SETTINGS[name], ...SETTINGS[`${name}.${wanted ?? ""}`] };
}

function elementOf(schemas: Schemas, { type, enum: values }: Field): Json {
  return (
    values?.find((value) => value !== "") ?? (schemas.structOf(type) ? sampleOf(schemas, type) : (SCALARS[type] ?? 1))
  );
}
