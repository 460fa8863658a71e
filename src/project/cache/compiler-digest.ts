import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../support/package-root";
import { digestOf } from "../../toolchain/cache";

/** Packaging defines this constant, because the compiler cannot change once it is bundled. */
declare const COMPILER_DIGEST: string | undefined;

let fromSources: Promise<string> | undefined;

/** A digest of all the code that compiles policies for the cache. It also serves as the version of the cache's format. */
export async function compilerDigest(): Promise<string> {
  return typeof COMPILER_DIGEST === "string" ? COMPILER_DIGEST : (fromSources ??= digestOfSources());
}

async function digestOfSources(): Promise<string> {
  const { build } = await import("esbuild");
  const { outputFiles } = await build({
    absWorkingDir: packageRoot,
    entryPoints: ["src/project/cache/compile.ts"],
    bundle: true,
    write: false,
    platform: "node",
    packages: "external",
    loader: { ".rego": "text" },
  });
  const { dependencies } = JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8")) as Record<
    string,
    unknown
  >;
  return digestOf(JSON.stringify([outputFiles.map(({ text }) => text), dependencies]));
}
