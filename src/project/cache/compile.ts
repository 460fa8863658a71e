// Derives what is needed to run the policies' TypeScript: their outlines and their script.
import type { CompiledPolicy, PolicyOutline } from "../../model/policy";
import { scriptOf } from "../../engines/reference/script";
import { compareCodePoints } from "../../support/json";
import { compileLibrary, withoutErrors } from "../sources/compile-policies";
import { libraryFiles, librarySources, type OwnSources } from "../sources";
import { contentDependency, unchangedTexts } from "./dependencies";
import type { CachedPolicies } from "./format";
import { internEqualParts } from "./interning";
import { libraryTexts } from "./library-ir";
import { ownIr } from "./own-ir";

export interface OwnCompilation {
  readonly compiled: CachedPolicies;
  /** False if the result depends on a file that is not among its recorded dependencies. */
  readonly isCacheable: boolean;
}

export async function compileOwnForCache(own: OwnSources): Promise<OwnCompilation> {
  const { policies, dependencies } = withoutErrors(ownIr(own));
  const { script, isFromTexts } = await scriptOf(policies, unchangedTexts(dependencies));
  const outlines = internEqualParts(policies.map(outlineOf));
  return { compiled: { outlines, script, dependencies, files: own.files }, isCacheable: isFromTexts };
}

export async function compileLibraryForCache(): Promise<CachedPolicies> {
  const texts = libraryTexts();
  const { policies } = compileLibrary([...libraryFiles().values()]);
  const outlines = policies.map(outlineOf).sort((a, b) => compareCodePoints(a.id, b.id));
  return {
    outlines: internEqualParts(outlines),
    script: (await scriptOf(outlines, texts)).script,
    dependencies: [...texts].map(([file, text]) => contentDependency(file, text)),
    files: librarySources(),
  };
}

function outlineOf(policy: CompiledPolicy): PolicyOutline {
  const programs = policy.programs.map(({ kind, reads, lookups, limits }) => ({ kind, reads, lookups, limits }));
  return { ...policy, programs };
}
