import { type Json, type JsonPath, valueAt } from "../../support/json";
import { ambiguousLineBreak } from "./ambiguities";
import { type ParseBudget, budgetFor, hasTooManyValues, MAX_VALUES, unlimitedBudget } from "../limits";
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

export interface DocumentError {
  readonly position: Position;
  readonly reason: string;
}

interface ParsedPart {
  readonly documents: readonly BuiltDocument[];
  readonly error?: Unreadable;
  readonly positionOf: (offset: number) => Position;
}

export const NO_KEYS: readonly DuplicateKey[] = [];

/** A file's documents in order, with an error in place of each one that cannot be read. */
export function* readDocuments(source: SourceFile): Generator<Document | DocumentError> {
  if (hasTooManyValues(source.text)) {
    yield {
      position: { line: 1, column: 1 },
      reason: `this file holds more than ${MAX_VALUES / 1e6} million values; split it`,
    };
    return;
  }
  const budget = budgetFor(source.text);
  for (const part of splitIntoParts(source.text)) yield* readPart(source, part, budget);
}

function readPart(source: SourceFile, part: Part, budget: ParseBudget): (Document | DocumentError)[] {
  const { documents, error, positionOf } = parsePart(source, part, { budget });
  if (error !== undefined) return [{ position: positionOf(error.offset), reason: error.message }];
  const locate = lazyLocator(source, part);
  const located = ({ path, offset }: KeyAtOffset): DuplicateKey => ({ path, position: positionOf(offset) });
  return documents.map(({ value, duplicates, overwrittenByMerge }, index) => ({
    value,
    duplicates: duplicates.map(located),
    overwrittenByMerge: overwrittenByMerge.map(located),
    locate: (path): Position => locate(index, path),
  }));
}

/** The first document of a file such as Chart.yaml. Errors are left for Helm or kustomize to report. */
export function firstDocument(source: SourceFile): Document | undefined {
  for (const document of readDocuments(source)) if ("value" in document && document.value !== null) return document;
  return undefined;
}

/** Most documents never need a position, so none is stored. The part is parsed again on the first request. */
function lazyLocator(source: SourceFile, part: Part): (documentIndex: number, path: JsonPath) => Position {
  let offsets: Offsets | undefined;
  let parsed: ParsedPart | undefined;
  return (documentIndex, path) => {
    offsets ??= new Map();
    parsed ??= parsePart(source, part, { budget: unlimitedBudget(), offsets });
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
    return { documents: [], error: new Unreadable('kubectl takes nothing but a comment after "---"', 0), positionOf };
  }
  const lineBreak = part.format === "yaml" ? ambiguousLineBreak(written) : undefined;
  if (lineBreak !== undefined) return { documents: [], error: lineBreak, positionOf };

  const syntax = parseSyntax(written, options.budget);
  const located = { positionOf: syntax.text === written ? positionOf : originalPositions(source, part, syntax.text) };
  if ("error" in syntax) return { ...located, documents: [], error: syntax.error };
  try {
    return { ...located, documents: buildDocuments(syntax.text, syntax.events, { ...options, format: part.format }) };
  } catch (thrown) {
    if (thrown instanceof Unreadable) return { ...located, documents: [], error: thrown };
    throw thrown;
  }
}

/** Maps an offset in the rewritten text to the original. A rewrite keeps every line, but may indent it. */
function originalPositions(source: SourceFile, part: Part, text: string): (offset: number) => Position {
  const rewritten = { text };
  return (offset) => {
    const start = positionAt(source, part.start);
    const inner = positionAt(rewritten, offset);
    if (inner.line === 1) return { line: start.line, column: start.column + inner.column - 1 };
    const line = start.line + inner.line - 1;
    const added = indentOf(lineAt(rewritten, inner.line) ?? "") - indentOf(lineAt(source, line) ?? "");
    return { line, column: Math.max(1, inner.column - added) };
  };
}
