import ts from "typescript";
import { getDefaultArgs, JsonSchemaGenerator } from "typescript-json-schema";
import { isJsonArray, isJsonObject, type Json, type JsonObject } from "../../../support/json";

type Schema = Record<string, Json>;

/** The generator's private methods. It has no public hooks, so the faulty ones are replaced on the instance. */
interface GeneratorSteps {
  getTypeDefinition: (type: ts.Type, ...options: unknown[]) => Schema;
  getDefinitionForProperty: (property: ts.Symbol) => Schema;
  parseCommentsIntoDefinition: (symbol: ts.Symbol, into: Schema, otherTags: Record<string, boolean>) => void;
}

/** Doc tags that would give a schema a second source of defaults, a reference or a hidden property. */
const UNWANTED_TAGS: readonly string[] = ["default", "ignore", "id", "$id", "$ref"];

const PRIMITIVE = ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike | ts.TypeFlags.BooleanLike;

/** The JSON Schema of a policy's parameters. A parameter that has a default is never required. */
export function paramsSchema(checker: ts.TypeChecker, type: ts.Type | undefined, defaults: JsonObject): JsonObject {
  if (type === undefined) return { type: "object", additionalProperties: false };

  const { required, ...schema } = fixedGenerator(checker).getTypeDefinition(type);
  if (isJsonObject(schema.properties)) {
    const properties = Object.entries(schema.properties).map(([name, property]): [string, Json] => {
      const value = Object.hasOwn(defaults, name) ? defaults[name] : undefined;
      return [name, value !== undefined && isJsonObject(property) ? { ...property, default: value } : property];
    });
    schema.properties = Object.fromEntries(properties);
  }
  const withoutDefault = (isJsonArray(required) ? required : []).filter(
    (name) => typeof name === "string" && !Object.hasOwn(defaults, name),
  );
  return withoutDefault.length > 0 ? { ...schema, required: withoutDefault } : schema;
}

function fixedGenerator(checker: ts.TypeChecker): GeneratorSteps {
  const settings = { ...getDefaultArgs(), ref: false, required: true, noExtraProps: true, constAsEnum: true };
  // `buildGenerator` would first visit every declaration of the program, which takes seconds.
  const generator = new JsonSchemaGenerator([], {}, {}, {}, checker, settings) as unknown as GeneratorSteps;
  const generate = generator.getTypeDefinition.bind(generator);
  const enclosing = new Set<ts.Type>();

  generator.getTypeDefinition = (type, ...options): Schema => {
    // Without `$ref`, a recursive type can be expanded only once.
    if (enclosing.has(type)) return {};
    enclosing.add(type);
    const schema = specialCase(checker, type, generator) ?? generate(type, ...options);
    const values = mapValueType(checker, type);
    if (values !== undefined) schema.additionalProperties = generator.getTypeDefinition(values);
    enclosing.delete(type);
    return withoutUnwantedTags(schema);
  };

  // The original also guesses a default from the initializer's text, and warns on the console when it cannot.
  generator.getDefinitionForProperty = (property): Schema => {
    const schema = generator.getTypeDefinition(checker.getTypeOfSymbol(property));
    generator.parseCommentsIntoDefinition(property, schema, {});
    return withoutUnwantedTags(schema);
  };
  return generator;
}

/** The types on which the generator throws or gives a wrong schema. */
function specialCase(checker: ts.TypeChecker, type: ts.Type, generator: GeneratorSteps): Schema | undefined {
  if (isNever(type) || type.getCallSignatures().length > 0) return { not: {} };
  if (checker.isArrayType(type) && isNever(type.getNumberIndexType())) return { type: "array", maxItems: 0 };
  if (type.flags & ts.TypeFlags.Object && isEmptyObject(checker, type)) {
    return { type: "object", additionalProperties: false };
  }
  const branded = type.isIntersection() ? type.types.find((part) => part.flags & PRIMITIVE) : undefined;
  if (branded === undefined) return undefined;
  return type.getProperty("__integer") ? { type: "integer" } : generator.getTypeDefinition(branded);
}

function isNever(type: ts.Type | undefined): boolean {
  return type !== undefined && (type.flags & ts.TypeFlags.Never) !== 0;
}

function isEmptyObject(checker: ts.TypeChecker, type: ts.Type): boolean {
  return type.getProperties().length === 0 && checker.getIndexInfosOfType(type).every((index) => isNever(index.type));
}

/** The `V` of a `Record<string, V>`, which the generator drops. */
function mapValueType(checker: ts.TypeChecker, type: ts.Type): ts.Type | undefined {
  if (type.isUnion()) return undefined;
  const index = checker.getIndexInfosOfType(type).find(({ keyType }) => keyType.flags & ts.TypeFlags.StringLike);
  return isNever(index?.type) ? undefined : index?.type;
}

function withoutUnwantedTags(schema: Schema): Schema {
  return Object.fromEntries(Object.entries(schema).filter(([keyword]) => !UNWANTED_TAGS.includes(keyword)));
}
