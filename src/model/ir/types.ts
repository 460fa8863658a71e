/**
 * The run-time type of a value, as a union of variants. The compiler infers it because TypeScript's types are unsound:
 * `x!`, `as` and `list[0]` can all hide an `undefined`. The empty union is the type of unreachable code.
 */
export type Type = readonly Variant[];

export type Variant = PlainVariant | StringVariant | CollectionVariant | ObjectVariant;

export type Tag = Variant["tag"];

interface PlainVariant {
  /** Two tags are for non-integers: a quotient is the result of dividing two integers, and a decimal is any other. */
  readonly tag: "undefined" | "null" | "boolean" | "integer" | "decimal" | "quotient" | "nan" | "infinity";
}

interface StringVariant {
  readonly tag: "string";
  /** All its possible values, if they are known at compile time. */
  readonly values?: readonly string[];
}

/** A Set's elements are its members, and a Map's are [key, value] pairs. */
export interface CollectionVariant {
  readonly tag: "array" | "set" | "map";
  readonly element: Type;
  /** The type at each index, if the length is known. */
  readonly items?: readonly Type[];
  readonly json?: JsonSource;
}

export interface ObjectVariant {
  readonly tag: "object";
  /** The fields that are always present, in insertion order. */
  readonly fields: ReadonlyMap<string, Type>;
  /** The values under any other key. */
  readonly rest: Type;
  /** Set for an object from the input, whose keys are sorted and whose null fields count as absent. */
  readonly input?: InputOrigin;
  /** Set for the result of a spread, in which the second type's fields override the first's. */
  readonly layers?: readonly [Type, Type];
  readonly json?: JsonSource;
}

/** Marks the arrays and objects of the JSON types, such as `UNKNOWN_INPUT`. Only those contain themselves. */
export type JsonSource = "input" | "parsed" | "located input" | "located parsed";

/** A location in the input. The ids are distinct within one policy. */
export interface InputOrigin {
  readonly id: number;
}

export const NUMBER_TAGS: readonly Tag[] = ["integer", "decimal", "quotient", "nan", "infinity"];
export const NULLISH_TAGS: readonly Tag[] = ["undefined", "null"];
export const COMPOSITE_TAGS: readonly Tag[] = ["array", "set", "map", "object"];
export const SCALAR_TAGS: readonly Tag[] = [...NULLISH_TAGS, "boolean", ...NUMBER_TAGS, "string"];
export const ALL_TAGS: readonly Tag[] = [...SCALAR_TAGS, ...COMPOSITE_TAGS];

export function plain(...tags: readonly PlainVariant["tag"][]): Type {
  return tags.map((tag) => ({ tag }));
}

export const NEVER: Type = [];
export const UNDEFINED: Type = plain("undefined");
export const BOOLEAN: Type = plain("boolean");
export const INTEGER: Type = plain("integer");
export const STRING: Type = [{ tag: "string" }];

const MAX_STRING_VALUES = 32;

function jsonType(json: JsonSource, nothing: "undefined" | "null", input?: InputOrigin): Type {
  const type: Variant[] = [...plain(nothing, "boolean", "integer", "decimal"), ...STRING];
  type.push({ tag: "array", element: type, json }, { tag: "object", fields: new Map(), rest: type, input, json });
  return type;
}

/** A part of the input that the policy's types do not describe. */
export const UNKNOWN_INPUT: Type = jsonType("input", "undefined", { id: 0 });
/** What JSON.parse returns. */
export const PARSED_JSON: Type = jsonType("parsed", "null");

export function arrayOf(element: Type): Type {
  return [{ tag: "array", element }];
}

export function tupleOf(items: readonly Type[]): Type {
  return [{ tag: "array", element: union(...items), items }];
}

export function recordOf(fields: Iterable<readonly [string, Type]>, rest: Type = NEVER): Type {
  return [{ tag: "object", fields: new Map(fields), rest }];
}

export function tagsOf(type: Type): Tag[] {
  return [...new Set(type.map((variant) => variant.tag))];
}

export function canBe(type: Type, ...tags: readonly Tag[]): boolean {
  return type.some((variant) => tags.includes(variant.tag));
}

export function canBeFraction(type: Type): boolean {
  return canBe(type, "decimal", "quotient");
}

export function isOnly(type: Type, ...tags: readonly Tag[]): boolean {
  return type.every((variant) => tags.includes(variant.tag));
}

export function only(type: Type, ...tags: readonly Tag[]): Type {
  return isOnly(type, ...tags) ? type : type.filter((variant) => tags.includes(variant.tag));
}

export function without(type: Type, ...tags: readonly Tag[]): Type {
  return only(type, ...otherTags(tags));
}

export function otherTags(tags: readonly Tag[]): Tag[] {
  return ALL_TAGS.filter((tag) => !tags.includes(tag));
}

export function optional(type: Type): Type {
  return union(type, UNDEFINED);
}

export function elementOf(type: Type): Type {
  return union(...type.map((variant) => ("element" in variant ? variant.element : NEVER)));
}

/** The type at an index of an array, with undefined where the array may be too short. */
export function itemOf(type: Type, index: number): Type {
  const arrays = type.filter((variant) => "element" in variant);
  return union(...arrays.map(({ items, element }) => (items ? (items.at(index) ?? UNDEFINED) : optional(element))));
}

export function objectsOf(type: Type): ObjectVariant[] {
  return type.filter((variant) => variant.tag === "object");
}

/** Whether the object was built by the policy and has exactly the listed fields. */
export function isClosed(variant: ObjectVariant): boolean {
  return variant.rest.length === 0 && !variant.input && !variant.layers;
}

/** The fields of a type whose only variant is a closed object. */
export function closedFields(type: Type): ReadonlyMap<string, Type> | undefined {
  const [variant] = type;
  return type.length === 1 && variant?.tag === "object" && isClosed(variant) ? variant.fields : undefined;
}

/** The possible values of a string type, if they are all known. */
export function stringValues(type: Type): readonly string[] | undefined {
  const [variant] = type;
  return type.length === 1 && variant?.tag === "string" ? variant.values : undefined;
}

export function union(...types: readonly Type[]): Type {
  const [first = NEVER] = types;
  if (types.every((type) => type === first)) return first;
  const byFamily = new Map<string, Variant>();
  for (const variant of types.flat()) {
    const family = familyOf(variant);
    const known = byFamily.get(family);
    byFamily.set(family, known && known !== variant ? join(known, variant) : variant);
  }
  return [...byFamily.values()];
}

/** A union merges the variants that belong to the same family. */
export function familyOf(variant: Variant): string {
  if ("json" in variant && variant.json) return `${variant.json} ${variant.tag}`;
  if (variant.tag !== "object") return variant.tag;
  if (variant.input) return `input ${variant.input.id}`;
  return variant.layers ? "layers" : JSON.stringify([variant.rest.length > 0, ...variant.fields.keys()]);
}

function join(a: Variant, b: Variant): Variant {
  if ("json" in a) return a;
  if (a.tag === "string" && b.tag === "string") {
    const values = a.values && b.values && [...new Set([...a.values, ...b.values])];
    return values && values.length <= MAX_STRING_VALUES ? { tag: "string", values } : { tag: "string" };
  }
  if ("element" in a && "element" in b) {
    const sameLength = a.items?.length === b.items?.length;
    const items = sameLength ? a.items?.map((item, index) => union(item, b.items?.[index] ?? NEVER)) : undefined;
    return { tag: a.tag, element: union(a.element, b.element), items };
  }
  if (a.tag !== "object" || b.tag !== "object" || a.input) return a;
  if (a.layers && b.layers) return { ...a, layers: [union(a.layers[0], b.layers[0]), union(a.layers[1], b.layers[1])] };
  const fields = new Map([...a.fields].map(([key, type]) => [key, union(type, b.fields.get(key) ?? NEVER)]));
  return { tag: "object", fields, rest: union(a.rest, b.rest) };
}

export function sameType(a: Type, b: Type): boolean {
  return signatureOf(a) === signatureOf(b);
}

/** A string that is equal for equal types. */
export function signatureOf(type: Type): string {
  const signatures = type.map((variant) => {
    if ("json" in variant) return familyOf(variant);
    if (variant.tag === "string") return JSON.stringify(variant.values?.toSorted() ?? "string");
    if ("element" in variant)
      return `${variant.tag}<${(variant.items ?? [variant.element, NEVER]).map(signatureOf).join()}>`;
    if (variant.tag !== "object") return variant.tag;
    const parts = [...variant.fields.values(), variant.rest, ...(variant.layers ?? [])];
    return `${familyOf(variant)}{${parts.map(signatureOf).join()}}`;
  });
  return signatures.sort().join("|");
}
