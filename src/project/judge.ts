// Loads policies for running as TypeScript. That takes only their outlines, which are cached.
import { normalize } from "node:path";
import type { CompiledPolicy, PolicyOutline } from "../compiler/policy";
import { cachedOutlines, keepOutlines } from "./outline-cache";
import { type Selection, Selector, type SelectorOptions } from "./selector";
import type { OwnSources } from "./sources";

/** What is switched on: at least one policy or built-in check. The compiler is loaded only if a source has changed. */
export async function loadSelection(options: SelectorOptions): Promise<Selection> {
  const selector = new Selector(options);
  const own = selector.own ? await ownOutlines(selector.own) : [];
  const selection = selector.select(await libraryOutlines(selector.libraryFiles()), own);
  if (selection.instances.length + selection.checks.length === 0) selector.refuseEmpty();
  return selection;
}

/** They are cached as one, since any of the user's files may declare a kind that another uses. */
async function ownOutlines(own: OwnSources): Promise<readonly PolicyOutline[]> {
  const key = [own.root, ...own.files];
  const cached = cachedOutlines(key);
  if (cached) return cached;
  const { policies, texts } = (await import("./compile-policies")).compileOwn(own);
  keepOutlines(key, policies.map(outlineOf), texts);
  return policies;
}

async function libraryOutlines(files: readonly string[]): Promise<PolicyOutline[]> {
  const cached = files.map((file) => cachedOutlines([file]));
  const missing = files.filter((_, at) => cached[at] === undefined);
  const found = cached.flatMap((outlines) => outlines ?? []);
  if (missing.length === 0) return found;

  const { policies, texts } = (await import("./compile-policies")).compileLibrary(missing);
  // A file that no policy runs is there for its types.
  const isForTypes = (file: string): boolean => !policies.some(({ labels }) => labels.has(file));
  for (const policy of policies) {
    const used = [...texts].filter(([file]) => policy.labels.has(file) || isForTypes(file));
    keepOutlines([normalize(policy.span.file)], [outlineOf(policy)], new Map(used));
  }
  return [...found, ...policies];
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
