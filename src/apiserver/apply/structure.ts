// What merging needs to know of a schema, for a built-in kind and for a custom one.
import type { Json } from "../../support/json";
import type { Schema } from "../crd/schema";
import { entryOf, type Field, OBJECT_META, type Schemas } from "../openapi/model";

/** Where no schema describes a value, its structure is `{}`: maps are merged, and lists are replaced. */
export interface Structure {
  /** Whether a map or a struct is replaced as a whole. */
  readonly isAtomic?: boolean;
  /** The fields that identify a list's items. A set has none, and a list without this is replaced as a whole. */
  readonly listKeys?: readonly string[];
  readonly default?: Json;
  /** How a strategic merge patch treats it. Without this, a map is merged and a list is replaced. */
  readonly patch?: {
    readonly replaces?: boolean;
    /** Whether a patch removes the fields that it does not name. For a list, this is about its items. */
    readonly retainsKeys?: boolean;
    readonly mergesItems?: boolean;
    /** Undefined for a list of scalars. */
    readonly mergeKey?: string;
  };
  readonly items?: () => Structure;
  readonly values?: () => Structure;
  readonly field?: (name: string) => Structure | undefined;
}

export function memberOf({ field, values }: Structure, key: string): Structure {
  return field?.(key) ?? values?.() ?? {};
}

export function builtInStructure(field: Field, schemas: Schemas): Structure {
  const [layer, ...inner] = field.layers ?? [];
  const element = (atomic?: true) => (): Structure =>
    builtInStructure({ type: field.type, layers: inner, atomic }, schemas);
  const patch = field.patchStrategy === undefined ? undefined : patchOf(field.patchStrategy, field.patchMergeKey);
  if (layer === "list") return { patch, listKeys: field.isSet ? [] : field.listKeys, items: element(field.atomic) };
  if (layer === "map") return { isAtomic: field.atomic, values: element() };
  return {
    isAtomic: field.atomic,
    default: field.default,
    patch,
    field(name): Structure | undefined {
      const member = entryOf(schemas.structOf(field.type), name);
      return member && builtInStructure(member, schemas);
    },
  };
}

function patchOf(strategy: string, mergeKey: string | undefined): Structure["patch"] {
  const [replaces, retainsKeys, mergesItems] = ["replace", "retainKeys", "merge"].map((one) => strategy.includes(one));
  return { replaces, retainsKeys, mergesItems, mergeKey };
}

/** A resource's `metadata` is that of every built-in kind, whatever its schema says. */
export function customStructure(schema: Schema, schemas: Schemas, isResource = true): Structure {
  const { items, values, listType } = schema;
  const ofPart = (part: Schema): Structure => customStructure(part, schemas, part.isEmbeddedResource);
  return {
    isAtomic: schema.string("x-kubernetes-map-type") === "atomic",
    listKeys: listType === "map" || listType === "set" ? schema.listKeys : undefined,
    default: schema.default,
    items: items && ((): Structure => ofPart(items)),
    values: values && ((): Structure => ofPart(values)),
    field(name): Structure | undefined {
      if (isResource && name === "metadata") return builtInStructure({ type: OBJECT_META }, schemas);
      const property = schema.property(name);
      return property && ofPart(property);
    },
  };
}
