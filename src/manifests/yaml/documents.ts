import { type Json, type JsonPath, valueAt } from "../../support/json";
import { ambiguousLineBreak } from "./ambiguities";
import { type Allowance, allowanceFor, hasTooManyValues, maxValues, unlimited } from "../limits";
import { indentOf, lineAt, positionAt } from "../lines";
import type { DuplicateKey, Position, SourceFile } from "../manifest";
import { type Part, splitIntoParts } from "./split";
import { parseSyntax } from "./syntax";
import { Unreadable } from "../unreadable";
import { buildDocuments, type BuildOptions, type BuiltDocument, type KeyAtOffset, type Offsets } from "./values";

/** One YAML or JSON document, whatever it holds. */
export interface Document {
  readonly value: Json;
  readonly duplicates: readonly DuplicateKey[];
  readonly overwrittenByMerge: readonly DuplicateKey[];
  locate(path: JsonPath): Position;
}

export interface Fault {
  readonly position: Position;
  readonly reason: string;
}

interface ParsedPart {
  readonly documents: readonly BuiltDocument[];
  readonly fault?: Unreadable;
  readonly positionOf: (offset: number) => Position;
}

export const NO_KEYS: readonly DuplicateKey[] = [];

/** A file's documents in order, with a fault in place of each that cannot be read. */
export function* readDocuments(source: SourceFile): Generator<Document | Fault> {
  if (hasTooManyValues(source.text)) {
    yield {
      position: { line: 1, column: 1 },
      reason: `this file holds more than ${maxValues / 1e6} million values; split it`,
    };
    return;
  }
  const allowance = allowanceFor(source.text);
  for (const part of splitIntoParts(source.text)) yield* readPart(source, part, allowance);
}

function readPart(source: SourceFile, part: Part, allowance: Allowance): (Document | Fault)[] {
  const { documents, fault, positionOf } = parsePart(source, part, { allowance });
  if (fault !== undefined) return [{ position: positionOf(fault.offset), reason: fault.message }];
  const locate = lazyLocator(source, part);
  const placed = ({ path, offset }: KeyAtOffset): DuplicateKey => ({ path, position: positionOf(offset) });
  return documents.map(({ value, duplicates, overwrittenByMerge }, index) => ({
    value,
    duplicates: duplicates.map(placed),
    overwrittenByMerge: overwrittenByMerge.map(placed),
    locate: (path): Position => locate(index, path),
  }));
}

/** A settings file's first document. Whatever is wrong with the file is for the program that owns it to say. */
export function firstDocument(source: SourceFile): Document | undefined {
  for (const document of readDocuments(source)) if ("value" in document && document.value !== null) return document;
  return undefined;
}

/** No position is kept: the part is parsed again on the first request. */
function lazyLocator(source: SourceFile, part: Part): (documentIndex: number, path: JsonPath) => Position {
  let offsets: Offsets | undefined;
  let parsed: ParsedPart | undefined;
  return (documentIndex, path) => {
    offsets ??= new Map();
    parsed ??= parsePart(source, part, { allowance: unlimited(), offsets });
    let { value, offset }: { value?: Json; offset: number } = parsed.documents[documentIndex] ?? { offset: 0 };
    for (const step of path) {
      const written = typeof value === "object" && value !== null ? offsets.get(value)?.get(step) : undefined;
      if (written === undefined) break;
      offset = written;
      value = valueAt(value, step);
    }
    return parsed.positionOf(offset);
  };
}

function parsePart(source: SourceFile, part: Part, options: Omit<BuildOptions, "format">): ParsedPart {
  const written = source.text.slice(part.start, part.end);
  const positionOf = (offset: number): Position => positionAt(source, part.start + offset);
  if (part.format === "bad-separator") {
    return { documents: [], fault: new Unreadable('kubectl takes nothing but a comment after "---"', 0), positionOf };
  }
  const lineBreak = part.format === "yaml" ? ambiguousLineBreak(written) : undefined;
  if (lineBreak !== undefined) return { documents: [], fault: lineBreak, positionOf };

  const syntax = parseSyntax(written, options.allowance);
  const placed = { positionOf: syntax.text === written ? positionOf : respeltPositions(source, part, syntax.text) };
  if ("fault" in syntax) return { ...placed, documents: [], fault: syntax.fault };
  try {
    return { ...placed, documents: buildDocuments(syntax.text, syntax.events, { ...options, format: part.format }) };
  } catch (error) {
    if (error instanceof Unreadable) return { ...placed, documents: [], fault: error };
    throw error;
  }
}

/** Respelling keeps every line, but may indent it. */
function respeltPositions(source: SourceFile, part: Part, text: string): (offset: number) => Position {
  const respelt = { text };
  return (offset) => {
    const start = positionAt(source, part.start);
    const inner = positionAt(respelt, offset);
    if (inner.line === 1) return { line: start.line, column: start.column + inner.column - 1 };
    const line = start.line + inner.line - 1;
    const added = indentOf(lineAt(respelt, inner.line) ?? "") - indentOf(lineAt(source, line) ?? "");
    return { line, column: Math.max(1, inner.column - added) };
  };
}
