// The package ships declaration files, because a user's compiler would check our sources with the user's options.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { packageRoot, sdkFolder } from "../../src/support/package-root";
import { DIST, type Files, refreshFolder } from "./dist";

/** Declares the SDK and the `entries`. The declarations of an entry must not import any other file of src/. */
export async function writeDeclarations(entries: readonly string[]): Promise<void> {
  const sdk = readdirSync(sdkFolder).filter((name) => /(?<!\.d)\.ts$/.test(name));
  const sources = [...sdk.map((name) => join(sdkFolder, name)), ...entries.map((entry) => join(packageRoot, entry))];
  const inputs = sources.flatMap((source) => [source, readFileSync(source, "utf8")]);
  await refreshFolder("types", inputs, () => declarationsOf(sources));
}

async function declarationsOf(sources: readonly string[]): Promise<Files> {
  const { default: ts } = await import("typescript");
  const program = ts.createProgram(sources, {
    target: ts.ScriptTarget.ES2023,
    lib: ["lib.es2023.d.ts"],
    module: ts.ModuleKind.Preserve,
    types: [],
    strict: true,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
  });
  const files = new Map<string, string>();
  for (const source of sources) {
    const path = join(DIST, "types", relative(join(packageRoot, "src"), source).replace(/\.ts$/, ".d.ts"));
    const { emitSkipped } = program.emit(program.getSourceFile(source), (_, text) => files.set(path, text));
    if (emitSkipped)
      throw new Error(`the types of ${source} cannot be declared; run "npx tsc --declaration" to see why`);
  }
  return files;
}
