import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** The contents of files, by their paths below the output folder, with forward slashes. */
export type Outputs = ReadonlyMap<string, Buffer>;

/** Gives undefined unless the path is a regular file. It is asynchronous so that the lock can be refreshed meanwhile. */
export async function readOutput(folder: string, path: string): Promise<Buffer | undefined> {
  const file = join(folder, path);
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFile(file) : undefined;
}
