// Finds the modules of a policy, and reports their type errors.
import ts from "typescript";
import { type Diagnostic, diagnostic } from "../../../model/diagnostic";
import { NODE_EXPORTS, nodeModuleOf } from "../../../model/node-modules";
import { type Sources, spanIn } from "../sources";
import { isJsonModule, jsonErrorsIn } from "./json-modules";
import { unknownKindsIn } from "./unknown-kind";

interface Import {
  readonly specifier: string;
  readonly module: ts.SourceFile;
  readonly isForTypes: boolean;
}

/** What a file imports or re-exports, except declaration files. */
export function importsOf({ checker }: Sources, file: ts.SourceFile): Import[] {
  return file.statements.flatMap((statement) => {
    if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) return [];
    const { moduleSpecifier: specifier } = statement;
    if (!specifier || !ts.isStringLiteral(specifier)) return [];
    const isForTypes = ts.isImportDeclaration(statement)
      ? statement.importClause?.phaseModifier === ts.SyntaxKind.TypeKeyword
      : statement.isTypeOnly;
    const module = checker.getSymbolAtLocation(specifier)?.declarations?.find(ts.isSourceFile);
    return module && !module.isDeclarationFile ? [{ specifier: specifier.text, module, isForTypes }] : [];
  });
}

/** A file and its transitive imports, in JavaScript's evaluation order. */
export function modulesOf(sources: Sources, entry: ts.SourceFile, withTypeImports = false): ts.SourceFile[] {
  const [seen, ordered] = [new Set<ts.SourceFile>(), new Array<ts.SourceFile>()];
  function visit(file: ts.SourceFile): void {
    if (seen.has(file) || file.isDeclarationFile) return;
    seen.add(file);
    for (const { module, isForTypes } of importsOf(sources, file)) if (withTypeImports || !isForTypes) visit(module);
    ordered.push(file);
  }
  visit(entry);
  return ordered;
}

export function defaultExportOf({ checker }: Sources, file: ts.SourceFile): ts.Symbol | undefined {
  const module = checker.getSymbolAtLocation(file);
  return module && checker.tryGetMemberInModuleExports("default", module);
}

/** The first call of definePolicy that a file makes outside any function. */
export function policyDefinitionIn(node: ts.Node): ts.Node | undefined {
  if (ts.isCallExpression(node) && /\bdefinePolicy$/.test(node.expression.getText())) return node.expression;
  return ts.isFunctionLike(node) ? undefined : node.forEachChild(policyDefinitionIn);
}

export function isPolicyFile(sources: Sources, file: ts.SourceFile): boolean {
  const exported = defaultExportOf(sources, file);
  if (!exported || file.isDeclarationFile) return false;
  if (policyDefinitionIn(file)) return true;
  const type = sources.checker.getTypeOfSymbol(exported);
  return ["id", "match"].every((name) => sources.checker.getPropertyOfType(type, name));
}

/** Node's globals and modules. TypeScript advises installing their types, which would mislead a policy author. */
const OUTSIDE_NAMES = /^(process|fetch|require|setTimeout|setInterval|["'](node:.*|fs|https?|os|child_process)["'])$/;

const NODE_MODULES = Object.keys(NODE_EXPORTS).join(", ");

export function typeErrorsIn(sources: Sources, file: ts.SourceFile): Diagnostic[] {
  if (isJsonModule(file)) return jsonErrorsIn(sources, file);
  const syntax = sources.program.getSyntacticDiagnostics(file);
  let errors: readonly ts.Diagnostic[];
  try {
    errors = syntax.length > 0 ? syntax : sources.program.getSemanticDiagnostics(file);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const help =
      "look for a type that depends on itself, such as a destructuring default that reads another, and annotate it";
    return [
      diagnostic("type-error", "this file overflows the type checker's stack", spanIn(sources, file, 0, 1), help),
    ];
  }
  const unknownKinds = syntax.length === 0 && errors.length > 0 ? unknownKindsIn(sources, file) : [];
  if (unknownKinds.length > 0) return unknownKinds;
  return errors.map(({ start = 0, length = 1, messageText }) => {
    const span = spanIn(sources, file, start, length);
    const text = file.text.slice(start, start + length);
    const help = /^["']/.test(text) ? `of Node's modules, only these compile: ${NODE_MODULES}` : undefined;
    if (OUTSIDE_NAMES.test(text) && !nodeModuleOf(text.slice(1, -1)))
      return diagnostic("outside-world", `a policy cannot use ${text}`, span, help);
    const [message = "", ...details] = ts.flattenDiagnosticMessageText(messageText, "\n").split("\n");
    const error = diagnostic("type-error", message, span);
    return details.length > 0 ? { ...error, cause: details.at(-1)?.trim() } : error;
  });
}
