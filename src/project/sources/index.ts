import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { UserError } from "../../support/errors";
import { packageRoot } from "../../support/package-root";

export const DEFAULT_FOLDER = "policies-src";

const OTHER_SCRIPT = /\.([cm]?js|[cm]ts|[jt]sx)$/;
const EXPORTS_POLICY = /^(export|module\.exports|const)\b.*\bdefinePolicy\s*[(<]/m;

export const libraryRoot: string = join(packageRoot, "policies-src");

/** The folder of the user's own policies, and every TypeScript file in it. */
export interface OwnSources {
  readonly root: string;
  readonly files: readonly string[];
}

let sources: readonly string[] | undefined;

/** Every TypeScript file of the library. Its fixtures hold none. */
export function librarySources(): readonly string[] {
  const filesIn = (folder: string): string[] =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = folder + sep + entry.name;
      if (entry.name.startsWith(".") || entry.name === "fixtures") return [];
      return entry.isDirectory() ? filesIn(path) : path.endsWith(".ts") ? [path] : [];
    });
  return (sources ??= filesIn(libraryRoot));
}

let library: ReadonlyMap<string, string> | undefined;

/** The library's policy files by id. A policy's folder is named by its id, so nothing has to be compiled to find it. */
export function libraryFiles(): ReadonlyMap<string, string> {
  library ??= new Map(
    librarySources()
      .filter((file) => basename(file) === "policy.ts")
      .map((file) => [basename(dirname(file)), file]),
  );
  return library;
}

/** This searches the source text, because the result is only a hint and compiling the library is slow. */
export function idOfGatekeeperKind(kind: string): string | undefined {
  return [...libraryFiles()].find(([, file]) => readFileSync(file, "utf8").includes(`gatekeeperKind: "${kind}"`))?.[0];
}

/** A library policy's theme is the name of the folder above its own. */
export function themeOf(id: string): string | undefined {
  const file = libraryFiles().get(id);
  return file && basename(dirname(dirname(file)));
}

/** Gives undefined if no folder is named and the default one is missing, or if the folder is the library itself. */
export function ownSources(folder: string | undefined): OwnSources | undefined {
  if (folder === undefined && !existsSync(DEFAULT_FOLDER)) return undefined;
  const name = folder ?? DEFAULT_FOLDER;
  if (!statSync(name, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`${name} is not a folder; --policies takes the folder that holds your policies`);
  }
  if (realpathSync(name) === realpathSync(libraryRoot)) return undefined;
  const all = filesBelow(resolve(name));
  const files = all.filter(isTypeScript);
  const ignored = all.find((file) => isIgnoredPolicy(file, files));
  if (ignored !== undefined) {
    throw new UserError(
      `${relative("", ignored)} would be ignored: a policy is TypeScript, in a file that ends in .ts`,
    );
  }
  return { root: resolve(name), files };
}

/**
 * Whether the file is a policy that is not a .ts file. A compiled copy is not: it has a .ts file's name and folder
 * name.
 */
function isIgnoredPolicy(file: string, read: readonly string[]): boolean {
  if (!OTHER_SCRIPT.test(file)) return false;
  const original = sep + join(basename(dirname(file)), basename(file).replace(OTHER_SCRIPT, ".ts"));
  if (read.some((one) => one.endsWith(original))) return false;
  return existsSync(file) && EXPORTS_POLICY.test(readFileSync(file, "utf8"));
}

export function typeScriptFiles(folder: string): string[] {
  return filesBelow(folder).filter(isTypeScript);
}

function isTypeScript(file: string): boolean {
  return file.endsWith(".ts");
}

function filesBelow(folder: string, visited = new Set<string>()): string[] {
  const realFolder = realpathSync(folder);
  if (visited.has(realFolder)) return [];
  visited.add(realFolder);
  const names = readdirSync(folder).filter((name) => !name.startsWith(".") && name !== "node_modules");
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? filesBelow(path, visited) : [path];
  });
}
