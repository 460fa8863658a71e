import { readFileSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../support/package-root";
import { digestOf } from "../../toolchain/cache";

/** Packaging defines it, since a bundle's compiler cannot change. */
declare const COMPILER_DIGEST: string | undefined;

let fromSources: Promise<string> | undefined;

/** Stands for all the code that prepares policies, and so also for the format in which they are kept. */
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
