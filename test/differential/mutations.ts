// The ways to mutate a manifest. They know the shape of JSON, and nothing of what gatewright or the server checks.
import type { Random } from "../../src/commands/parity/fuzz/random";
import { fieldNameOf, type Part } from "../../src/commands/parity/fuzz/trees";
import { isJsonArray, isJsonObject, type Json, type JsonPath } from "../../src/support/json";
import * as odd from "./odd-values";

/** A value to put at a path. Undefined removes what is there. */
export interface Edit {
  readonly path: JsonPath;
  readonly value: Json | undefined;
}

export interface MutationContext {
  readonly random: Random;
  /** Every part of the document that is being changed. */
  readonly parts: readonly Part[];
  /** What the seeds hold in fields of the same name. */
  readonly valuesOfSameField: (path: JsonPath) => readonly Json[];
}

export interface Mutation {
  readonly name: string;
  readonly weight: number;
  /** Undefined if it does not apply to this part. */
  readonly edit: (part: Part, context: MutationContext) => readonly Edit[] | undefined;
}

type Replace = (part: Part, context: MutationContext) => Json | undefined;
type Respell = (text: string, random: Random) => string;

/** Fields that are maps with arbitrary keys. */
const MAP_NAME = /(labels|annotations|selector|data|limits|requests|hard|capacity|parameters|^min|^max|^default)$/i;
const QUANTITY = /^\d+(\.\d+)?(m|[kMGT]|[KMGT]i)?$/;

/** Mutations that only break the schema have a low weight: they are nearly always refused, and are the easiest to catch. */
export const MUTATIONS: readonly Mutation[] = [
  { name: "deleted", weight: 12, edit: ({ path }) => [{ path, value: undefined }] },
  replacing("null", 4, () => null),
  replacing("emptied", 8, ({ value }) => emptied(value)),
  replacing("wrong type", 3, ({ value }, { random }) =>
    random.pick([...odd.OF_EVERY_TYPE, [value], JSON.stringify(value)].filter((one) => typeOf(one) !== typeOf(value))),
  ),
  renaming("misspelt key", 2, false, (key, random) => random.pick([misspelt, recased])(key, random)),
  { name: "unknown key", weight: 1, edit: withUnknownKey },
  { name: "misplaced key", weight: 2, edit: movedToAnotherLevel },
  respelling("changed case", 6, recased),
  respelling("misspelt value", 3, misspelt),
  respelling("illegal characters", 10, withIllegalCharacter),
  respelling("too long", 5, lengthened),
  renumbering("zero or negative", 6, (_, random) => random.pick(odd.SMALL_NUMBERS)),
  renumbering("boundary number", 5, (_, random) => random.pick(odd.BOUNDARY_NUMBERS)),
  renumbering("huge number", 1, (_, random) => random.pick(odd.HUGE_NUMBERS)),
  renumbering("fraction", 1, (number) => number + 0.5),
  replacing("odd quantity", 4, ({ path, value }, { random }) =>
    isInMap(path) && (typeof value === "number" || (typeof value === "string" && QUANTITY.test(value)))
      ? random.pick(odd.QUANTITIES)
      : undefined,
  ),
  replacing("number or string", 2, ({ path }, { random, valuesOfSameField }) => {
    const types = new Set(valuesOfSameField(path).map(typeOf));
    return types.has("number") && types.has("string") ? random.pick(odd.INT_OR_STRING_VALUES) : undefined;
  }),
  replacing("flipped boolean", 2, ({ value }) => (typeof value === "boolean" ? !value : undefined)),
  replacing("duplicated item", 6, ({ value }, { random }) =>
    isJsonArray(value) && value.length > 0 ? [...value, random.pick(value) ?? null] : undefined,
  ),
  replacing("borrowed value", 7, borrowed),
  replacing("grafted subtree", 8, ({ path, value }, context) => context.random.pick(donorsFor(path, value, context))),
  { name: "grafted field", weight: 12, edit: withGraftedChild },
  renaming("changed map key", 6, true, (key, random) =>
    random.pick([recased, misspelt, withIllegalCharacter, lengthened, reprefixed])(key, random),
  ),
  replacing("changed apiVersion", 1, ({ path, value }, { random }) => {
    if (path.at(-1) !== "apiVersion" || typeof value !== "string") return undefined;
    return random.pick([...odd.API_VERSIONS, ...odd.VERSIONS.map((version) => value.replace(/[^/]*$/, version))]);
  }),
];

function replacing(name: string, weight: number, replace: Replace): Mutation {
  const edit: Mutation["edit"] = (part, context) => {
    const value = replace(part, context);
    return value === undefined ? undefined : [{ path: part.path, value }];
  };
  return { name, weight, edit };
}

function respelling(name: string, weight: number, respell: Respell): Mutation {
  return replacing(name, weight, ({ value }, { random }) =>
    typeof value === "string" ? respell(value, random) : undefined,
  );
}

function renumbering(name: string, weight: number, next: (old: number, random: Random) => Json | undefined): Mutation {
  return replacing(name, weight, ({ value }, { random }) =>
    typeof value === "number" ? next(value, random) : undefined,
  );
}

function renaming(name: string, weight: number, ofMaps: boolean, respell: Respell): Mutation {
  const edit: Mutation["edit"] = (part, { random }) => {
    const key = part.path.at(-1);
    if (typeof key !== "string" || isInMap(part.path) !== ofMaps) return undefined;
    return moved(part, part.path.with(-1, respell(key, random)));
  };
  return { name, weight, edit };
}

function moved({ path, value }: Part, destination: JsonPath): Edit[] {
  return [
    { path, value: undefined },
    { path: destination, value },
  ];
}

function isInMap(path: JsonPath): boolean {
  return MAP_NAME.test(String(path.at(-2)));
}

function typeOf(value: Json): string {
  return value === null ? "null" : isJsonArray(value) ? "list" : typeof value;
}

function emptied(value: Json): Json | undefined {
  if (typeof value === "string") return "";
  return isJsonArray(value) ? [] : isJsonObject(value) ? {} : undefined;
}

function recased(text: string, random: Random): string {
  const capitalised = text.charAt(0).toUpperCase() + text.slice(1);
  return random.pick([text.toUpperCase(), text.toLowerCase(), capitalised].filter((one) => one !== text)) ?? text;
}

function misspelt(text: string, random: Random): string {
  const at = random.between(0, Math.max(text.length - 1, 0));
  return random.pick([`${text}s`, text.slice(0, at) + text.slice(at + 1), text.slice(0, at + 1) + text.slice(at)]);
}

function withIllegalCharacter(text: string, random: Random): string {
  const at = random.pick([0, text.length, random.between(0, text.length)]);
  return text.slice(0, at) + (random.pick(odd.ILLEGAL_CHARACTERS) ?? "") + text.slice(at);
}

function lengthened(text: string, random: Random): string {
  return text.padEnd(random.pick(odd.LONG_LENGTHS) ?? 0, "x");
}

function reprefixed(key: string, random: Random): string {
  const bare = key.replace(/^.*\//, "");
  return random.percent(30) ? bare : (random.pick(odd.KEY_PREFIXES) ?? "") + bare;
}

function withUnknownKey({ path, value }: Part, { random }: MutationContext): Edit[] | undefined {
  const key = random.pick(["enabled", "description", "name", "namespace", "type", "labels"]);
  return isJsonObject(value) && !Object.hasOwn(value, key) ? [{ path: [...path, key], value: "text" }] : undefined;
}

/** Moves a field as wrong indentation would: into the enclosing object, or into a sibling. */
function movedToAnotherLevel(part: Part, { random, parts }: MutationContext): Edit[] | undefined {
  const key = part.path.at(-1);
  if (typeof key !== "string") return undefined;
  const parent = part.path.slice(0, -1);
  const above = parts.filter(({ path }) => path.length < parent.length && startsWith(parent, path));
  const beside = parts.filter(({ path }) => path.length === part.path.length && startsWith(path, parent));
  const isAnotherObject = ({ path, value }: Part): boolean => isJsonObject(value) && !startsWith(path, part.path);
  const destination = random.pick([...above.filter(isAnotherObject).slice(-1), ...beside.filter(isAnotherObject)]);
  return destination && moved(part, [...destination.path, key]);
}

function startsWith(path: JsonPath, start: JsonPath): boolean {
  return start.every((step, at) => path[at] === step);
}

/** Copies a value from elsewhere in the document. Half come from a field of the same name, which makes duplicates. */
function borrowed({ path, value }: Part, { random, parts }: MutationContext): Json | undefined {
  if (typeof value !== "string" && typeof value !== "number") return undefined;
  const others = parts.filter((other) => typeof other.value === typeof value && other.value !== value);
  const sameField = others.filter((other) => fieldNameOf(other.path) === fieldNameOf(path));
  return random.pick(sameField.length > 0 && random.percent(50) ? sameField : others)?.value;
}

/** Adds a field or item that the same field has in another seed. */
function withGraftedChild({ path, value }: Part, context: MutationContext): Edit[] | undefined {
  const { random } = context;
  const donor = random.pick(donorsFor(path, value, context));
  if (isJsonArray(value) && isJsonArray(donor) && donor.length > 0) {
    return [{ path: [...path, value.length], value: random.pick(donor) }];
  }
  if (!isJsonObject(value) || !isJsonObject(donor)) return undefined;
  const key = random.pick(Object.keys(donor).filter((one) => !Object.hasOwn(value, one)));
  return key === undefined ? undefined : [{ path: [...path, key], value: donor[key] }];
}

function donorsFor(path: JsonPath, value: Json, { valuesOfSameField }: MutationContext): Json[] {
  // Many unrelated things are called `spec`, so two of those must also have a field in common.
  const isRelated = (donor: Json): boolean =>
    path.at(-1) !== "spec" || keysOf(donor).some((key) => keysOf(value).includes(key));
  return valuesOfSameField(path).filter((donor) => typeOf(donor) === typeOf(value) && isRelated(donor));
}

function keysOf(value: Json): string[] {
  return isJsonObject(value) ? Object.keys(value) : [];
}
