// Bundles the policies' TypeScript into one script.
import { readFile } from "node:fs/promises";
import { normalize } from "node:path";
import { build, type Plugin } from "esbuild";
import { NODE_EXPORTS, type NodeModule, nodeModuleOf } from "../../model/node-modules";
import type { PolicyOutline } from "../../model/policy";
import { packageRoot, portablePath } from "../../support/package-root";
import * as sdk from "../../sdk";
import { RENAMING } from "./globals/objects";
import { withLimits } from "./instrument";

/** Serializable, and independent of the install location: each file is named by its `portablePath`. */
export interface PolicyScript {
  /** Source of a function that takes the SDK, the `Limits` and Node's modules, and returns a loader for each file. */
  readonly code: string;
  /** The source map of `code`. */
  readonly map: string;
}

export interface BundledScript {
  readonly script: PolicyScript;
  /** Whether every bundled file came from the given `texts`, with none read from disk. */
  readonly isFromTexts: boolean;
}

function sources(policies: readonly PolicyOutline[], texts: ReadonlyMap<string, string>, others: string[]): Plugin {
  const all = policies.flatMap(({ programs }) => programs.flatMap(({ limits }) => limits));
  const limits = [...new Map(all.map((limit) => [JSON.stringify(limit), limit])).values()];
  return {
    name: "sources",
    setup(bundler): void {
      bundler.onLoad({ filter: /^/, namespace: "file" }, async ({ path }) => {
        if (!texts.has(path)) others.push(path);
        if (!/\.([cm]?ts|json)$/.test(path)) return undefined;
        // TypeScript counts offsets from after a byte order mark.
        const text = texts.get(path) ?? (await readFile(path, "utf8")).replace(/^\ufeff/, "");
        if (path.endsWith(".json")) return { loader: "json", contents: text };
        const own = limits.filter(({ span }) => normalize(span.file) === path);
        return { loader: "ts", contents: withLimits(text, own) };
      });
    },
  };
}

/** Bundles the files that were compiled. esbuild would ignore `paths`, and prefer a package's JavaScript. */
function compiledImports(policies: readonly PolicyOutline[]): Plugin {
  const all = policies.flatMap(({ imports = [] }) => imports);
  const files = new Map(all.map(({ importer, specifier, file }) => [`${importer}\0${specifier}`, file]));
  return {
    name: "compiled-imports",
    setup(bundler): void {
      bundler.onResolve({ filter: /^/, namespace: "file" }, ({ importer, path: specifier }) => {
        const path = files.get(`${importer}\0${specifier}`);
        return path === undefined ? undefined : { path };
      });
    },
  };
}

/** The SDK is passed in instead of bundled, so that a failure inside it is reported at the policy's call. */
const sdkImports: Plugin = {
  name: "sdk",
  setup(bundler): void {
    bundler.onResolve({ filter: /^gatewright$/ }, () => ({ path: "gatewright", namespace: "sdk" }));
    const contents = `export const { ${Object.keys(sdk).sort().join(", ")} } = $sdk;`;
    bundler.onLoad({ filter: /^/, namespace: "sdk" }, () => ({ contents }));
  },
};

const nodeImports: Plugin = {
  name: "node",
  setup(bundler): void {
    bundler.onResolve({ filter: /^[\w:/]+$/ }, ({ path: specifier }) => {
      const path = nodeModuleOf(specifier);
      return path && { path, namespace: "node" };
    });
    bundler.onLoad({ filter: /^/, namespace: "node" }, ({ path }) => ({
      contents: `export const { ${NODE_EXPORTS[path as NodeModule].join(", ")} } = $node.${path}; export default $node.${path};`,
    }));
  },
};

/** Gives each policy an entry module with no exports, because esbuild's export helpers need `Object.prototype`. */
function entryModules(files: readonly string[]): Plugin {
  return {
    name: "entries",
    setup(bundler): void {
      bundler.onResolve({ filter: /^policy:/ }, ({ path }) => ({
        path: path.slice("policy:".length),
        namespace: "policy",
      }));
      bundler.onLoad({ filter: /^/, namespace: "policy" }, ({ path: index }) => ({
        contents: `import policy from ${JSON.stringify(files[Number(index)])}; $loaded[${index}] = policy; export {};`,
        resolveDir: packageRoot,
      }));
    },
  };
}

/** `texts` holds the sources as the compiler read them, by path. Any other file is read from disk. */
export async function scriptOf(
  policies: readonly PolicyOutline[],
  texts: ReadonlyMap<string, string> = new Map(),
): Promise<BundledScript> {
  const files = [...new Set(policies.map(({ span }) => span.file))];
  const loaders = files.map(
    (file, index) =>
      `$loaders[${JSON.stringify(portablePath(file))}] = () => { require("policy:${index}"); return $loaded[${index}]; };`,
  );
  const others: string[] = [];
  const { outputFiles } = await build({
    stdin: { contents: loaders.join("\n"), resolveDir: packageRoot },
    absWorkingDir: packageRoot,
    outfile: "policies.js",
    bundle: true,
    write: false,
    format: "esm",
    resolveExtensions: [".ts", ".tsx", ".js", ".json"],
    sourcemap: "external",
    sourcesContent: false,
    ...RENAMING,
    tsconfigRaw: {},
    // A policy can read the name of a class, which bundling may change.
    keepNames: true,
    logLevel: "silent",
    banner: { js: '(($sdk, $limits, $node) => { "use strict"; const $loaders = {}, $loaded = [];' },
    footer: { js: "return $loaders; })" },
    plugins: [
      sdkImports,
      entryModules(files),
      compiledImports(policies),
      nodeImports,
      sources(policies, texts, others),
    ],
  });
  const [map = "", code = ""] = [".map", ".js"].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))?.text,
  );
  return { script: { code, map }, isFromTexts: others.length === 0 };
}
