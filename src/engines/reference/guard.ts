// Checks the types of the fields that a policy reads. src/compiler/rego/runtime/guard.rego does the same in Rego.
import { expectedType, MAX_REPETITIONS, TOO_DEEP } from "../../model/ir/guards";
import type { Reads, Repetition } from "../../model/ir/program";
import { isJsonArray, isJsonObject, type Json, type JsonObject, type JsonPath, valueAt } from "../../support/json";
import { type TypeMismatch, unmetType } from "../../model/malformed";

export function typeMismatchesIn(value: Json | undefined, reads: Reads, path: JsonPath): TypeMismatch[] {
  const walk: Walk = { path: [...path], mismatches: [], definitions: [], repetitions: 0 };
  inspectParts(value, reads, walk);
  return walk.mismatches;
}

/** The walk runs for every policy on every object, so it reuses one path array instead of copying it. */
interface Walk {
  readonly path: (string | number)[];
  readonly mismatches: TypeMismatch[];
  readonly definitions: readonly Reads[];
  readonly repetitions: number;
}

function inspectParts(value: Json | undefined, reads: Reads, walk: Walk): void {
  const { element, fields, rest, restKeys, arms, repeats } = reads;
  if (isJsonArray(value) && element) {
    for (const [index, item] of value.entries()) inspect(item, element, index, walk);
  }
  if (!isJsonObject(value)) return;
  const inspectField = (member: Reads, key: string): void => {
    inspect(Object.hasOwn(value, key) ? value[key] : undefined, member, key, walk);
  };
  fields.forEach(inspectField);
  if (rest) {
    const otherKeys = restKeys === "all" ? Object.keys(value).filter((key) => !fields.has(key)) : restKeys;
    for (const key of otherKeys) inspectField(rest, key);
  }
  const arm = arms.find(({ key, values }) => values.some((expected) => expected === valueAt(value, key)));
  arm?.reads.fields.forEach(inspectField);
  if (repeats) inspectRepeated(value, repeats, walk);
}

function inspectRepeated(value: JsonObject, repeats: Repetition, walk: Walk): void {
  const { definition, definitions = walk.definitions } = repeats;
  const reads = definitions[definition];
  if (walk.repetitions === MAX_REPETITIONS) walk.mismatches.push({ path: [...walk.path], wanted: TOO_DEEP });
  else if (reads) inspectParts(value, reads, { ...walk, definitions, repetitions: walk.repetitions + 1 });
}

function inspect(value: Json | undefined, reads: Reads, step: string | number, walk: Walk): void {
  const isAllowedAbsence = (value === undefined || value === null) && reads.absence !== "malformed";
  if (isAllowedAbsence || reads.types.length === 0) return;
  const wanted = hasCommonType(value, reads) ? undefined : unmetType(value, expectedType(reads));
  walk.path.push(step);
  if (wanted === undefined) inspectParts(value, reads, walk);
  else walk.mismatches.push({ path: [...walk.path], wanted });
  walk.path.pop();
}

/** A fast path for strings and objects, which are nearly all values. */
function hasCommonType(value: Json | undefined, { types }: Reads): boolean {
  return typeof value === "string" ? types[0] === "string" : isJsonObject(value) && types[0] === "object";
}
