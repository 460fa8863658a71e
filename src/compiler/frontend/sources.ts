import type ts from "typescript";
import { memoized } from "../../support/memo";
import type { Span } from "../../model/span";
import type { Range } from "../../model/ir/limits";

/** The TypeScript program that policies are compiled from. */
export interface Sources {
  readonly program: ts.Program;
  readonly checker: ts.TypeChecker;
  readonly labelOf: (file: string) => string;
  /** These two cache the checker's results, because a function body is executed again for each call. */
  readonly symbolAt: (node: ts.Node) => ts.Symbol | null;
  readonly typeAt: (node: ts.Node) => ts.Type;
}

export function sourcesOf(program: ts.Program, labelOf: (file: string) => string): Sources {
  const checker = program.getTypeChecker();
  return {
    program,
    checker,
    labelOf,
    symbolAt: memoized((node) => checker.getSymbolAtLocation(node) ?? null),
    typeAt: memoized((node) => checker.getTypeAtLocation(node)),
  };
}

export function spanIn(sources: Sources, file: ts.SourceFile, start: number, length: number): Span {
  const { line, character } = file.getLineAndCharacterOfPosition(start);
  return {
    file: file.fileName,
    label: sources.labelOf(file.fileName),
    line: line + 1,
    column: character + 1,
    length,
    lineText: file.text.slice(start - character, file.getLineEndOfPosition(start)),
  };
}

export function spanOf(sources: Sources, node: ts.Node): Span {
  return spanIn(sources, node.getSourceFile(), node.getStart(), node.getWidth());
}

export function rangeOf(node: ts.Node): Range {
  return { start: node.getStart(), end: node.end };
}
