import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { packageRoot } from "../../src/support/package-root";
import { digestOf } from "../../src/toolchain/cache";

export const DIST: string = join(packageRoot, "dist");

/** File contents by absolute path. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

/** Writes the file aside and renames it, so that a running command never loads half of it. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, content, { mode: path.endsWith("cli.js") ? 0o755 : 0o644 });
  renameSync(draft, path);
}

function filesBelow(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesBelow(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

/** Regenerates a folder of dist/ only if it or its `inputs` have changed, because every npm script packages first. */
export async function refreshFolder(
  name: string,
  inputs: readonly string[],
  make: () => Promise<Files>,
): Promise<void> {
  const [folder, stampFile] = [join(DIST, name), join(DIST, `${name}.stamp`)];
  const contentsOf = (paths: readonly string[]): string[] => paths.map((path) => path + digestOf(readFileSync(path)));
  const recipe = filesBelow(join(packageRoot, "scripts", "package"));
  const made = [...inputs, ...contentsOf([...recipe, join(packageRoot, "package-lock.json")])];
  const stamp = (): string => digestOf(JSON.stringify([made, contentsOf(filesBelow(folder))]));
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp()) return;

  const files = await make();
  for (const path of filesBelow(folder)) if (!files.has(path) && !/\.\d+$/.test(path)) rmSync(path, { force: true });
  for (const [path, content] of files) replaceFile(path, content);
  replaceFile(stampFile, stamp());
}
