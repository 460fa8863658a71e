import ts from "typescript";
import { LOCATED_INPUT, wrapperOf } from "../../../model/ir/located-types";
import { isJsonArray, isJsonObject, type Json, valueAt } from "../../../support/json";
import { groupAndKind } from "../../../kubernetes/kinds";
import type { JsonType, Reads } from "../../../model/ir/program";
import {
  arrayOf,
  BOOLEAN,
  type InputOrigin,
  INTEGER,
  NEVER,
  optional,
  plain,
  STRING,
  type Type,
  union,
  UNKNOWN_INPUT,
  type Variant,
  without,
} from "../../../model/ir/types";
import type { Casts } from "./casts";
import { isMixedTuple, isNullishType, jsonTypeOf, membersOf, ownProperty } from "./declared-types";
import { refuse } from "../compile-error";
import { ANY_ITEM, ANY_KEY, type Location, type Positions, stepToField } from "./positions";

/** Where the type of an input value is declared, which determines how a missing or null value is treated. */
export type TypeSource = "built-in" | "custom" | "params" | "cast";

/** A required parameter that is declared as `T | null` is the one place where null stays null. */
type Absence = Reads["absence"] | "null";

interface ShapeContext {
  readonly checker: ts.TypeChecker;
  readonly source: TypeSource;
  readonly absence: Absence;
  /** For parameters, the default values at this location. Their keys keep their source order. */
  readonly examples?: readonly Json[];
  /** The array types that enclose this item, which are used to detect a recursive type. */
  readonly outerArrays?: readonly ts.Type[];
  /** The types of all the enclosing locations. */
  readonly outerTypes?: readonly ts.Type[];
  /** Whether a type that occurs inside itself is treated as unknown there, so that a loop can descend into it. */
  readonly cutsRecursion: boolean;
  readonly path: string;
  readonly location: Location;
  readonly positions: Positions;
  readonly casts: Casts;
  readonly newOrigin: () => InputOrigin;
  /** For a whole object, its key in `Kinds`. */
  readonly kind?: string;
}

const ZEROS: Readonly<Record<JsonType, Json>> = { string: "", number: 0, boolean: false, array: [], object: {} };

/** What a missing required field means. A cast may be valid in only one branch, so it requires no field. */
const ABSENCE_OF_REQUIRED: Readonly<Record<TypeSource, Reads["absence"]>> = {
  "built-in": "zero",
  custom: "malformed",
  params: "malformed",
  cast: "undefined",
};

/** Types refer to shapes only through this table, so that the IR holds nothing of the TypeScript checker. */
const shapes = new WeakMap<InputOrigin, Shape>();

/** The location in the input that an object comes from, if its type is declared. */
export function shapeOf(variant: Variant): Shape | undefined {
  return variant.tag === "object" && variant.input ? shapes.get(variant.input) : undefined;
}

/** A typed location in an input. Its children are created as the policy reads them, which records the reads. */
export class Shape {
  absence: Absence;
  readonly alternatives: readonly ts.Type[];
  readonly jsonTypes: readonly JsonType[];
  readonly fields = new Map<string, Shape>();
  elementShape?: Shape;
  restShape?: Shape;
  restKeys: Set<string> | "all" = new Set();
  private fillsNulls: boolean;
  private cachedType?: Type;
  private isSchemaBound = false;
  isReadWhole = false;
  /** Whether this location has the type of one that encloses it. */
  readonly isRecursive: boolean;
  /** Whether it is untyped for that reason. */
  readonly isCut: boolean;

  constructor(
    declared: readonly ts.Type[],
    readonly context: ShapeContext,
  ) {
    this.alternatives = declared.flatMap(membersOf).filter((type) => !isNullishType(type));
    const jsonTypes = this.alternatives.map((type) => jsonTypeOf(context.checker, type));
    this.isRecursive = this.alternatives.some(
      (type, at) => jsonTypes[at] === "object" && context.outerTypes?.includes(type),
    );
    this.isCut = this.isRecursive && context.cutsRecursion;
    const isTyped =
      !this.isCut &&
      jsonTypes.every((type) => type !== undefined) &&
      !this.alternatives.some((type) => context.outerArrays?.includes(type));
    this.jsonTypes = isTyped ? (Object.keys(ZEROS) as JsonType[]).filter((type) => jsonTypes.includes(type)) : [];
    this.absence = this.jsonTypes.length > 0 ? context.absence : "undefined";
    this.fillsNulls = context.source === "built-in";
    // A zero value has no position.
    if (this.hasPosition && (this.jsonTypes.includes("object") || this.jsonTypes.includes("array"))) this.refuseZero();
  }

  get location(): Location {
    return this.context.location;
  }

  /** Whether the value here carries its position, which gives it an identity. */
  get hasPosition(): boolean {
    return this.context.positions.has(this.location);
  }

  /** The type of anything in this input. */
  get unknownType(): Type {
    return this.context.positions.areEverywhere ? LOCATED_INPUT : UNKNOWN_INPUT;
  }

  /** Whether the other location is inside this one, which has declared fields and is not among the parameters. */
  isStructAbove({ location }: Shape): boolean {
    const isAbove = location.length > this.location.length && this.location.every((step, at) => step === location[at]);
    return isAbove && this.context.source !== "params" && this.declaredKeys.length > 0;
  }

  /** Records that the policy uses the value as it is written, with parts that it does not name. */
  readWhole(): void {
    this.isReadWhole = true;
    // An update is evaluated only if it changes a field of the workload's metadata that is known to be read.
    if (this.location.join() === "workloadMetadata") this.allChildren();
  }

  /** The type of the value when it is present. */
  get type(): Type {
    if (this.jsonTypes.length === 0) return without(this.unknownType, "undefined");
    if (this.hasPosition || this.context.positions.has([...this.location, ANY_KEY])) this.refuseNullsInside();
    this.cachedType ??= union(
      ...this.jsonTypes.map((type) => this.variantOf(type)),
      this.absence === "null" ? plain("null") : NEVER,
    );
    return this.cachedType;
  }

  private variantOf(type: JsonType): Type {
    if (type === "number") return this.isInteger ? INTEGER : plain("integer", "decimal");
    if (type === "object") {
      const input = this.context.newOrigin();
      shapes.set(input, this);
      return [{ tag: "object", fields: new Map(), rest: NEVER, input }];
    }
    if (type !== "array") return type === "string" ? STRING : BOOLEAN;
    const array = arrayOf(this.element.absence === "undefined" ? optional(this.element.type) : this.element.type);
    return this.context.positions.areEverywhere ? wrapperOf(array) : array;
  }

  /** Every number in a built-in kind is an integer, except for quantities and the bounds in a schema. */
  get isInteger(): boolean {
    const numbers = this.alternativesOf("number");
    if (numbers.every((type) => type.getProperty("__integer"))) return true;
    return this.context.source === "built-in" && this.jsonTypes.length === 1 && !this.isSchemaBound;
  }

  /** The value of `kind`, for a whole object of one kind. */
  get kindName(): string | undefined {
    const { kind } = this.context;
    return kind === undefined || kind === "*" || kind === "Pod" ? undefined : groupAndKind(kind).kind;
  }

  get zero(): Json {
    if (this.context.source === "params") return null;
    // The server decodes a missing quantity or int-or-string as the number.
    return this.jsonTypes.includes("number") ? 0 : ZEROS[this.jsonTypes[0] ?? "object"];
  }

  /** The value that a null item of this array is read as, if any. */
  get nullItem(): Json | undefined {
    return this.jsonTypes.includes("array") && this.element.absence === "zero" ? this.element.zero : undefined;
  }

  /** The value that a null entry of this map is read as, if any. */
  get nullValue(): Json | undefined {
    const isMap = this.fillsNulls && this.indexTypes.length > 0 && this.declaredKeys.length === 0;
    return isMap && this.rest.jsonTypes.length > 0 ? this.rest.zero : undefined;
  }

  /** Treats a null inside this array or map as malformed, for when the compiler cannot fill in a zero value. */
  refuseNullsInside(): void {
    if (this.nullItem !== undefined) this.element.absence = "malformed";
    if (this.nullValue === undefined) return;
    this.fillsNulls = false;
    this.rest.absence = "malformed";
    this.restKeys = "all";
  }

  get declaredKeys(): string[] {
    const { checker } = this.context;
    return [
      ...new Set(
        this.alternativesOf("object").flatMap((type) => checker.getPropertiesOfType(type).map(({ name }) => name)),
      ),
    ];
  }

  /** Whether the type allows this key, or the policy has read it anyway. */
  mayHave(key: string): boolean {
    const { declaredKeys } = this;
    const isOpen = declaredKeys.length === 0 || this.indexTypes.length > 0;
    return isOpen || declaredKeys.includes(key) || this.fields.has(key);
  }

  get leadingKeys(): string[] {
    if (this.jsonTypes.length === 0) return [];
    return [
      ...new Set(
        (this.context.examples ?? []).flatMap((example) => (isJsonObject(example) ? Object.keys(example) : [])),
      ),
    ];
  }

  /** The declared fields that read as their zero value or as null when they are missing. */
  get filledFields(): Shape[] {
    const keys = this.declaredKeys.filter((key) => ["zero", "null"].includes(this.absenceOf(key)));
    return keys.map((key) => this.child(key));
  }

  /** Treats a missing value as malformed, for when the compiler cannot fill in its zero value. */
  refuseZero(): void {
    if (this.absence === "zero") this.absence = "malformed";
  }

  /** The shape of a field. `asserted` is its type after a cast, for a key that the declared type lacks. */
  child(key: string, asserted?: ts.Type): Shape {
    const { casts, source, examples, kind } = this.context;
    const [path, declared] = [`${this.context.path}\0${key}`, this.propertyTypes(key)];
    if (declared.length === 0 && this.indexTypes.length > 0) {
      if (this.restKeys !== "all") this.restKeys.add(key);
      return this.rest;
    }
    const known = this.fields.get(key);
    if (declared.length === 0 && asserted) casts.add(path, asserted, known !== undefined || this.restKeys === "all");
    if (known) return known;

    const isMetadata = kind !== undefined && key === "metadata";
    // In a union of an object and a map, the map may have this key too.
    const types = declared.length > 0 ? [...declared, ...this.indexTypesLacking(key)] : casts.at(path);
    const shape = new Shape(types, {
      ...this.inheritedAt(stepToField(key)),
      path,
      source: isMetadata ? "built-in" : declared.length > 0 ? source : "cast",
      absence: isMetadata ? "zero" : this.absenceOf(key),
      examples: examples?.map((example) => valueAt(example, key) ?? null),
    });
    shape.isSchemaBound = ["maximum", "minimum", "multipleOf"].includes(key);
    this.fields.set(key, shape);
    return shape;
  }

  /** The shapes that a key which is known only at run time can select. */
  allChildren(): Shape[] {
    for (const key of [...this.declaredKeys, ...this.context.casts.keysBelow(this.context.path)]) this.child(key);
    this.restKeys = "all";
    return [...this.fields.values(), this.rest];
  }

  /** The part of the context that every location inside this one has. */
  private inheritedAt(step: string): Omit<ShapeContext, "source" | "absence" | "path"> {
    const { checker, casts, newOrigin, cutsRecursion, positions } = this.context;
    const outerTypes = [...(this.context.outerTypes ?? []), ...this.alternatives];
    return { checker, casts, newOrigin, cutsRecursion, positions, outerTypes, location: [...this.location, step] };
  }

  private absenceOf(key: string): Absence {
    const { checker, source } = this.context;
    const properties = this.alternativesOf("object").map((type) => ownProperty(checker, type, key));
    if (properties.some((property) => !property || property.flags & ts.SymbolFlags.Optional)) return "undefined";
    const members = this.propertyTypes(key).flatMap(membersOf);
    if (source === "params" && members.some(({ flags }) => flags & ts.TypeFlags.Null)) return "null";
    return members.some(isNullishType) ? "undefined" : ABSENCE_OF_REQUIRED[source];
  }

  private propertyTypes(key: string): ts.Type[] {
    const { checker } = this.context;
    const properties = this.alternativesOf("object").flatMap((type) => ownProperty(checker, type, key) ?? []);
    return properties.map((property) => checker.getTypeOfSymbol(property));
  }

  get indexTypes(): ts.Type[] {
    return this.alternativesOf("object").flatMap((type) =>
      this.context.checker.getIndexInfosOfType(type).map((info) => info.type),
    );
  }

  private indexTypesLacking(key: string): ts.Type[] {
    const { checker } = this.context;
    const lacking = this.alternativesOf("object").filter((type) => !ownProperty(checker, type, key));
    return lacking.flatMap((type) => checker.getIndexInfosOfType(type).map((info) => info.type));
  }

  get element(): Shape {
    if (this.elementShape) return this.elementShape;
    const { checker, path, source, examples, outerArrays = [] } = this.context;
    if (source !== "params" && this.alternativesOf("array").some((type) => isMixedTuple(checker, type))) {
      refuse(
        "unsupported-syntax",
        "a tuple of mixed types in the input cannot be checked at run time",
        "declare it as an array of their union",
      );
    }
    const types = this.alternativesOf("array").flatMap((type) => type.getNumberIndexType() ?? []);
    this.elementShape = new Shape(types, {
      ...this.inheritedAt(ANY_ITEM),
      source,
      absence: types.flatMap(membersOf).some(isNullishType)
        ? "undefined"
        : source === "built-in"
          ? "zero"
          : "malformed",
      examples: examples?.flatMap((example) => (isJsonArray(example) ? example : [])),
      outerArrays: [...outerArrays, ...this.alternativesOf("array")],
      path: `${path}\0\0item`,
    });
    // Zero values are filled in for a loop's item, but not for the nulls inside that item.
    this.elementShape.refuseNullsInside();
    return this.elementShape;
  }

  get rest(): Shape {
    if (this.restShape) return this.restShape;
    const { checker, path, source, examples } = this.context;
    // If all declared keys have one object type, Object.entries() gives that type to undeclared keys as well.
    const declared = new Set(
      this.declaredKeys.flatMap((key) => this.propertyTypes(key).map((type) => checker.getNonNullableType(type))),
    );
    const types =
      this.indexTypes.length > 0
        ? this.indexTypes
        : declared.size === 1 && this.declaredKeys.length > 1
          ? [...declared].filter((type) => jsonTypeOf(checker, type) === "object")
          : [];
    const values = examples?.flatMap((example) => (isJsonObject(example) ? Object.values(example) : []));
    this.restShape = new Shape(types, {
      ...this.inheritedAt(ANY_KEY),
      path: `${path}\0\0rest`,
      source,
      absence: "undefined",
      examples: values,
    });
    return this.restShape;
  }

  alternativesOf(wanted: JsonType): ts.Type[] {
    return this.alternatives.filter((type) => jsonTypeOf(this.context.checker, type) === wanted);
  }

  /** A new shape for this location, with other types. It is typed even if it contains itself. */
  retyped(declared: readonly ts.Type[], changes: Partial<ShapeContext> = {}): Shape {
    return new Shape(declared, { ...this.context, kind: undefined, cutsRecursion: false, ...changes });
  }
}
