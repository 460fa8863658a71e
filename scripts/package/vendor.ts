// Our code's packages that are no `dependencies`. Each is bundled into one file, which loads faster than its many.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { dependencies } from "../../package.json";
import { packageRoot } from "../../src/support/package-root";
import { DIST, type Files, refreshFolder } from "./dist";

const FOLDER = "vendor";

/** typescript-json-schema uses these only in its own command line. */
const leftOut: Plugin = {
  name: "left-out",
  setup(bundler): void {
    bundler.onResolve({ filter: /^(glob|ts-node\/register)$/ }, ({ path, importer }) =>
      importer.endsWith("typescript-json-schema.js") ? { path, namespace: "left-out" } : undefined,
    );
    bundler.onLoad({ filter: /^/, namespace: "left-out" }, () => ({ contents: "" }));
  },
};

export function isDependency(specifier: string): boolean {
  return Object.keys(dependencies).some((name) => specifier === name || specifier.startsWith(`${name}/`));
}

function stemOf(specifier: string): string {
  return specifier.replace("@", "").replaceAll("/", "-");
}

/** From a bundle in dist/. */
export function vendoredPath(specifier: string): string {
  return `./${FOLDER}/${stemOf(specifier)}.js`;
}

export async function writeVendored(specifiers: readonly string[]): Promise<void> {
  await refreshFolder(FOLDER, specifiers, () => bundled(specifiers));
}

async function bundled(specifiers: readonly string[]): Promise<Files> {
  const { outputFiles, metafile } = await build({
    absWorkingDir: packageRoot,
    entryPoints: specifiers.map((specifier) => ({ in: require.resolve(specifier), out: stemOf(specifier) })),
    outdir: join(DIST, FOLDER),
    bundle: true,
    write: false,
    metafile: true,
    platform: "node",
    format: "cjs",
    target: "node20",
    external: Object.keys(dependencies),
    plugins: [leftOut],
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const notices = new Set(folders.map((folder) => noticeOf(join(packageRoot, folder))));
  return new Map<string, string | Uint8Array>([
    ...outputFiles.map(({ path, contents }) => [path, contents] as const),
    [join(DIST, FOLDER, "LICENSES.txt"), [...notices].sort().join(`\n${"-".repeat(80)}\n\n`)],
  ]);
}

function noticeOf(folder: string): string {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as {
    name: string;
    version: string;
  };
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file, so it cannot be bundled; make it a dependency`);
  return [`${name} ${version}\n`, ...files.map((file) => readFileSync(join(folder, file), "utf8"))].join("\n");
}
