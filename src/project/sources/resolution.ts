// Finds the file that an import names.
import { dirname, join, sep } from "node:path";
import ts from "typescript";
import { nodeModuleOf } from "../../model/node-modules";
import { UserError } from "../../support/errors";
import { memoized } from "../../support/memo";
import { packageRoot, sdkFolder } from "../../support/package-root";

export const RESOLUTION: ts.CompilerOptions = {
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
};

const OUR_PACKAGES = /^(@kubernetes-models\/|kubernetes-models(\/|$))/;

export const OUR_DECLARATIONS = /\/node_modules\/(@?kubernetes-models|re2js|typescript)\//;

/** TypeScript's codes for an `extends` that cannot be found or read. */
const BROKEN_EXTENDS: readonly number[] = [5083, 6053];

export type Resolver = (specifier: string, importer: string) => ts.ResolvedModuleWithFailedLookupLocations;

interface ConfiguredResolver {
  readonly resolve: Resolver;
  /** Why the tsconfig.json could not be read in full. */
  readonly error?: string;
}

/**
 * `paths` and `baseUrl` come from the tsconfig.json nearest to the importer, and then from the one nearest to `root`,
 * the policy folder. Every file is read through `host`.
 */
export function createResolver(host: ts.ModuleResolutionHost, root?: string): Resolver {
  const plain = resolverWith(RESOLUTION, host);
  const configAbove = memoized((folder: string) => ts.findConfigFile(folder, (path) => host.fileExists(path)));
  const resolverOf = memoized((config: string) => configuredResolver(config, host));
  return (specifier, importer) => {
    if (specifier === "gatewright") return plain(join(sdkFolder, "index"), importer);
    if (OUR_DECLARATIONS.test(importer) || ts.isExternalModuleNameRelative(specifier))
      return plain(specifier, importer);
    if (OUR_PACKAGES.test(specifier)) return plain(specifier, join(packageRoot, "index.ts"));

    const folders = importer.includes("/node_modules/") ? [] : [dirname(importer), root ?? dirname(importer)];
    const configs = folders.flatMap((folder) => configAbove(folder.replaceAll(sep, "/")) ?? []).map(resolverOf);
    const results = [...configs.map(({ resolve }) => resolve), plain].map((resolve) => resolve(specifier, importer));
    const found = results.find(({ resolvedModule }) => resolvedModule);
    // A project's own `url.ts` wins over Node's module of that name, but a package's declarations do not.
    const ofNode = nodeModuleOf(specifier);
    if (ofNode && found?.resolvedModule?.extension !== ts.Extension.Ts)
      return plain(join(sdkFolder, "node", ofNode), importer);
    const error = configs.find((config) => config.error !== undefined)?.error;
    if (!found && error !== undefined) throw new UserError(`cannot resolve "${specifier}", because of ${error}`);
    return found ?? plain(specifier, importer);
  };
}

function resolverWith(options: ts.CompilerOptions, host: ts.ModuleResolutionHost): Resolver {
  const cache = ts.createModuleResolutionCache(process.cwd(), (name) => name, options);
  return (specifier, importer) => ts.resolveModuleName(specifier, importer, options, host, cache);
}

function configuredResolver(file: string, host: ts.ModuleResolutionHost): ConfiguredResolver {
  const readFile = (path: string): string | undefined => host.readFile(path);
  const parsed = ts.readConfigFile(file, readFile);
  const configHost = { ...host, useCaseSensitiveFileNames: true, readDirectory: (): string[] => [] };
  const { options, errors } = ts.parseJsonConfigFileContent(parsed.config, configHost, dirname(file), undefined, file);
  const error = parsed.error ?? errors.find(({ code }) => BROKEN_EXTENDS.includes(code));
  // `pathsBasePath` is the folder of the file that declares `paths`, which may be one that this file extends.
  const { paths, baseUrl, pathsBasePath } = options;
  return {
    resolve: resolverWith({ ...RESOLUTION, paths, baseUrl, pathsBasePath }, host),
    error: error && `${file}: ${ts.flattenDiagnosticMessageText(error.messageText, " ")}`,
  };
}
