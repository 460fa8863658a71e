// Compiles policies for the cache, which keeps only what is needed to run their TypeScript.
import { existsSync } from "node:fs";
import { basename, normalize } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type ts from "typescript";
import type { CompiledPolicy, PolicyOutline } from "../../model/policy";
import { scriptOf } from "../../engines/reference/script";
import { compareCodePoints } from "../../support/json";
import { sdkFolder } from "../../support/package-root";
import { digestOf } from "../../toolchain/cache";
import { OUR_DECLARATIONS } from "../sources/compile";
import { compileLibrary, compileOwn } from "../sources/compile-policies";
import { libraryFiles, libraryRoot, librarySources, type OwnSources } from "../sources";
import { queryFile, type FileDependency, sourceText, contentDependency } from "./dependencies";
import type { CachedPolicies } from "./format";
import { internEqualParts } from "./interning";

// These are exported here so that the compiler's digest, which is made from this module, covers the cache's format.
export { decode, encode, mapPaths } from "./format";

export interface OwnCompilation {
  readonly compiled: CachedPolicies;
  /** False if the result depends on a file that is not among its recorded dependencies. */
  readonly isCacheable: boolean;
}

export async function compileOwnForCache(own: OwnSources): Promise<OwnCompilation> {
  const recorded = [own.root, ...own.files].map((path) => queryFile("realPath", path));
  const { policies, texts } = compileOwn(own, (host) => recordingHost(host, recorded));
  const { script, isFromTexts } = await scriptOf(policies, texts);
  const all = [...recorded, ...[...texts].map(([file, text]) => contentDependency(file, text))];
  const dependencies = [...new Map(all.map((dependency) => [JSON.stringify(dependency), dependency])).values()];
  const outlines = internEqualParts(policies.map(outlineOf));
  return { compiled: { outlines, script, dependencies, files: own.files }, isCacheable: isFromTexts };
}

/** Records every step of import resolution. Failed lookups count too, because a new file can shadow an old one. */
function recordingHost(host: ts.CompilerHost, dependencies: FileDependency[]): ts.CompilerHost {
  function record(dependency: FileDependency): FileDependency[2] {
    if (!OUR_DECLARATIONS.test(dependency[1])) dependencies.push(dependency);
    return dependency[2];
  }
  return {
    ...host,
    fileExists: (path) => record(queryFile("isFile", path)) === true,
    directoryExists: (path) => record(queryFile("isFolder", path)) === true,
    realpath(path): string {
      record(queryFile("realPath", path));
      return host.realpath?.(path) ?? path;
    },
    readFile(path): string | undefined {
      const text = host.readFile(path);
      record(contentDependency(path, text));
      return text;
    },
  };
}

/** If only policy files have changed since `earlier`, and no helper has, only those policies are compiled. */
export async function compileLibraryForCache(earlier: CachedPolicies | undefined): Promise<CachedPolicies> {
  const unchanged = unchangedTexts(earlier?.dependencies ?? []);
  const reused =
    earlier && canReuseOutlines(earlier, unchanged)
      ? earlier.outlines.filter((one) => unchanged.has(policyFile(one)))
      : [];
  const compiled = compileLibrary(
    [...libraryFiles().values()].filter((file) => !reused.map(policyFile).includes(file)),
  );

  const outlines = [...reused, ...compiled.policies.map(outlineOf)].sort((a, b) => compareCodePoints(a.id, b.id));
  // The other files are declarations of our dependencies, whose paths differ between installations.
  const ours = [...compiled.texts].filter(([file]) => [libraryRoot, sdkFolder].some((root) => file.startsWith(root)));
  const texts = new Map([...ours, ...unchanged].sort(([a], [b]) => compareCodePoints(a, b)));
  return {
    outlines: internEqualParts(outlines),
    script: (await scriptOf(outlines, texts)).script,
    dependencies: [...texts].map(([file, text]) => contentDependency(file, text)),
    files: librarySources(),
  };
}

function unchangedTexts(dependencies: readonly FileDependency[]): Map<string, string> {
  return new Map(
    dependencies.flatMap(([, path, digest]) => {
      const text = existsSync(path) ? sourceText(path) : undefined;
      return text !== undefined && digestOf(text) === digest ? [[path, text]] : [];
    }),
  );
}

/** An unchanged policy keeps its outline only if no helper has changed, and no policy imports another. */
function canReuseOutlines({ dependencies, files }: CachedPolicies, unchanged: ReadonlyMap<string, string>): boolean {
  const isHelper = (file: string): boolean => basename(file) !== "policy.ts" || !file.startsWith(libraryRoot);
  const importsPolicy = ([file, text]: [string, string]): boolean =>
    file.startsWith(libraryRoot) && /\/policy(\.[jt]s)?"/.test(text);
  return (
    isDeepStrictEqual(files.filter(isHelper), librarySources().filter(isHelper)) &&
    dependencies.every(([, path]) => unchanged.has(path) || !isHelper(path)) &&
    ![...unchanged].some(importsPolicy)
  );
}

function policyFile({ span }: PolicyOutline): string {
  return normalize(span.file);
}

function outlineOf(policy: CompiledPolicy): PolicyOutline {
  const programs = policy.programs.map(({ kind, reads, lookups, limitedLoops }) => ({
    kind,
    reads,
    lookups,
    limitedLoops,
  }));
  return { ...policy, programs };
}
