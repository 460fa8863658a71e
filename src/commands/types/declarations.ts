// Turns schemas into TypeScript types. They describe what a policy may see: an object before the server's defaults.
import { RESOURCE_FIELDS, Schema } from "../../apiserver/crd/schema";
import type { Version } from "../../apiserver/crd/versions";
import { docComment, pascalCase, propertyKey } from "./syntax";

interface Field {
  readonly name: string;
  readonly type: string;
  readonly isOptional: boolean;
  readonly comment?: readonly string[];
}

export const SDK_TYPES = ["Integer", "ObjectMeta"] as const;

type SdkType = (typeof SDK_TYPES)[number];

/** The named types of one file. Each object in a schema is named after its path. */
export class Declarations {
  readonly imports = new Set<SdkType>();
  /** Each declaration by its name. A type comes before the types of its fields. */
  private readonly sources = new Map<string, string>();
  private readonly namesByBody = new Map<string, string>();

  constructor(private readonly reserved: readonly string[]) {}

  get all(): string[] {
    return [...this.sources.values()];
  }

  union(preferredName: string, members: () => readonly string[]): string {
    const name = this.reserveName(preferredName);
    const comment = "/** Test `apiVersion` to reach a field that only some of these versions have. */";
    this.sources.set(name, `${comment}\nexport type ${name} = ${members().join(" | ")};`);
    return name;
  }

  /** Declares the type of a whole object in one version. */
  resource(preferredName: string, apiVersion: string, kind: string, version: Version): string {
    const schema = version.schema ?? new Schema({ "x-kubernetes-preserve-unknown-fields": true });
    const comment = docComment(schema.string("description"));
    return this.object(preferredName, schema, comment, (name) => [
      { name: "apiVersion", type: JSON.stringify(apiVersion), isOptional: false },
      { name: "kind", type: JSON.stringify(kind), isOptional: false },
      { name: "metadata", type: this.imported("ObjectMeta"), isOptional: false },
      ...this.fieldsOf(name, version.hasStatusSubresource ? withOptionalStatus(schema) : schema, RESOURCE_FIELDS),
    ]);
  }

  private typeOf(name: string, schema: Schema): string {
    if (schema.isIntOrString) return `${this.imported("Integer")} | string`;
    switch (schema.type ?? (schema.propertyNames.length > 0 ? "object" : undefined)) {
      case "string":
        return [...new Set(schema.strings("enum"))].map((value) => JSON.stringify(value)).join(" | ") || "string";
      case "integer":
        return this.imported("Integer");
      case "number":
        return "number";
      case "boolean":
        return "boolean";
      case "array":
        return this.arrayType(name, schema.items ?? Schema.EMPTY);
      case "object":
        return this.objectType(name, schema);
      default:
        return "unknown";
    }
  }

  private arrayType(name: string, items: Schema): string {
    const type = this.typeOf(`${name}Item`, items);
    if (mayBeLeftOut(items) && type !== "unknown") return `(${type} | undefined)[]`;
    return type.includes(" | ") ? `(${type})[]` : `${type}[]`;
  }

  private objectType(preferredName: string, schema: Schema): string {
    if (schema.isEmbeddedResource) {
      const identity = (name: string): Field => ({
        name,
        type: "string",
        isOptional: schema.property(name)?.default !== undefined,
      });
      return this.object(preferredName, schema, [], (name) => [
        identity("apiVersion"),
        identity("kind"),
        { name: "metadata", type: this.imported("ObjectMeta"), isOptional: true },
        ...this.fieldsOf(name, schema, RESOURCE_FIELDS),
      ]);
    }
    if (schema.propertyNames.length > 0)
      return this.object(preferredName, schema, [], (name) => this.fieldsOf(name, schema));
    // Not `Record`, which is also the name of some kinds.
    if (schema.values) return `{ [key: string]: ${this.typeOf(`${preferredName}Value`, schema.values)} }`;
    return isOpen(schema) ? "{ [key: string]: unknown }" : "object";
  }

  private fieldsOf(parentName: string, schema: Schema, except: readonly string[] = []): Field[] {
    const required = schema.strings("required");
    return schema.propertyNames
      .filter((name) => !except.includes(name))
      .map((name) => {
        const property = schema.property(name) ?? Schema.EMPTY;
        const defaultNote = property.default === undefined ? undefined : `@default ${JSON.stringify(property.default)}`;
        return {
          name,
          type: this.typeOf(parentName + (pascalCase(name) || "Field"), property),
          isOptional: !required.includes(name) || mayBeLeftOut(property),
          comment: docComment(property.string("description"), defaultNote),
        };
      });
  }

  /** A large CRD repeats whole Pod templates, so an object type that is already declared only gets an alias. */
  private object(
    preferredName: string,
    schema: Schema,
    comment: string[],
    fieldsOf: (name: string) => Field[],
  ): string {
    const name = this.reserveName(preferredName);
    const lines = fieldsOf(name).flatMap((field) => [
      ...(field.comment ?? []),
      `${propertyKey(field.name)}${field.isOptional ? "?" : ""}: ${field.type};`,
    ]);
    if (isOpen(schema)) lines.push("[key: string]: unknown;");
    const body = lines.map((line) => `  ${line}\n`).join("");
    const first = this.namesByBody.get(body) ?? name;
    this.namesByBody.set(body, first);
    const text = first === name ? `export interface ${name} {\n${body}}` : `export type ${name} = ${first};`;
    this.sources.set(name, [...comment, text].join("\n"));
    return first;
  }

  private reserveName(preferredName: string): string {
    let name = preferredName;
    for (let count = 2; this.sources.has(name) || this.reserved.includes(name); count++)
      name = `${preferredName}${count}`;
    this.sources.set(name, "");
    return name;
  }

  private imported(type: SdkType): string {
    this.imports.add(type);
    return type;
  }
}

/** A policy sees null as absent, and offline no default has been filled in. */
function mayBeLeftOut(schema: Schema): boolean {
  return schema.isNullable || schema.default !== undefined;
}

function isOpen(schema: Schema): boolean {
  return schema.keepsUnknownFields || schema.flag("additionalProperties") || schema.values !== undefined;
}

/** The server ignores the status in a manifest, so `status: {}` passes whatever the schema requires. */
function withOptionalStatus(schema: Schema): Schema {
  const status = schema.property("status");
  if (!status) return schema;
  const properties = Schema.at(schema.source, "properties")?.source;
  return new Schema({
    ...schema.source,
    required: schema.strings("required").filter((name) => name !== "status"),
    properties: { ...properties, status: { ...status.source, required: [] } },
  });
}
