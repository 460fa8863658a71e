// Follows imports without compiling, so that it works on code that is half written.
import { readFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import ts from "typescript";
import { createResolver } from "../../project/sources/resolution";

/**
 * `files`, their imports and the settings that resolve them, and the paths where a new file would satisfy a relative
 * import. Nothing in node_modules counts.
 */
export function withImports(files: readonly string[], root?: string): Set<string> {
  const existing = new Set(files);
  const others = new Set<string>();
  let isRelative = false;
  const add = (paths: Set<string>, path: string): void => {
    if (!resolve(path).split(sep).includes("node_modules")) paths.add(resolve(path));
  };
  const recording: ts.ModuleResolutionHost = {
    realpath: (path) => ts.sys.realpath?.(path) ?? path,
    readFile(path): string | undefined {
      add(others, path);
      return ts.sys.readFile(path);
    },
    fileExists(path): boolean {
      if (isRelative) add(others, path);
      return ts.sys.fileExists(path);
    },
  };
  const resolver = createResolver(recording, root);
  // A Set's loop also visits what is added meanwhile.
  for (const file of existing) {
    for (const { fileName: name } of ts.preProcessFile(readOrEmpty(file)).importedFiles) {
      if (name === "gatewright") continue;
      isRelative = ts.isExternalModuleNameRelative(name);
      try {
        const resolved = resolver(name, file).resolvedModule;
        if (resolved) add(existing, resolved.resolvedFileName);
      } catch {
        // The command itself reports a broken tsconfig.json.
      }
    }
  }
  return new Set([...existing, ...others]);
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, "utf8");
  } catch {
    // An editor may be replacing the file. The command reports it if it stays unreadable.
    return "";
  }
}
