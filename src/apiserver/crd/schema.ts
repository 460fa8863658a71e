import { isJsonArray, isJsonObject, type Json, type JsonObject, valueAt } from "../../support/json";
import { arrayAt, objectAt, nonEmptyStringAt } from "../../kubernetes/review";
import type { Shape } from "../cel";

/** The fields that every resource has, whatever its schema says. */
export const RESOURCE_FIELDS: readonly string[] = ["apiVersion", "kind", "metadata"];

/**
 * One node of a CRD's OpenAPI schema. It is a view, so a huge CRD costs only the part that an object uses.
 * A keyword of the wrong type reads as absent.
 */
export class Schema implements Shape {
  /** The schema of a value that no schema describes. The server prunes all of its fields. */
  static readonly EMPTY = new Schema({});

  constructor(readonly source: JsonObject) {}

  static at(parent: Json | undefined, ...path: string[]): Schema | undefined {
    const source = objectAt(parent, ...path);
    return source && new Schema(source);
  }

  flag(keyword: string): boolean {
    return valueAt(this.source, keyword) === true;
  }

  number(keyword: string): number | undefined {
    const value = valueAt(this.source, keyword);
    return typeof value === "number" ? value : undefined;
  }

  string(keyword: string): string | undefined {
    return nonEmptyStringAt(this.source, keyword);
  }

  strings(keyword: string): string[] {
    return arrayAt(this.source, keyword).filter((item) => typeof item === "string");
  }

  /** The schemas under allOf, anyOf or oneOf. */
  branches(keyword: string): Schema[] {
    return arrayAt(this.source, keyword)
      .filter(isJsonObject)
      .map((source) => new Schema(source));
  }

  get type(): string | undefined {
    return this.string("type");
  }

  get format(): string | undefined {
    return this.string("format");
  }

  /** The entries of `x-kubernetes-validations`. */
  get rules(): JsonObject[] {
    return arrayAt(this.source, "x-kubernetes-validations").filter(isJsonObject);
  }

  get default(): Json | undefined {
    return valueAt(this.source, "default");
  }

  get isNullable(): boolean {
    return this.flag("nullable");
  }

  get isIntOrString(): boolean {
    return this.flag("x-kubernetes-int-or-string");
  }

  get isEmbeddedResource(): boolean {
    return this.flag("x-kubernetes-embedded-resource");
  }

  get keepsUnknownFields(): boolean {
    return this.flag("x-kubernetes-preserve-unknown-fields");
  }

  get listType(): string | undefined {
    return this.string("x-kubernetes-list-type");
  }

  get listKeys(): string[] {
    return this.strings("x-kubernetes-list-map-keys");
  }

  get items(): Schema | undefined {
    return Schema.at(this.source, "items");
  }

  /** The schema of a map's values. */
  get values(): Schema | undefined {
    return Schema.at(this.source, "additionalProperties");
  }

  get propertyNames(): string[] {
    return Object.keys(objectAt(this.source, "properties") ?? {});
  }

  property(name: string): Schema | undefined {
    return Schema.at(this.source, "properties", name);
  }

  /** The schema of a field, or of a map's value. */
  member(key: string): Schema | undefined {
    return this.property(key) ?? this.values;
  }

  /** The fields or items of a value that this schema describes, each with its own schema. */
  partsOf(value: Json): Part[] {
    if (isJsonArray(value)) {
      const schema = this.items;
      return schema ? value.map((item, step) => ({ step, value: item, schema })) : [];
    }
    return Object.entries(isJsonObject(value) ? value : {}).flatMap(([step, member]) => {
      const schema = this.member(step);
      return schema ? [{ step, value: member, schema }] : [];
    });
  }
}

export interface Part {
  readonly step: string | number;
  readonly value: Json;
  readonly schema: Schema;
}
