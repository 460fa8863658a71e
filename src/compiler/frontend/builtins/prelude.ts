// Calls the builtins that are written in TypeScript, in src/sdk/prelude/.
import ts from "typescript";
import { SDK_LABEL } from "../../../model/span";
import { evaluate } from "../expressions";
import { invoke } from "../expressions/functions";
import { valueOfSymbol } from "../expressions/variables";
import type { Machine } from "../state/symbolic-machine";
import { type Argument, Environment, type Value } from "../state/value";
import type { BuiltinUse } from "./builtin";
import { defineClass } from "../classes/declaration";

const PRELUDE_LABEL = `${SDK_LABEL}prelude/`;

/** It stays empty: the prelude's modules are never executed, so they cost nothing to a policy that does not use them. */
const TOP_LEVEL = new Environment();

/** Calls the function that the prelude's `module` exports as `name`. */
export function callPrelude({ m, site }: BuiltinUse, module: string, name: string, ...args: Argument[]): Value {
  return invoke(m, preludeExport(m, module, name), args, site);
}

/** A lowering that passes on the arguments as they are, after the receiver if the builtin is a method. */
export function fromPrelude(module: string, name: string): (use: BuiltinUse) => Value {
  return (use) => callPrelude(use, module, name, ...(use.isMethod ? [use.receiver] : []), ...use.args);
}

export function preludeExport(m: Machine, module: string, name: string): Value {
  const { program, checker, labelOf } = m.sources;
  const path = program.getRootFileNames().find((file) => labelOf(file) === `${PRELUDE_LABEL}${module}.ts`);
  const file = path === undefined ? undefined : program.getSourceFile(path);
  const exports = file && checker.getSymbolAtLocation(file);
  const symbol = exports && checker.tryGetMemberInModuleExports(name, exports);
  if (!symbol) throw new Error(`the prelude's ${module}.ts does not export ${name}`);
  return valueOfSymbol(m, symbol);
}

/** The value of a top-level function, class or constant of the SDK whose module has not been executed. */
export function evaluatedOnUse(m: Machine, declaration: ts.Declaration): Value | undefined {
  if (!m.sources.labelOf(declaration.getSourceFile().fileName).startsWith(SDK_LABEL)) return undefined;
  if (ts.isFunctionDeclaration(declaration)) return { kind: "closure", declaration, env: TOP_LEVEL };
  if (ts.isClassDeclaration(declaration)) return m.inEnv(new Environment(), () => defineClass(m, declaration));
  const initializer = ts.isVariableDeclaration(declaration) ? declaration.initializer : undefined;
  return initializer && m.inEnv(TOP_LEVEL, () => evaluate(m, initializer));
}
