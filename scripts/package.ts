// Writes dist/: the command line, the two modules of package.json's `exports`, and their types.
import { buildSync } from "esbuild";
import { mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packageRoot } from "../src/package-root";
import { compilerDigest } from "../src/project/prepared/compiler-digest";
import { packedLibrary, SHIPPED_LIBRARY } from "../src/project/prepared/library";
import { CompileError } from "../src/project/compile-error";
import { formatDiagnostics } from "../src/report";
import { formatOptionsFor } from "../src/cli/terminal";

const SDK = "src/sdk/index.ts";
const RUNTIME = "src/runtime/index.ts";

/** Written aside and renamed, so that a run which is under way never loads half a file. */
function replaceFile(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, content, { mode: path.endsWith("cli.js") ? 0o755 : 0o644 });
  renameSync(draft, path);
}

function bundle(entry: string, name: string, banner = "", define = {}): void {
  const { outputFiles } = buildSync({
    absWorkingDir: packageRoot,
    entryPoints: [entry],
    outfile: join("dist", name),
    write: false,
    bundle: true,
    platform: "node",
    target: "node20",
    packages: "external",
    loader: { ".rego": "text" },
    banner: { js: banner },
    define,
  });
  for (const { path, contents } of outputFiles) replaceFile(path, contents);
}

/** Declarations, since a user's compiler would hold our sources to the user's own options. */
async function declareTypes(): Promise<void> {
  const sdkFiles = readdirSync(join(packageRoot, dirname(SDK)), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(dirname(SDK), name));
  const changedAt = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const declarationOf = (source: string): string =>
    join(packageRoot, "dist", "types", source.slice("src/".length).replace(/\.ts$/, ".d.ts"));
  const sources = [...sdkFiles, RUNTIME];
  // TypeScript takes seconds, and every npm script runs this one first.
  if (sources.every((source) => changedAt(declarationOf(source)) > changedAt(join(packageRoot, source)))) return;

  const { default: ts } = await import("typescript");
  const program = ts.createProgram(
    sources.map((source) => join(packageRoot, source)),
    {
      target: ts.ScriptTarget.ES2023,
      lib: ["lib.es2023.d.ts"],
      module: ts.ModuleKind.Preserve,
      types: [],
      strict: true,
      noCheck: true,
      declaration: true,
      emitDeclarationOnly: true,
    },
  );
  for (const source of sources) {
    const { emitSkipped } = program.emit(program.getSourceFile(join(packageRoot, source)), (_, text) => {
      replaceFile(declarationOf(source), text);
    });
    if (emitSkipped)
      throw new Error(`the types of ${source} cannot be declared; run "npx tsc --declaration" to see why`);
  }
}

async function writeDist(): Promise<void> {
  bundle("src/cli/main.ts", "cli.js", "#!/usr/bin/env node", {
    COMPILER_DIGEST: JSON.stringify(await compilerDigest()),
  });
  bundle(SDK, "sdk.js");
  bundle(RUNTIME, "wasm.js");
  await declareTypes();
  replaceFile(SHIPPED_LIBRARY, await packedLibrary());
}

writeDist().catch((error: unknown) => {
  process.exitCode = 2;
  if (error instanceof CompileError)
    console.error(formatDiagnostics(error.diagnostics, formatOptionsFor(process.stderr)));
  // esbuild has already printed its own errors.
  else if (!(error instanceof Error && "errors" in error)) throw error;
});
