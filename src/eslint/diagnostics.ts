// Compiles the policies that use one file, with that file's text as an editor has it.
import { existsSync, realpathSync } from "node:fs";
import { normalize, sep } from "node:path";
import ts from "typescript";
import { compilePolicies } from "../compiler";
import { modulesOf } from "../compiler/frontend/policy/modules";
import { sourcesOf, spanIn } from "../compiler/frontend/sources";
import type { Diagnostic } from "../model/diagnostic";
import { spanLocation } from "../model/span";
import { typeScriptFiles } from "../project/sources";
import { type HostWrapper, programOf, realPathOf } from "../project/sources/compile";

/** The diagnostics to show in `file`. `root` is the policy folder. */
export function diagnosticsIn(file: string, text: string, root: string): Diagnostic[] {
  const path = realPathOf(file);
  const saved = existsSync(root) ? typeScriptFiles(root).filter(existsSync) : [];
  const paths = [...new Set([...saved.map((one) => realpathSync(one)), path])];
  const { program, labelOf } = programOf(paths, [root], withText(path, text));
  const sources = sourcesOf(program, labelOf);
  const importedBy = (one: string): string[] => {
    const source = program.getSourceFile(one);
    return source ? modulesOf(sources, source, true).map(({ fileName }) => normalize(fileName)) : [];
  };
  const users = paths.filter((one) => importedBy(one).includes(path));
  const [source, imported] = [program.getSourceFile(path), importedBy(path)];
  return compilePolicies(program, users, labelOf).diagnostics.flatMap((diagnostic) => {
    const where = normalize(diagnostic.span.file);
    if (where === path) return [diagnostic];
    // ESLint may never see a file outside the policy folder, so its importer shows its diagnostics.
    if (!source || paths.includes(where) || !imported.includes(where)) return [];
    const message = `in ${spanLocation(diagnostic.span)}: ${diagnostic.message}`;
    return [{ ...diagnostic, message, span: spanIn(sources, source, 0, 1) }];
  });
}

function withText(path: string, text: string): HostWrapper {
  const name = path.replaceAll(sep, "/");
  return (host) => ({
    ...host,
    fileExists: (file) => file === name || host.fileExists(file),
    getSourceFile: (file, options) =>
      file === name ? ts.createSourceFile(file, text, options) : host.getSourceFile(file, options),
  });
}
