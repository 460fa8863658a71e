// Changes an output folder by writing each file aside, as a draft, and renaming it into place.
//
// The first draft, and the first rename, is an interim file list that names both the old files and the new ones.
// Wherever a build is killed, the next one can therefore tell which drafts and files are its own.
import { existsSync } from "node:fs";
import { mkdir, rename, rmdir, unlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Outputs, readOutput } from "./read";
import { formatFileList, parseFileList, FILE_LIST } from "./file-list";

const DRAFT_SUFFIX = ".gatewright-new";

/** The final file list is drafted with the rest, so that a full disk stops a build before it has changed anything. */
const FINAL_LIST = `${FILE_LIST}-final`;

export function hasDrafts(folder: string): boolean {
  return existsSync(join(folder, FILE_LIST + DRAFT_SUFFIX));
}

/** Removes the drafts and the empty folders that an unfinished build left. */
export async function removeLeftovers(folder: string): Promise<void> {
  for (const list of [FILE_LIST, FILE_LIST + DRAFT_SUFFIX]) {
    for (const path of parseFileList(await readOutput(folder, list)).keys()) {
      await removeDraft(folder, path);
      if (!existsSync(join(folder, path))) await removeEmptyParents(folder, path);
    }
  }
  for (const list of [FINAL_LIST, FILE_LIST]) await removeDraft(folder, list);
}

/** Writes each of `paths` that is among the `outputs`, removes the others, and undoes it all if a step fails. */
export async function replaceFiles(
  folder: string,
  outputs: Outputs,
  paths: readonly string[],
  lockLost: AbortSignal,
): Promise<void> {
  const previous = new Map<string, Buffer>();
  for (const path of [FILE_LIST, ...paths]) {
    const bytes = await readOutput(folder, path);
    if (bytes) previous.set(path, bytes);
  }
  const interimList = formatFileList([...outputs, ...[...previous].filter(([path]) => path !== FILE_LIST)]);
  const steps = [[FILE_LIST, interimList] as const, ...paths.map((path) => [path, outputs.get(path)] as const)];
  const done: string[] = [];
  try {
    for (const [path, bytes] of steps) {
      lockLost.throwIfAborted();
      if (bytes) await writeDraft(folder, path, bytes);
    }
    await writeDraft(folder, FINAL_LIST, formatFileList(outputs));
    for (const [path, bytes] of steps) {
      lockLost.throwIfAborted();
      await (bytes ? renameDraft(folder, path) : setFile(folder, path, undefined));
      done.push(path);
    }
    lockLost.throwIfAborted();
    await renameDraft(folder, FINAL_LIST, FILE_LIST);
  } catch (error) {
    // Without the lock, the drafts and files may be another build's by now.
    lockLost.throwIfAborted();
    await removeLeftovers(folder);
    for (const path of done.reverse()) await setFile(folder, path, previous.get(path));
    throw error;
  }
}

/** Replaces one file in a single step, or removes it if there are no `bytes`. */
async function setFile(folder: string, path: string, bytes: Buffer | undefined): Promise<void> {
  if (bytes) {
    await writeDraft(folder, path, bytes);
    await renameDraft(folder, path);
  } else {
    await unlink(join(folder, path));
    await removeEmptyParents(folder, path);
  }
}

/** A draft lies beside its file, because a rename cannot cross file systems. */
async function writeDraft(folder: string, path: string, bytes: Buffer): Promise<void> {
  await mkdir(dirname(join(folder, path)), { recursive: true });
  // An old draft is still here if the file list that named it has been deleted.
  await removeDraft(folder, path);
  await writeFile(join(folder, path + DRAFT_SUFFIX), bytes, { flag: "wx" });
}

async function removeDraft(folder: string, path: string): Promise<void> {
  if (existsSync(join(folder, path + DRAFT_SUFFIX))) await unlink(join(folder, path + DRAFT_SUFFIX));
}

function renameDraft(folder: string, path: string, destination = path): Promise<void> {
  return rename(join(folder, path + DRAFT_SUFFIX), join(folder, destination));
}

async function removeEmptyParents(folder: string, path: string): Promise<void> {
  for (let parent = dirname(path); parent !== "."; parent = dirname(parent)) {
    // Removing a folder fails if it holds anything, or is already gone.
    await rmdir(join(folder, parent)).catch(() => undefined);
  }
}
