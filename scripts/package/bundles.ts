import { readFile } from "node:fs/promises";
import { build, type Plugin } from "esbuild";
import { packageRoot } from "../../src/support/package-root";
import { compilerDigest } from "../../src/project/cache/compiler-digest";
import { digestOf } from "../../src/toolchain/cache";
import { DIST, replaceFile } from "./dist";

/** V8 parses a JSON string faster than the same data written as an object literal. */
const jsonAsText: Plugin = {
  name: "json-as-text",
  setup(bundler): void {
    bundler.onLoad({ filter: /src.+\.json$/ }, async ({ path }) => {
      const compact = JSON.stringify(JSON.parse(await readFile(path, "utf8")));
      return path.endsWith("package.json")
        ? undefined
        : { contents: `export default JSON.parse(${JSON.stringify(compact)});` };
    });
  },
};

/** For each file that imports TypeScript, esbuild would otherwise copy its 2,000 exports, as getters. */
const typeScriptAsItIs: Plugin = {
  name: "typescript-as-it-is",
  setup(bundler): void {
    bundler.onResolve({ filter: /^typescript$/, namespace: "file" }, ({ path }) => ({ path, namespace: "required" }));
    bundler.onLoad({ filter: /^/, namespace: "required" }, () => ({
      contents: 'export default require("typescript");',
      resolveDir: packageRoot,
    }));
  },
};

/** Stands in a bundle until its digest is known. */
const OWN_DIGEST = "the digest of this bundle";

/** Bundles each entry as dist/NAME.js. */
export async function writeBundles(entries: Readonly<Record<string, string>>): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: packageRoot,
    entryPoints: Object.entries(entries).map(([name, entry]) => ({ in: `./${entry}`, out: name })),
    outdir: DIST,
    write: false,
    bundle: true,
    platform: "node",
    target: "node20",
    // The code cache skips a module that calls `import()`.
    supported: { "dynamic-import": false },
    loader: { ".rego": "text" },
    define: { COMPILER_DIGEST: JSON.stringify(compilerDigest()), BUNDLE_DIGEST: JSON.stringify(OWN_DIGEST) },
    packages: "external",
    external: ["gatewright/package.json"],
    plugins: [jsonAsText, typeScriptAsItIs],
  });
  for (const { path, text } of outputFiles) replaceFile(path, text.replaceAll(OWN_DIGEST, digestOf(text)));
}
