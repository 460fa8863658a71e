// What the rules of a CRD see of its schema: each value's CEL type, and the size that the cost estimate assumes.
import { arrayAt } from "../../kubernetes/review";
import { memoized, once } from "../../support/memo";
import { suggestionFor } from "../../support/suggestions";
import type { SizeBounds } from "../cel/cost/schema-path";
import { escaped } from "../cel/syntax/property-names";
import {
  BOOL,
  BYTES,
  type CelType,
  DOUBLE,
  DURATION,
  DYN,
  INT,
  listOf,
  mapOf,
  objectType,
  STRING,
  TIMESTAMP,
} from "../cel/types";
import { Schema } from "./schema";

export interface Declaration extends SizeBounds {
  readonly type: CelType;
  /** The fewest bytes that the value can take as JSON. It limits how many such values fit into a request. */
  readonly minBytes: number;
}

export const MAX_REQUEST_BYTES = 3 * 1024 * 1024;
/** Less the quotes or the brackets around the content. */
const MAX_CONTENT_BYTES = MAX_REQUEST_BYTES - 2;
const BYTES_IN_WIDEST_CHARACTER = 4;
/** Older servers ignore the `maxLength` of an int-or-string. */
const FIRST_MINOR_TO_LIMIT_INT_OR_STRING = 34;

function scalar(type: CelType, minBytes: number, maxSize = 0): Declaration {
  return { type, minBytes, maxSize, below: () => undefined };
}

function limitOf(schema: Schema, keyword: string): number | undefined {
  const limit = schema.number(keyword);
  return limit === undefined ? undefined : Math.max(limit, 0);
}

function stringBytesOf(schema: Schema): number | undefined {
  const length = limitOf(schema, "maxLength");
  return length === undefined ? undefined : length * BYTES_IN_WIDEST_CHARACTER;
}

/** `name` tells the types of objects apart. Undefined for a value that rules cannot read, as it has no type. */
export function declarationOf(
  schema: Schema,
  minor: number,
  isResource: boolean,
  name = "self",
): Declaration | undefined {
  if (schema.isIntOrString) {
    const limit = minor >= FIRST_MINOR_TO_LIMIT_INT_OR_STRING ? stringBytesOf(schema) : undefined;
    return scalar(DYN, 1, limit ?? MAX_CONTENT_BYTES);
  }
  const partOf = (part: Schema | undefined, step: string): Declaration | undefined =>
    part && declarationOf(part, minor, part.isEmbeddedResource, name + step);
  switch (schema.type) {
    case "boolean":
      return scalar(BOOL, 4);
    case "integer":
      return scalar(INT, 1);
    case "number":
      return scalar(DOUBLE, 1);
    case "string":
      return stringDeclaration(schema);
    case "array": {
      const item = partOf(schema.items, "[*]");
      return item && collection(listOf(item.type), item, limitOf(schema, "maxItems"), ",".length);
    }
    case "object": {
      if (!schema.values) return objectDeclaration(isResource ? asResource(schema) : schema, name, partOf);
      const value = partOf(schema.values, "[*]");
      return value && collection(mapOf(STRING, value.type), value, limitOf(schema, "maxProperties"), '"ab":,'.length);
    }
    default:
      return undefined;
  }
}

function stringDeclaration(schema: Schema): Declaration {
  switch (schema.format) {
    case "byte":
      return scalar(BYTES, 2, limitOf(schema, "maxLength") ?? MAX_CONTENT_BYTES);
    case "duration":
      return scalar(DURATION, 3, 32);
    case "date":
      return scalar(TIMESTAMP, 12, 12);
    case "date-time":
      return scalar(TIMESTAMP, 21, 32);
    default: {
      const longest = schema.strings("enum").reduce((most, choice) => Math.max(most, Buffer.byteLength(choice)), 0);
      return scalar(
        STRING,
        2,
        stringBytesOf(schema) ?? (arrayAt(schema.source, "enum").length > 0 ? longest : MAX_CONTENT_BYTES),
      );
    }
  }
}

/** Without a limit, it has as many entries as fit into a request. The server takes the keys of a map to be empty. */
function collection(type: CelType, item: Declaration, limit: number | undefined, bytesAroundItem: number): Declaration {
  return {
    type,
    minBytes: 2,
    maxSize: limit ?? Math.floor(MAX_CONTENT_BYTES / (item.minBytes + bytesAroundItem)),
    below: (step) =>
      step === "@items" ? item : step === "@keys" && type.kind === "map" ? scalar(STRING, 2) : undefined,
  };
}

const STRING_SCHEMA = { type: "string" };
const METADATA_SCHEMA = { type: "object", properties: { name: STRING_SCHEMA, generateName: STRING_SCHEMA } };

/** Rules see these fields of every resource, and no others of its metadata, unless the schema lists them all itself. */
function asResource(schema: Schema): Schema {
  const metadata = schema.property("metadata");
  const own = [
    schema.property("kind"),
    schema.property("apiVersion"),
    metadata?.property("name"),
    metadata?.property("generateName"),
  ];
  if (metadata?.type === "object" && own.every((field) => field?.type === "string")) return schema;
  return new Schema({
    ...schema.source,
    properties: {
      ...Schema.at(schema.source, "properties")?.source,
      kind: STRING_SCHEMA,
      apiVersion: STRING_SCHEMA,
      metadata: METADATA_SCHEMA,
    },
  });
}

function objectDeclaration(
  schema: Schema,
  name: string,
  partOf: (part: Schema | undefined, step: string) => Declaration | undefined,
): Declaration {
  const propertyOf = memoized((property: string) => partOf(schema.property(property), `.${property}`));
  const properties = once(() => new Map(schema.propertyNames.map((property) => [escaped(property), property])));
  const below = (field: string): Declaration | undefined => {
    const property = properties().get(field);
    return property === undefined ? undefined : propertyOf(property);
  };
  const whyMissing = (field: string): string => {
    if (properties().has(field)) return " that a rule can read, as its schema gives no type; add one";
    if (schema.source === METADATA_SCHEMA)
      return ", as a rule sees only name and generateName; use an admission policy";
    return ` in the schema${suggestionFor(
      field,
      [...properties().keys()].filter((known) => known !== undefined),
    )}`;
  };
  const minBytes = [...new Set(schema.strings("required"))].reduce((sum, property) => {
    const part = schema.property(property)?.default === undefined ? propertyOf(property) : undefined;
    return sum + (part ? Buffer.byteLength(`"${property}":,`) + part.minBytes : 0);
  }, 2);
  return {
    type: objectType(`object(${name})`, { typeOf: (field) => below(field)?.type, whyMissing }),
    minBytes,
    maxSize: 0,
    below,
  };
}
