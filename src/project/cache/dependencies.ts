// The file system queries that a compilation made. Its result is valid for as long as they all give the same answers.
import { readFileSync, realpathSync, type Stats, statSync } from "node:fs";
import { digestOf } from "../../toolchain/cache";

export type Query = "text" | "isFile" | "isFolder" | "realPath";

/** The answer is undefined if the query failed, for example because the file does not exist. */
export type FileDependency = readonly [question: Query, path: string, answer: string | boolean | undefined];

/** Files are compared by content, because an edit can leave the size and modification time unchanged. */
const QUERIES: Readonly<Record<Query, (path: string) => string | boolean>> = {
  text: (path) => digestOf(sourceText(path)),
  isFile: (path) => statsOf(path)?.isFile() ?? false,
  isFolder: (path) => statsOf(path)?.isDirectory() ?? false,
  realPath: (path) => realpathSync.native(path),
};

/** Reads a file as TypeScript does, without a byte order mark. */
export function sourceText(path: string): string {
  return readFileSync(path, "utf8").replace(/^\ufeff/, "");
}

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function queryFile(query: Query, path: string): FileDependency {
  try {
    return [query, path, QUERIES[query](path)];
  } catch {
    return [query, path, undefined];
  }
}

export function contentDependency(path: string, text: string | undefined): FileDependency {
  return ["text", path, text === undefined ? undefined : digestOf(text)];
}

/** The text of each file that was read and has not changed since, by path. */
export function unchangedTexts(dependencies: readonly FileDependency[]): Map<string, string> {
  return new Map(
    dependencies.flatMap(([query, path, digest]) => {
      const text = query === "text" && statsOf(path)?.isFile() ? sourceText(path) : undefined;
      return text !== undefined && digestOf(text) === digest ? [[path, text]] : [];
    }),
  );
}

/** What a cached result was made from. */
export interface Provenance {
  readonly dependencies: readonly FileDependency[];
  /** The TypeScript files that the policy folder held. */
  readonly files: readonly string[];
}

export function isCurrent({ files, dependencies }: Provenance, currentFiles: readonly string[]): boolean {
  return (
    files.join("\0") === currentFiles.join("\0") &&
    dependencies.every(([query, path, answer]) => queryFile(query, path)[2] === answer)
  );
}
