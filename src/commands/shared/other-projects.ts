// A run reads one project. Any other whose configuration or policies the user may have meant is never passed over silently.
import { existsSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { InputNote, ManifestSet } from "../../manifests";
import type { SelectorOptions } from "../../project/selection";
import { realPath } from "../../report/repository-paths";
import { UserError } from "../../support/errors";
import { memoized } from "../../support/memo";
import { packageRoot } from "../../support/package-root";
import { isBelow } from "../../support/paths";
import { listText } from "../../support/wording";
import { upToRepository } from "../init/environment";
import { tell } from "./terminal";

const POLICIES = "policies-src";
const PROJECT_FILES: readonly string[] = ["gatewright.yaml", "gatewright.yml", POLICIES];

function projectFilesIn(folder: string): string[] {
  if (folder === packageRoot && folder !== process.cwd()) return [];
  return PROJECT_FILES.map((name) => relative("", join(folder, name))).filter((file) => existsSync(file));
}

/** A configuration from another folder brings the policies beside it, unless the current folder has its own. */
function policiesBesideConfig({ config }: SelectorOptions): string[] {
  return config === undefined ? [] : projectFilesIn(resolve(dirname(config))).filter(isPolicyFolder);
}

/** The project files beside `--config` or above the current folder that are not read, and that no flag replaces. */
function ignoredNearby(options: SelectorOptions, policies: string | undefined): string[] {
  const nearest = upToRepository(process.cwd()).find((folder) => projectFilesIn(folder).length > 0);
  const above = nearest === undefined || nearest === process.cwd() ? [] : projectFilesIn(nearest);
  return [...new Set([...policiesBesideConfig(options), ...above])].filter((file) =>
    isPolicyFolder(file)
      ? options.policies === undefined && !isInUse(file, { policies })
      : options.config === undefined,
  );
}

/** The value for `--policies`. A run in a project's subfolder is refused if it does not say what is to be checked. */
export function policyFolderFor(options: SelectorOptions): string | undefined {
  const policies = options.policies ?? (existsSync(POLICIES) ? undefined : policiesBesideConfig(options)[0]);
  const ignored = ignoredNearby(options, policies);
  const [first] = ignored;
  if (first === undefined) return policies;
  if (options.config !== undefined)
    tell(`note: the policies in ${listText(ignored)} are not read; to use them, name them with --policies`);
  else if (options.only !== undefined) noteIgnored(ignored);
  else throw ignoredError(ignored, dirname(first));
  return policies;
}

/**
 * Adds a note for each project that holds some of the input, or lies within it, but is not the one in use. If nothing
 * at all says what is to be checked, the defaults would stand in for that project's policies, so it is an error.
 */
export function withOtherProjects(
  input: Required<ManifestSet>,
  named: readonly string[],
  options: SelectorOptions,
): ManifestSet {
  const isElsewhere = (folder: string): boolean => folder !== process.cwd() && !isBelow(folder, process.cwd());
  const filesFrom = memoized((folder: string): string[] => {
    const [, parent] = isElsewhere(folder) ? upToRepository(folder) : [];
    return isElsewhere(folder) ? [...projectFilesIn(folder), ...(parent === undefined ? [] : filesFrom(parent))] : [];
  });
  const excluded = new Set(input.paths.filter(({ is }) => is === "excluded").map(({ file }) => file));
  const folders = new Set([
    ...named.filter((path) => path !== "-" && !excluded.has(path)),
    // An overlay may take its objects from another project.
    ...input.manifests.flatMap(({ source, rendering }) => [dirname(source.name), rendering?.root ?? "."]),
  ]);
  const aroundInput = [...folders].flatMap((folder) => filesFrom(resolve(folder)));
  const nearby = options.only === undefined ? ignoredNearby(options, options.policies) : [];
  const ignored = [...new Set([...aroundInput, ...nearby])].filter((file) => !isInUse(file, options));
  const [first] = ignored;
  if (first === undefined) return input;
  const { config, policies, only } = options;
  if (only !== undefined) {
    noteIgnored(ignored);
    return input;
  }
  if (!(config ?? policies) && projectFilesIn(process.cwd()).length === 0)
    throw ignoredError(
      ignored.filter((file) => dirname(file) === dirname(first)),
      dirname(first),
    );

  const reason = "another project's settings, which this run does not apply; to use them, run this in that project";
  const notes = ignored.map((file): InputNote => ({ file, reason, mayHideFindings: true }));
  const keys = new Set(ignored.map((file) => resolve(file)));
  const isOther = ({ file }: { readonly file: string }): boolean => !keys.has(resolve(file));
  const content = (note: InputNote): ManifestSet => ({ manifests: [], skipped: [note], errors: [] });
  return {
    ...input,
    skipped: [...input.skipped.filter(isOther), ...notes],
    paths: [
      ...input.paths.filter(isOther),
      ...notes.map((note) => ({ is: "read", file: note.file, content: content(note) }) as const),
    ],
  };
}

function isPolicyFolder(file: string): boolean {
  return basename(file) === POLICIES;
}

function isInUse(file: string, { config, policies = POLICIES }: SelectorOptions): boolean {
  return [config, policies].some((used) => used !== undefined && realPath(used) === realPath(file));
}

function noteIgnored(files: readonly string[]): void {
  tell(`note: only the current folder is read, and not ${listText(files)}`);
}

function ignoredError(files: readonly string[], project: string): UserError {
  const fix = `run this in ${project}, or choose with --config and --policies, or with --only`;
  return new UserError(`${files.join(" and ")} would be ignored, as only the current folder is read; ${fix}`);
}
