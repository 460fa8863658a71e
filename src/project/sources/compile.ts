import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, normalize, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { compilePolicies, type FileCompilation } from "../../compiler";
import { SDK_LABEL } from "../../model/span";
import { sdkFolder } from "../../support/package-root";
import { createResolver, OUR_DECLARATIONS, RESOLUTION } from "./resolution";

export { OUR_DECLARATIONS };

/** Policies are type-checked with these options and never a tsconfig.json's, so they mean the same everywhere. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2023,
  lib: ["lib.es2023.d.ts"],
  ...RESOLUTION,
  types: [],
  libReplacement: false,
  strict: true,
  skipLibCheck: true,
  allowImportingTsExtensions: true,
  noEmit: true,
};

const GLOBALS_FILE = "globals.d.ts";

export interface CompiledFiles extends FileCompilation {
  /** The text of each file that was read, by path, except the files of our dependencies. */
  readonly texts: ReadonlyMap<string, string>;
}

/** The declarations of our own dependencies are many, and are parsed once. A user's may change under `--watch`. */
const declarations = new Map<string, ts.SourceFile | undefined>();

/** Lets a caller observe the compiler's access to the file system. */
export type HostWrapper = (host: ts.CompilerHost) => ts.CompilerHost;

function createHost(root: string | undefined, wrap: HostWrapper | undefined): ts.CompilerHost {
  const plain = ts.createCompilerHost(OPTIONS);
  const host = wrap?.(plain) ?? plain;
  const resolver = createResolver(host, root);
  const packageFiles = ts.createModuleResolutionCache(process.cwd(), (name) => name, OPTIONS);
  return {
    ...host,
    getSourceFile(file, options): ts.SourceFile | undefined {
      if (!file.endsWith(".d.ts") || !OUR_DECLARATIONS.test(file)) return host.getSourceFile(file, options);
      if (!declarations.has(file)) declarations.set(file, host.getSourceFile(file, withNeededComments(file, options)));
      return declarations.get(file);
    },
    resolveModuleNameLiterals: (names, importer) => names.map(({ text }) => resolver(text, importer)),
    // Without this, TypeScript parses a package.json again for each file of its package.
    getModuleResolutionCache: () => packageFiles,
  };
}

type ParseOptions = Parameters<ts.CompilerHost["getSourceFile"]>[1];

/** Doc comments describe parameters, except those of TypeScript's own library. */
function withNeededComments(file: string, options: ParseOptions): ParseOptions {
  const isSkipped = typeof options === "object" && file.includes("/node_modules/typescript/");
  return isSkipped ? { ...options, jsDocParsingMode: ts.JSDocParsingMode.ParseNone } : options;
}

/** The files that every policy can use without importing them. TypeScript writes paths with slashes. */
function implicitFiles(): string[] {
  const prelude = readdirSync(join(sdkFolder, "prelude")).map((name) => join("prelude", name));
  return [GLOBALS_FILE, ...prelude.sort()].map((name) => join(sdkFolder, name).replaceAll(sep, "/"));
}

function isInside(folder: string, file: string): boolean {
  return resolve(file).startsWith(resolve(folder) + sep);
}

/** Node and esbuild identify a file by its real path. The end of the path need not exist. */
export function realPathOf(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPathOf(dirname(path)), basename(path));
}

/** `paths` are real paths. A file's label is its path from the parent of the root folder that holds it. */
export function programOf(
  paths: readonly string[],
  writtenRoots: readonly string[],
  wrap?: HostWrapper,
): { program: ts.Program; labelOf: (file: string) => string } {
  const roots = writtenRoots.map(realPathOf);
  function labelOf(file: string): string {
    const from = (folder: string): string => relative(folder, file).replaceAll(sep, "/");
    if (isInside(sdkFolder, file)) return SDK_LABEL + from(sdkFolder);
    const nearest = roots.map((root) => from(dirname(resolve(root)))).sort((a, b) => a.length - b.length);
    const root = roots.find((candidate) => isInside(candidate, file));
    return root === undefined ? (nearest[0] ?? file) : from(dirname(resolve(root)));
  }
  const program = ts.createProgram([...paths, ...implicitFiles()], OPTIONS, createHost(roots[0], wrap));
  const labels = new Map(
    program
      .getSourceFiles()
      .filter(({ fileName, isDeclarationFile }) => !isDeclarationFile || fileName.endsWith(GLOBALS_FILE))
      .map(({ fileName }) => [fileName, labelOf(fileName)]),
  );
  return { program, labelOf: (file) => labels.get(file) ?? file };
}

/** Compiles the policies among `files`. The first of `roots` is their folder. */
export function compileFiles(files: readonly string[], roots: readonly string[], wrap?: HostWrapper): CompiledFiles {
  if (files.length === 0) return { policies: [], diagnostics: [], warnings: new Map(), texts: new Map() };
  const paths = files.map((file) => realpathSync(file));
  const { program, labelOf } = programOf(paths, roots, wrap);
  const texts = program
    .getSourceFiles()
    .filter((file) => !program.isSourceFileDefaultLibrary(file) && !OUR_DECLARATIONS.test(file.fileName))
    .map(({ fileName, text }) => [normalize(fileName), text] as const);
  return { ...compilePolicies(program, paths, labelOf), texts: new Map(texts) };
}
