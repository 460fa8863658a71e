// Follows imports without compiling, so that it works on code that is half written.
import { readFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import ts from "typescript";

const RESOLUTION: ts.CompilerOptions = {
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

/** `files`, what they import from outside node_modules, and the places where a relative import would find a new file. */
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
    for (const { fileName: name } of ts.preProcessFile(textOf(file)).importedFiles) {
      const host = ts.isExternalModuleNameRelative(name) ? recording : ts.sys;
      const found = ts.resolveModuleName(name, file, RESOLUTION, host).resolvedModule?.resolvedFileName;
      if (found !== undefined && !resolve(found).split(sep).includes("node_modules")) existing.add(resolve(found));
    }
  }
  return new Set([...existing, ...candidates]);
}

function textOf(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    // An editor may be replacing it. The run says so if it stays unreadable.
    return "";
  }
}
