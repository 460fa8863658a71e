import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join, normalize, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { compilePolicies, type FileCompilation } from "../../compiler";
import { SDK_LABEL } from "../../model/span";
import { packageRoot, sdkFolder } from "../../support/package-root";

/** Policies are type-checked with these options and never a nearby tsconfig.json, so they mean the same everywhere. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  lib: ["lib.es2023.d.ts"],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  types: [],
  libReplacement: false,
  strict: true,
  skipLibCheck: true,
  allowImportingTsExtensions: true,
  noEmit: true,
};

const GLOBALS_FILE = "globals.d.ts";

const OUR_PACKAGES = /^(@kubernetes-models\/|kubernetes-models(\/|$))/;

export const OUR_DECLARATIONS = /\/node_modules\/(@?kubernetes-models|re2js|typescript)\//;

export interface CompiledFiles extends FileCompilation {
  /** The text of each file that was read, by path, except the files of our dependencies. */
  readonly texts: ReadonlyMap<string, string>;
}

/** The declarations of our own dependencies are many, and are parsed once. A user's may change under `--watch`. */
const declarations = new Map<string, ts.SourceFile | undefined>();

/** Lets a caller observe the compiler's access to the file system. */
export type HostWrapper = (host: ts.CompilerHost) => ts.CompilerHost;

function createHost(wrap: HostWrapper | undefined): ts.CompilerHost {
  const plain = ts.createCompilerHost(OPTIONS);
  const host = wrap?.(plain) ?? plain;
  const cache = ts.createModuleResolutionCache(process.cwd(), (name) => name, OPTIONS);
  return {
    ...host,
    getSourceFile(file, options): ts.SourceFile | undefined {
      if (!file.endsWith(".d.ts") || !OUR_DECLARATIONS.test(file)) return host.getSourceFile(file, options);
      if (!declarations.has(file)) declarations.set(file, host.getSourceFile(file, options));
      return declarations.get(file);
    },
    resolveModuleNameLiterals: (names, importer) =>
      names.map(({ text }) => {
        const [name, from] =
          text === "gatewright"
            ? [join(sdkFolder, "index"), importer]
            : [
                text,
                OUR_PACKAGES.test(text) && !OUR_DECLARATIONS.test(importer) ? join(packageRoot, "index.ts") : importer,
              ];
        return ts.resolveModuleName(name, from, OPTIONS, host, cache);
      }),
  };
}

/** The files that every policy can use without importing them. TypeScript writes paths with slashes. */
function implicitFiles(): string[] {
  const prelude = readdirSync(join(sdkFolder, "prelude")).map((name) => join("prelude", name));
  return [GLOBALS_FILE, ...prelude.sort()].map((name) => join(sdkFolder, name).replaceAll(sep, "/"));
}

function isInside(folder: string, file: string): boolean {
  return resolve(file).startsWith(resolve(folder) + sep);
}

/** Compiles the policies among `files`. A file's label is its path from the parent of the root folder that holds it. */
export function compileFiles(
  files: readonly string[],
  writtenRoots: readonly string[],
  wrap?: HostWrapper,
): CompiledFiles {
  if (files.length === 0) return { policies: [], diagnostics: [], warnings: new Map(), texts: new Map() };
  // Node and esbuild identify a file by its real path.
  const paths = files.map((file) => realpathSync(file));
  const roots = writtenRoots.map((root) => (existsSync(root) ? realpathSync(root) : root));
  function labelOf(file: string): string {
    const from = (folder: string): string => relative(folder, file).replaceAll(sep, "/");
    if (isInside(sdkFolder, file)) return SDK_LABEL + from(sdkFolder);
    const nearest = roots.map((root) => from(dirname(resolve(root)))).sort((a, b) => a.length - b.length);
    const root = roots.find((candidate) => isInside(candidate, file));
    return root === undefined ? (nearest[0] ?? file) : from(dirname(resolve(root)));
  }
  const program = ts.createProgram([...paths, ...implicitFiles()], OPTIONS, createHost(wrap));
  const labels = new Map(
    program
      .getSourceFiles()
      .filter(({ fileName, isDeclarationFile }) => !isDeclarationFile || fileName.endsWith(GLOBALS_FILE))
      .map(({ fileName }) => [fileName, labelOf(fileName)]),
  );
  const texts = program
    .getSourceFiles()
    .filter((file) => !program.isSourceFileDefaultLibrary(file) && !OUR_DECLARATIONS.test(file.fileName))
    .map(({ fileName, text }) => [normalize(fileName), text] as const);
  return { ...compilePolicies(program, paths, (file) => labels.get(file) ?? file), texts: new Map(texts) };
}
