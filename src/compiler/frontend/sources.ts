import type ts from "typescript";
import type { Span } from "../span";

/** The TypeScript program that policies are compiled from. */
export interface Sources {
  readonly program: ts.Program;
  readonly checker: ts.TypeChecker;
  readonly labelOf: (file: string) => string;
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
