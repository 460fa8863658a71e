// A seed's programs and inputs. Programs come in batches that share a kind and their inputs, as engines run them.
import type { Json, JsonObject } from "../../../src/support/json";
import { admissible, BEYOND_CEL, caseless } from "./cel-limits";
import { fieldDenials } from "./field-tests";
import { generateInput } from "./inputs";
import { Random } from "./random";
import { type Scope, withLocals } from "./scope";
import { FUNCTIONS, TOP_LEVEL_FORMS } from "./statement-forms";
import { block, constant, fillerFor } from "./statements";
import { POD, SAMPLE, type Subject } from "./subjects";
import { fraction, integer, text } from "./values";
import { Writer } from "./writer";

export const BATCH_SIZE = 40;

/** Stands in a program's source for its id, which is given when it is written to a file. */
export const ID = "generated";

const DEFAULT_PARAMS = `params: {
prefix: "a", most: 2 as Integer, ratio: 0.5, strict: true, suffix: undefined as string | undefined,
allowed: ["a", "web"], ports: [1, 80] as Integer[], rules: [{ name: "a", most: 1 }, { name: "" }] as { name: string; most?: Integer }[],
labels: { a: "web", b: "" } as Record<string, string>, quotas: { a: 0, web: 3 } as Record<string, Integer>,
caps: { a: null, web: 2 } as { a: Integer | null; web: Integer | null },
},`;

export interface Program {
  readonly index: number;
  readonly source: string;
  /** Overrides of its default parameters. */
  readonly params: JsonObject;
}

export const batchOf = (index: number): number => Math.floor(index / BATCH_SIZE);

/** The API server would refuse a random Pod before any policy saw it. */
function settingOf(batch: number, isForCel: boolean): { subject: Subject; isAstral: boolean } {
  return { subject: batch % 4 === 1 && !isForCel ? POD : SAMPLE, isAstral: batch % 5 === 2 };
}

export function inputsFor(seed: number, batch: number, count: number, isForCel = false): JsonObject[] {
  const { subject, isAstral } = settingOf(batch, isForCel);
  const inputs = Array.from({ length: count }, (_, at) =>
    generateInput(new Random(seed, "input", batch, at), subject, isAstral),
  );
  return isForCel ? caseless(inputs).map(admissible) : inputs;
}

function indented(code: string): string {
  let level = 0;
  const lines = code.split("\n").map((line) => {
    const written = line.trim();
    if (written.startsWith("}")) level--;
    const result = "  ".repeat(level) + written;
    if (written.endsWith("{")) level++;
    return result;
  });
  return `${lines.join("\n")}\n`;
}

function method(writer: Writer, scope: Scope, first: readonly string[]): string {
  const { random } = writer;
  if (random.chance(0.9)) {
    const body = block(writer, { ...scope, canDeny: true, jumps: ["return;"] }, random.between(2, 3));
    return `check({ metadata, spec }, { params, deny }) {\n${[...first, body.code].join("\n")}\n},`;
  }
  const inner = { ...scope, jumps: ["return #bool;"] };
  const body = block(writer, inner, random.between(1, 2));
  const result = writer.fill("return #bool;", withLocals(inner, body.locals));
  return `message: "not valid",\nvalid({ metadata, spec }, { params }) {\n${body.code}\n${result}\n},`;
}

/** Each parameter keeps its default half of the time. */
function overrides(random: Random, isAstral: boolean): JsonObject {
  const word = (): string => text(random, isAstral);
  const table = (value: () => Json): JsonObject =>
    Object.fromEntries(random.several(0, 3, () => [word(), value()] as const));
  const all: JsonObject = {
    prefix: word(),
    most: integer(random),
    ratio: fraction(random),
    strict: false,
    suffix: word(),
    allowed: random.several(0, 3, word),
    ports: random.several(0, 3, () => integer(random)),
    rules: random.several(0, 3, () => ({ name: word(), ...(random.chance(0.5) && { most: integer(random) }) })),
    labels: table(word),
    quotas: table(() => integer(random)),
    caps: { a: integer(random), web: null },
  };
  return Object.fromEntries(Object.entries(all).filter(() => random.chance(0.5)));
}

export function programAt(seed: number, index: number, isForCel = false): Program {
  const random = new Random(seed, "program", index);
  const { subject, isAstral } = settingOf(batchOf(index), isForCel);
  const writer = new Writer(random, subject, isAstral, fillerFor, isForCel ? BEYOND_CEL : undefined);
  const top: Scope = { locals: [], jumps: [], isInPolicy: false, canDeny: false, depth: 1, nesting: 2 };
  const outside = random.several(0, 1, () =>
    random.chance(0.8)
      ? writer.write(writer.choose([...FUNCTIONS, ...TOP_LEVEL_FORMS]), top)
      : constant(writer, { ...top, depth: 0 }),
  );
  const locals = outside.flatMap((part) => part.locals);
  const source = [
    `import { definePolicy, deepEqual, type Integer, matchesPattern, walk } from "gatewright"; ${subject.itemImport}`,
    'import * as shared from "./sample"; import { createHash } from "node:crypto"; import { isIP } from "node:net"; import path from "node:path";',
    ...outside.map(({ code }) => code),
    "export default definePolicy({",
    `id: "${ID}", description: "", match: "${subject.match}",`,
    DEFAULT_PARAMS,
    method(
      writer,
      { ...top, locals, isInPolicy: true, depth: 3 },
      isForCel ? fieldDenials(new Random(seed, "fields", index)) : [],
    ),
    "});",
  ];
  const program = { index, source: indented(source.join("\n")), params: overrides(random, isAstral) };
  return isForCel ? caseless(program) : program;
}
