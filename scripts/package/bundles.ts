import { readFile } from "node:fs/promises";
import { build, type Plugin } from "esbuild";
import { packageRoot } from "../../src/support/package-root";
import { compilerDigest } from "../../src/project/cache/compiler-digest";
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
    loader: { ".rego": "text" },
    define: { COMPILER_DIGEST: JSON.stringify(compilerDigest()) },
    packages: "external",
    external: ["gatewright/package.json"],
    plugins: [jsonAsText],
  });
  for (const { path, text } of outputFiles) replaceFile(path, text);
}
