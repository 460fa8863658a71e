// Converts what policies read to the schemas that runtime/guard.rego checks values against.
import { expectedType, TOO_DEEP } from "../../model/ir/guards";
import type { Arm, JsonType, Reads, Repetition } from "../../model/ir/program";
import { groupedBy } from "../../support/grouping";
import { compareCodePoints, type Json, type JsonObject } from "../../support/json";

/**
 * The schema of an object that one or more programs read, or undefined if there is nothing to check. It accepts a value
 * exactly if each program's guard does. The object's own type is not checked.
 */
export function guardSchema(all: readonly Reads[]): JsonObject | undefined {
  const schema = objectKeywords(all);
  return Object.keys(schema).length > 0 ? schema : undefined;
}

/** A schema that has nothing but a type is written as that type. */
function schemaOf(all: readonly Reads[]): Json | undefined {
  const typed = all.filter(({ types }) => types.length > 0);
  const [first] = typed;
  if (!first) return undefined;
  const types = first.types.filter((one) => typed.every((reads) => reads.types.includes(one)));
  const type = expectedType({ ...first, types, whole: typed.some(({ whole }) => whole) });
  const readAs = (wanted: JsonType): Reads[] => (types.includes(wanted) ? typed : []);
  const items = schemaOf(readAs("array").flatMap(({ element }) => element ?? []));
  const keywords = {
    ...(typed.some(isRequired) && { nullable: false }),
    ...(items !== undefined && { items }),
    ...objectKeywords(readAs("object")),
  };
  return Object.keys(keywords).length > 0 ? { type, ...keywords } : type;
}

function objectKeywords(all: readonly Reads[]): JsonObject {
  const others = schemaOf(all.flatMap(({ rest, restKeys }) => (rest && restKeys === "all" ? [rest] : [])));
  const keys = [...new Set(all.flatMap(namedKeys))].sort(compareCodePoints);
  const properties = keys.flatMap((key) => {
    // An empty schema keeps `additionalProperties` from applying to a field that may hold anything.
    const schema = schemaOf(all.flatMap((reads) => readsAt(reads, key) ?? [])) ?? (others === undefined ? others : {});
    return schema === undefined || schema === others ? [] : [[key, schema] as const];
  });
  const required = keys.filter((key) =>
    all.some((reads) => namedKeys(reads).includes(key) && isRequired(readsAt(reads, key))),
  );
  const cases = [
    ...casesOf(all.flatMap(({ arms }) => arms)),
    ...all.flatMap(({ repeats }) => (repeats ? [caseOfRepetition(repeats)] : [])),
  ];
  return {
    ...(properties.length > 0 && { properties: Object.fromEntries(properties) }),
    ...(others !== undefined && { additionalProperties: others }),
    ...(required.length > 0 && { required }),
    ...(cases.length > 0 && { cases }),
  };
}

function casesOf(arms: readonly Arm[]): Json[] {
  return groupedBy(arms, ({ key, values }) => JSON.stringify([key, values])).flatMap((alike) => {
    const [{ key, values }] = alike;
    const schema = guardSchema(alike.map(({ reads }) => ({ ...reads, rest: undefined, arms: [] })));
    return schema ? [{ key, values, schema }] : [];
  });
}

/** A case with no key holds for every object. No value has its type, so the check remains until it is followed. */
function caseOfRepetition({ definition, definitions }: Repetition): Json {
  const schemas = definitions?.map((reads) => ({ type: "object", ...objectKeywords([reads]) }));
  return { schema: { type: TOO_DEEP, definition, ...(schemas && { definitions: schemas }) } };
}

function namedKeys({ fields, rest, restKeys }: Reads): string[] {
  return [...fields.keys(), ...(rest && restKeys !== "all" ? restKeys : [])];
}

function readsAt({ fields, rest, restKeys }: Reads, key: string): Reads | undefined {
  return fields.get(key) ?? (restKeys === "all" || restKeys.includes(key) ? rest : undefined);
}

function isRequired(reads: Reads | undefined): boolean {
  return reads?.absence === "malformed" && reads.types.length > 0;
}
