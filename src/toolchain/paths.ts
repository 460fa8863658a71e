import { statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, isAbsolute, join, resolve } from "node:path";

/** An environment variable's value. An empty one counts as unset. */
export function environmentVariable(variable: string): string | undefined {
  const value = process.env[variable];
  return value === "" ? undefined : value;
}

export function cacheDirectory(): string {
  const chosen = environmentVariable("GATEWRIGHT_CACHE");
  if (chosen !== undefined) return resolve(chosen);
  const usersCaches = environmentVariable(process.platform === "win32" ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
  return resolve(usersCaches ?? join(homedir(), ".cache"), "gatewright");
}

export function executableName(name: string): string {
  return process.platform === "win32" ? `${name}.exe` : name;
}

export function cachedPath(name: string, version: string): string {
  return join(cacheDirectory(), "programs", `${name}-${version}`, executableName(name));
}

/** Every file of this name on PATH, in order. Relative entries are skipped, because the working folder is not trusted. */
export function copiesOnPath(name: string): string[] {
  return (environmentVariable("PATH") ?? "")
    .split(delimiter)
    .filter((folder) => isAbsolute(folder))
    .map((folder) => join(folder, executableName(name)))
    .filter(isFile);
}

export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
