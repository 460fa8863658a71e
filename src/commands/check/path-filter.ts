// The files and folders that `check` leaves out: those that the user excludes, and those that are the project's own.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { type PathFilter, UNSEARCHED } from "../../manifests/walk";
import type { Config } from "../../project/config";
import type { SelectorOptions } from "../../project/selection";
import { DEFAULT_FOLDER } from "../../project/sources";
import { portablePath, realPath } from "../../report/repository-paths";
import { memoized, once } from "../../support/memo";
import { isBelow } from "../../support/paths";
import { FILE_LIST, fileDigest, OUTPUT_FOLDERS, parseFileList } from "../build/output-folder/file-list";

export function pathFilter(
  options: SelectorOptions & { readonly exclude?: readonly string[] },
  config?: Config,
): PathFilter {
  const { exclude = [], policies = DEFAULT_FOLDER } = options;
  const exclusions = [
    ...exclude.map((glob) => exclusion(glob, ".", "--exclude")),
    ...(config?.exclude?.map((glob) =>
      exclusion(glob, dirname(config.file.name), `"exclude" in ${config.file.name}`),
    ) ?? []),
  ];
  const isOutput = outputTest();
  return (file, named) => {
    const excluded = exclusions.find(({ matches }) => matches(file));
    if (excluded) return { is: "excluded", file, reason: excluded.reason };
    if (file === named) return undefined;
    // Many fixtures, and the build's copies of them, are meant to be denied, and they would count as cluster state.
    if (isFixtures(file, policies)) return { is: "skipped", file, reason: `a policy's fixtures, so ${UNSEARCHED}` };
    return isOutput(file, named) ? { is: "skipped", file, reason: `the build's output, so ${UNSEARCHED}` } : undefined;
  };
}

/** As in .gitignore, a glob without a slash matches at any depth, and a folder takes with it all that it holds. */
function exclusion(glob: string, base: string, origin: string): { matches: (file: string) => boolean; reason: string } {
  const trimmed = glob.replace(/\/+$/, "");
  const isMatch = picomatch(
    [trimmed, trimmed.replace(/^\.?\//, "")].map((one) => one || "."),
    { dot: true },
  );
  const withFolders = (steps: readonly string[]): string[] =>
    steps.map((_, depth) => steps.slice(0, depth + 1).join("/"));
  const matches = (file: string): boolean => {
    const steps = relative(base, file).split(sep);
    const names = steps.filter((step) => step !== "..");
    if (!trimmed.includes("/")) return names.some((name) => isMatch(name));
    const paths = withFolders(trimmed.startsWith("**/") ? names : steps);
    return [...paths, ...(isAbsolute(trimmed) ? withFolders(resolve(file).split(sep)) : [])].some((path) =>
      isMatch(path),
    );
  };
  return { matches, reason: `it matches ${glob}, from ${origin}` };
}

function isFixtures(path: string, policies: string): boolean {
  return (
    basename(path) === "fixtures" &&
    existsSync(join(dirname(path), "policy.ts")) &&
    isBelow(realPath(policies), realPath(path))
  );
}

/** A file is the build's output if it is as the build wrote it, and a folder is if it holds nothing else. */
function outputTest(): (file: string, named: string) => boolean {
  if (!existsSync(FILE_LIST)) return () => false;
  const listed = once(() => parseFileList(readFileSync(FILE_LIST)));
  const isWritten = memoized((path: string): boolean => {
    const status = statSync(path, { throwIfNoEntry: false });
    if (status?.isFile())
      return (
        path === FILE_LIST ||
        (listed()
          .get(path)
          ?.includes(fileDigest(readFileSync(path))) ??
          false)
      );
    const hasListed = [FILE_LIST, ...listed().keys()].some((one) => one.startsWith(`${path}/`));
    return hasListed && status !== undefined && readdirSync(path).every((name) => isWritten(`${path}/${name}`));
  });
  const fromProject = memoized((path: string) => portablePath(".", path));
  const isInOutput = (path: string): boolean => OUTPUT_FOLDERS.includes(fromProject(path).replace(/\/.*/s, ""));
  const mayBeOutput = (file: string): boolean => file.split(sep).some((step) => OUTPUT_FOLDERS.includes(step));
  return (file, named) => mayBeOutput(file) && isInOutput(file) && !isInOutput(named) && isWritten(fromProject(file));
}
