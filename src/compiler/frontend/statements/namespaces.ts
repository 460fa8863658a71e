// Each variable of a namespace has its own symbol, so all are declared in the module's environment.
import ts from "typescript";
import { valueOfSymbol } from "../expressions/variables";
import { completion, type Flow } from "../state/control-flow";
import type { Machine } from "../state/symbolic-machine";
import type { Value } from "../state/value";
import { executeAll } from ".";
import { declare } from "./bindings";

export function namespaceDeclaration(m: Machine, { name, body }: ts.ModuleDeclaration): Flow {
  const { checker } = m.sources;
  const symbol = checker.getSymbolAtLocation(name);
  const member = (key: string): Value | undefined => {
    const exported = symbol && checker.getExportsOfModule(symbol).find((candidate) => candidate.name === key);
    return exported && valueOfSymbol(m, exported);
  };
  // It may add members to a class, a function or an enum of the same name.
  if (symbol && !m.env.find(checker.getExportSymbolOfSymbol(symbol)))
    declare(m, name, { kind: "native", name: name.text, member });
  if (body && ts.isModuleDeclaration(body)) return namespaceDeclaration(m, body);
  return body && ts.isModuleBlock(body) ? executeAll(m, body.statements) : completion(m);
}

/** The value of `Namespace.name`, or undefined if the name is not exported by a namespace. */
export function namespaceMember(m: Machine, name: ts.MemberName): Value | undefined {
  const symbol = m.sources.symbolAt(name);
  const declaration = symbol?.valueDeclaration;
  if (!symbol || !declaration || symbol.flags & (ts.SymbolFlags.ClassMember | ts.SymbolFlags.EnumMember))
    return undefined;
  const isInNamespace =
    ts.findAncestor(declaration, ts.isModuleBlock) && !declaration.getSourceFile().isDeclarationFile;
  return isInNamespace ? valueOfSymbol(m, symbol) : undefined;
}
