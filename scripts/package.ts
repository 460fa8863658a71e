// Writes dist/: the command line, the modules of package.json's `exports` with their types, and the compiled library.
// With --with-output it also builds the library, which takes too long to do before every test run.
import { formatOptionsFor } from "../src/commands/shared/terminal";
import { CompileError } from "../src/project/sources/compile-error";
import { packedLibrary, SHIPPED_LIBRARY } from "../src/project/cache/library";
import { libraryIr, libraryTexts } from "../src/project/cache/library-ir";
import { LibraryStore, SHIPPED_IR } from "../src/project/cache/library-store";
import { libraryFiles } from "../src/project/sources";
import { withoutErrors } from "../src/project/sources/compile-policies";
import { formatDiagnostics } from "../src/report/diagnostics";
import { withChecksum } from "../src/toolchain/cache";
import { writeBundles } from "./package/bundles";
import { writeDeclarations } from "./package/declarations";
import { replaceFile } from "./package/dist";
import { writeLibraryOutput } from "./package/library-output";

const ENTRIES = {
  cli: "src/cli/bin.ts",
  main: "src/cli/main.ts",
  sdk: "src/sdk/index.ts",
  wasm: "src/engines/wasm/api.ts",
  test: "src/commands/test/api.ts",
  eslint: "src/eslint/plugin.ts",
};

/** Compiles only the policies that have changed, or all if the front end has. */
function packedLibraryIr(): Buffer {
  const store = new LibraryStore(libraryTexts());
  const missing = [...libraryFiles().values()].filter((file) => !store.has(file));
  withoutErrors(libraryIr(missing, store));
  return withChecksum(store.archive());
}

async function writeDist(): Promise<void> {
  await writeBundles(ENTRIES);
  await writeDeclarations([ENTRIES.wasm, ENTRIES.test, ENTRIES.eslint]);
  replaceFile(SHIPPED_IR, packedLibraryIr());
  replaceFile(SHIPPED_LIBRARY, await packedLibrary());
  if (process.argv.includes("--with-output")) await writeLibraryOutput();
}

writeDist().catch((error: unknown) => {
  process.exitCode = 2;
  if (error instanceof CompileError) {
    console.error(formatDiagnostics(error.diagnostics, formatOptionsFor(process.stderr)));
  } else if (!(error instanceof Error && "errors" in error)) {
    // esbuild prints its own errors.
    console.error(error);
  }
});
