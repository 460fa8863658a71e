import { rmSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onExit } from "signal-exit";

/** Files by relative path, with forward slashes. */
export type TextFiles = ReadonlyMap<string, string>;

export function inFolder(folder: string, files: TextFiles): [string, string][] {
  return [...files].map(([path, text]) => [`${folder}/${path}`, text]);
}

/** Runs `work` in a new temporary folder that holds `files`, and then removes the folder, even after Ctrl-C. */
export async function withTemporaryFolder<T>(
  files: Iterable<readonly [string, string]>,
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), "gatewright-"));
  const forget = onExit(() => {
    rmSync(folder, { recursive: true, force: true });
  });
  try {
    for (const [path, text] of files) {
      await mkdir(dirname(join(folder, path)), { recursive: true });
      await writeFile(join(folder, path), text);
    }
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
    forget();
  }
}
