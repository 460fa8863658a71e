// Follows imports without compiling, so that it works on code that is half written.
import { readFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import ts from "typescript";

const RESOLUTION: ts.CompilerOptions = {
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

/** `files`, their imports outside node_modules, and the paths where a new file would satisfy a relative import. */
export function withImports(files: readonly string[]): Set<string> {
  const existing = new Set(files);
  const candidates = new Set<string>();
  const recording: ts.ModuleResolutionHost = {
    readFile: (path) => ts.sys.readFile(path),
    fileExists(path): boolean {
      candidates.add(resolve(path));
      return ts.sys.fileExists(path);
    },
  };
  // A Set's loop also visits what is added meanwhile.
  for (const file of existing) {
    for (const { fileName: name } of ts.preProcessFile(readOrEmpty(file)).importedFiles) {
      const host = ts.isExternalModuleNameRelative(name) ? recording : ts.sys;
      const resolved = ts.resolveModuleName(name, file, RESOLUTION, host).resolvedModule?.resolvedFileName;
      if (resolved !== undefined && !resolve(resolved).split(sep).includes("node_modules"))
        existing.add(resolve(resolved));
    }
  }
  return new Set([...existing, ...candidates]);
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    // An editor may be replacing the file. The command reports it if it stays unreadable.
    return "";
  }
}
