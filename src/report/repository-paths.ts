// Paths relative to the repository, for the tools that link a finding to its line.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { CLUSTER_SOURCE, type Position } from "../manifests/manifest";
import { memoized } from "../support/memo";

const STANDARD_INPUT = "<stdin>";

/** Whether this is a path, and not the name that stands for standard input or a cluster. */
export function isPath(file: string): boolean {
  return file !== STANDARD_INPUT && file !== CLUSTER_SOURCE.name;
}

/** The top of the git checkout that holds the current folder, or else that folder. */
export function repositoryRoot(): string {
  for (let folder = process.cwd(); ; folder = dirname(folder)) {
    if (existsSync(join(folder, ".git"))) return folder;
    if (dirname(folder) === folder) return process.cwd();
  }
}

/** The path from `folder` to `file`, with forward slashes and with symbolic links resolved. */
export function portablePath(folder: string, file: string): string {
  return relative(realPath(folder), realPath(file)).replaceAll(sep, "/") || ".";
}

/** Resolves symbolic links in as much of the path as exists. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    return dirname(absolute) === absolute ? absolute : join(realPath(dirname(absolute)), basename(absolute));
  }
}

export interface RepositoryLocation {
  /** Relative to the repository's root, or absolute if the file is outside it. */
  readonly path: string;
  readonly position: Position | undefined;
}

/** Standard input and a cluster have no location. A file inside a chart's archive is located at the archive. */
export function repositoryLocator(root: string): (file: string, position?: Position) => RepositoryLocation | undefined {
  const find = memoized((file: string) => {
    const archive = archiveHolding(file);
    const path = portablePath(root, archive ?? file);
    return { archive, path: /^\.\.(\/|$)/.test(path) || isAbsolute(path) ? realPath(archive ?? file) : path };
  });
  return (file, position) => {
    if (!isPath(file)) return undefined;
    const { archive, path } = find(file);
    return { path, position: archive === undefined ? position : { line: 1, column: 1 } };
  };
}

function archiveHolding(file: string): string | undefined {
  for (let above = dirname(file); above !== dirname(above); above = dirname(above)) {
    if (existsSync(above)) return statSync(above).isFile() ? above : undefined;
  }
  return undefined;
}
