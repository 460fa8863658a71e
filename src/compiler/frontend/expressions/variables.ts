// Resolves an identifier to a variable, an import or a global.
import ts from "typescript";
import { globalNamed } from "../builtins";
import type { Machine } from "../state/symbolic-machine";
import { refuse } from "../compile-error";
import { errorClass } from "../exceptions/error-objects";
import { GLOBALS_LABEL } from "../../../model/span";
import { evaluatedOnUse } from "../builtins/prelude";
import { sdkIntrinsic } from "../builtins/sdk";
import { importedJson } from "../policy/json-modules";
import type { Cell, Value } from "../state/value";
import { boxOf, readBox } from "./captures";

function resolved(m: Machine, symbol: ts.Symbol): ts.Symbol {
  const { checker } = m.sources;
  return checker.getExportSymbolOfSymbol(
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
  );
}

function symbolOf(m: Machine, name: ts.Identifier): ts.Symbol | undefined {
  const { checker, symbolAt } = m.sources;
  const isShorthand = ts.isShorthandPropertyAssignment(name.parent) && name.parent.name === name;
  return isShorthand ? checker.getShorthandAssignmentValueSymbol(name.parent) : (symbolAt(name) ?? undefined);
}

export function symbolOfVariable(m: Machine, name: ts.Identifier): ts.Symbol | undefined {
  const symbol = symbolOf(m, name);
  return symbol && resolved(m, symbol);
}

export function variableCell(m: Machine, name: ts.Identifier): Cell | undefined {
  const symbol = symbolOfVariable(m, name);
  return symbol && m.env.find(symbol);
}

export function valueOfName(m: Machine, name: ts.Identifier): Value {
  const [symbol, box] = [symbolOf(m, name), boxOf(m, name)];
  if (box) return readBox(m, box, name);
  return symbol ? valueOfSymbol(m, symbol) : globalNamed(m, name.text);
}

function declaresGlobals({ sources }: Machine, file: ts.SourceFile): boolean {
  return sources.program.isSourceFileDefaultLibrary(file) || sources.labelOf(file.fileName) === GLOBALS_LABEL;
}

export function valueOfSymbol(m: Machine, alias: ts.Symbol): Value {
  const { checker } = m.sources;
  const symbol = resolved(m, alias);
  const cell = m.env.find(symbol);
  const declaration = symbol.valueDeclaration;
  if (!cell && (!declaration || symbol.declarations?.some((one) => declaresGlobals(m, one.getSourceFile()))))
    return errorClass(m, symbol.name) ?? globalNamed(m, symbol.name);
  const value = cell
    ? m.narrow(m.read(cell) as Value)
    : declaration && (importedJson(m, alias, declaration) ?? evaluatedOnUse(m, declaration));
  if (value) {
    if (value.kind === "poison") throw value.error;
    return (value.kind === "closure" ? sdkIntrinsic(m, value) : undefined) ?? value;
  }

  if (
    !declaration ||
    declaration.getSourceFile().isDeclarationFile ||
    ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Ambient
  ) {
    refuse(
      "outside-world",
      `${alias.name} has no TypeScript source to compile`,
      "copy what you need into a .ts file beside the policy",
    );
  }
  if (!ts.isSourceFile(declaration))
    refuse("unsupported-syntax", `${alias.name} is used before it has a value`, "declare it earlier");
  const member = (name: string): Value | undefined => {
    const exported = checker.getExportsOfModule(symbol).find((candidate) => candidate.name === name);
    return exported && valueOfSymbol(m, exported);
  };
  return { kind: "native", name: alias.name, member };
}
