import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { once } from "../../support/memo";
import { packageRoot } from "../../support/package-root";
import { digestOf } from "../../toolchain/cache";

/** Packaging defines this constant, because the compiler cannot change once it is bundled. */
declare const COMPILER_DIGEST: string | undefined;

/** The modules that write the cache's entries. They import the front end, but no back end and no target. */
export const CACHE_MODULES: readonly string[] = ["library.ts", "own.ts"].map((name) =>
  join(packageRoot, "src", "project", "cache", name),
);

/** A relative import, export or `require` that brings in code, and not only types. */
const IMPORT = /(?:^(?:import|export) (?!type )(?:[^;"]* from )?|\b(?:import|require)\()"(\.[^"]*)"/gm;

/** A digest of all the code that compiles policies for the cache. It also serves as the version of the cache's format. */
export const compilerDigest: () => string = once(() => {
  if (typeof COMPILER_DIGEST === "string") return COMPILER_DIGEST;
  const lockFile = readFileSync(join(packageRoot, "package-lock.json"), "utf8");
  return digestOf(JSON.stringify([...compilerSources().values(), lockFile]));
});

/** The text of `CACHE_MODULES` and of every module that they load, by path. */
export function compilerSources(): Map<string, string> {
  const sources = new Map<string, string>();
  function visit(file: string): void {
    if (sources.has(file)) return;
    const text = readFileSync(file, "utf8");
    sources.set(file, text);
    for (const [, specifier = ""] of text.matchAll(IMPORT)) {
      const path = join(dirname(file), specifier);
      visit([`${path}.ts`, join(path, "index.ts")].find(existsSync) ?? path);
    }
  }
  CACHE_MODULES.forEach(visit);
  return sources;
}
