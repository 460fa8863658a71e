// Imported JSON files. TypeScript parses each as a module whose only statement is a literal.
import ts from "typescript";
import { literal } from "../../../model/ir/constants";
import { type Diagnostic, diagnostic } from "../../../model/diagnostic";
import { reasonOf } from "../../../support/errors";
import { memoized } from "../../../support/memo";
import { evaluate } from "../expressions";
import { readMember } from "../expressions/members";
import { type Sources, spanIn } from "../sources";
import type { Machine } from "../state/symbolic-machine";
import type { Value } from "../state/value";

const contentsIn = memoized<Machine, Map<ts.SourceFile, Value>>(() => new Map(), new WeakMap());

export function isJsonModule(file: ts.SourceFile): boolean {
  return (file.flags & ts.NodeFlags.JsonFile) !== 0;
}

/** TypeScript's parser also accepts comments and trailing commas, which Node does not. */
export function jsonErrorsIn(sources: Sources, file: ts.SourceFile): Diagnostic[] {
  try {
    JSON.parse(file.text);
    return [];
  } catch (error) {
    const span = spanIn(sources, file, Number(/at position (\d+)/.exec(reasonOf(error))?.[1] ?? 0), 1);
    const help = "write plain JSON, which has no comments and no trailing commas";
    return [diagnostic("type-error", `this file is not JSON: ${reasonOf(error)}`, span, help)];
  }
}

export function loadJsonModule(m: Machine, file: ts.SourceFile): void {
  for (const { expression } of file.statements.filter(ts.isExpressionStatement))
    contentsIn(m).set(file, evaluate(m, expression));
}

/** The value of an import whose declaration is a JSON file, or one of its top-level properties. */
export function importedJson(m: Machine, alias: ts.Symbol, declaration: ts.Declaration): Value | undefined {
  const file = declaration.getSourceFile();
  const content = contentsIn(m).get(file);
  if (content === undefined) return undefined;
  const property = (name: string): Value => readMember(m, content, literal(name), declaration);
  if (ts.isPropertyAssignment(declaration) && ts.isStringLiteral(declaration.name))
    return property(declaration.name.text);
  if (content.kind === "ref") content.cell.name ??= alias.name;
  if (!isNamespace(m.sources, alias)) return content;
  const isObject = file.text.trimStart().startsWith("{");
  const member = (name: string): Value | undefined =>
    name === "default" ? content : isObject ? property(name) : undefined;
  return { kind: "native", name: alias.name, member };
}

/** Whether the name comes from `import * as`, through any number of re-exports. */
function isNamespace(sources: Sources, symbol: ts.Symbol | undefined): boolean {
  if (!symbol || !(symbol.flags & ts.SymbolFlags.Alias)) return false;
  const isWhole = symbol.declarations?.some(ts.isNamespaceImport);
  return isWhole === true || isNamespace(sources, sources.checker.getImmediateAliasedSymbol(symbol));
}
