// The paths whose change could alter what `build` or `test` does.
import { existsSync, realpathSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import type { SelectorOptions } from "../../project/selection";
import { DEFAULT_FOLDER, typeScriptFiles } from "../../project/sources";
import { withImports } from "./imports";

export class WatchedPaths {
  private readonly folder: string;
  /** Individual files and folders, which need not exist yet. */
  private readonly named: ReadonlySet<string>;
  /** The ancestors of those paths. */
  private readonly ancestors: ReadonlySet<string>;

  /** `outputs` are the folders that the command itself writes. */
  constructor(
    { config, policies }: SelectorOptions,
    private readonly outputs: readonly string[] = [],
  ) {
    this.folder = resolve(policies ?? DEFAULT_FOLDER);
    const configs = (config === undefined ? ["gatewright.yaml", "gatewright.yml"] : [config]).map((one) =>
      resolve(one),
    );
    this.named = new Set([this.folder, ...configs, ...withImports(sourcesIn(this.folder), this.folder)]);
    this.ancestors = new Set([...this.named].flatMap(ancestorsOf));
  }

  /** Folders are watched, not files, since an editor may save by renaming. */
  roots(): string[] {
    const parents = new Set([...this.named].flatMap((path) => ancestorsOf(path).find((one) => existsSync(one)) ?? []));
    return [...parents].filter((parent) => !ancestorsOf(parent).some((one) => parents.has(one)));
  }

  /** Whether the path affects the run, or may be a folder that holds one that does. */
  isWorthWatching(path: string): boolean {
    return this.named.has(path) || this.ancestors.has(path) || this.namesInFolder(path) !== undefined;
  }

  /** Whether a change to the path affects the run. An editor's swap and backup files do not. */
  affectsRun(path: string): boolean {
    const names = this.namesInFolder(path);
    const isFixture = names?.includes("fixtures") === true && /\.(ya?ml|json)$/i.test(path);
    return this.named.has(path) || isFixture || (names !== undefined && path.endsWith(".ts"));
  }

  /** The path segments from the policy folder to `path`, if policies or fixtures are searched for there. */
  private namesInFolder(path: string): string[] | undefined {
    const isIn = (folder: string): boolean => path === folder || ancestorsOf(path).includes(folder);
    if (!isIn(this.folder) || this.outputs.some((output) => isIn(resolve(output)))) return undefined;
    const names = relative(this.folder, path).split(sep);
    return names.some((name) => name.startsWith(".") || name === "node_modules") ? undefined : names;
  }
}

/** Nearest first. */
function ancestorsOf(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...ancestorsOf(parent)];
}

/** Returns real paths, because the compiler resolves imports from those. */
function sourcesIn(folder: string): string[] {
  try {
    return typeScriptFiles(folder).flatMap((file) => (existsSync(file) ? [realpathSync(file)] : []));
  } catch {
    // The command itself reports what is wrong with the folder.
    return [];
  }
}
