// Compiles policies, and keeps of them what running their TypeScript takes.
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
import { ask, type Fact, sourceText, textFact } from "./dependencies";
import type { Prepared } from "./format";
import { withEqualPartsShared } from "./interning";

// So that the compiler's digest covers how its output is kept.
export { decoded, encoded, relocated } from "./format";

export interface Preparation {
  readonly prepared: Prepared;
  /** Whether its facts are all that it depends on. */
  readonly isAccountedFor: boolean;
}

export async function prepareOwn(own: OwnSources): Promise<Preparation> {
  const learnt = [own.root, ...own.files].map((path) => ask("realPath", path));
  const { policies, texts } = compileOwn(own, (host) => recording(host, learnt));
  const { script, isFromTexts } = await scriptOf(policies, texts);
  const all = [...learnt, ...[...texts].map(([file, text]) => textFact(file, text))];
  const facts = [...new Map(all.map((fact) => [JSON.stringify(fact), fact])).values()];
  const outlines = withEqualPartsShared(policies.map(outlineOf));
  return { prepared: { outlines, script, facts, files: own.files }, isAccountedFor: isFromTexts };
}

/** Notes each step of finding an import, those that find nothing too: a new file can take an old one's place. */
function recording(host: ts.CompilerHost, facts: Fact[]): ts.CompilerHost {
  function note(fact: Fact): Fact[2] {
    if (!OUR_DECLARATIONS.test(fact[1])) facts.push(fact);
    return fact[2];
  }
  return {
    ...host,
    fileExists: (path) => note(ask("isFile", path)) === true,
    directoryExists: (path) => note(ask("isFolder", path)) === true,
    realpath(path): string {
      note(ask("realPath", path));
      return host.realpath?.(path) ?? path;
    },
    readFile(path): string | undefined {
      const text = host.readFile(path);
      note(textFact(path, text));
      return text;
    },
  };
}

/** Where only policies have changed since `earlier`, and no helper, only those are compiled. */
export async function prepareLibrary(earlier: Prepared | undefined): Promise<Prepared> {
  const unchanged = unchangedTexts(earlier?.facts ?? []);
  const kept =
    earlier && isAllElseUnchanged(earlier, unchanged)
      ? earlier.outlines.filter((one) => unchanged.has(fileOf(one)))
      : [];
  const compiled = compileLibrary([...libraryFiles().values()].filter((file) => !kept.map(fileOf).includes(file)));

  const outlines = [...kept, ...compiled.policies.map(outlineOf)].sort((a, b) => compareCodePoints(a.id, b.id));
  // The rest are declarations of our dependencies, which lie elsewhere in each installation.
  const ours = [...compiled.texts].filter(([file]) => [libraryRoot, sdkFolder].some((root) => file.startsWith(root)));
  const texts = new Map([...ours, ...unchanged].sort(([a], [b]) => compareCodePoints(a, b)));
  return {
    outlines: withEqualPartsShared(outlines),
    script: (await scriptOf(outlines, texts)).script,
    facts: [...texts].map(([file, text]) => textFact(file, text)),
    files: librarySources(),
  };
}

function unchangedTexts(facts: readonly Fact[]): Map<string, string> {
  return new Map(
    facts.flatMap(([, path, digest]) => {
      const text = existsSync(path) ? sourceText(path) : undefined;
      return text !== undefined && digestOf(text) === digest ? [[path, text]] : [];
    }),
  );
}

/** Whether no policy can be touched by the changes to other files than its own. */
function isAllElseUnchanged({ facts, files }: Prepared, unchanged: ReadonlyMap<string, string>): boolean {
  const isHelper = (file: string): boolean => basename(file) !== "policy.ts" || !file.startsWith(libraryRoot);
  const importsPolicy = ([file, text]: [string, string]): boolean =>
    file.startsWith(libraryRoot) && /\/policy(\.[jt]s)?"/.test(text);
  return (
    isDeepStrictEqual(files.filter(isHelper), librarySources().filter(isHelper)) &&
    facts.every(([, path]) => unchanged.has(path) || !isHelper(path)) &&
    ![...unchanged].some(importsPolicy)
  );
}

function fileOf({ span }: PolicyOutline): string {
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
