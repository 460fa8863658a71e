// Compares an output folder with a build, and brings it up to date without touching files that no build wrote.
import { existsSync, lstatSync, realpathSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { reasonOf, UserError } from "../../../support/errors";
import { checksums } from "../../../targets/bundles";
import { isLocked, withLock } from "./lock";
import { type Outputs, readOutput } from "./read";
import { fileDigest, formatFileList, isUnversioned, parseFileList, FILE_LIST } from "./file-list";
import { hasDrafts, removeLeftovers, replaceFiles } from "./replace";

export { type Outputs, readOutput } from "./read";

/** How an output folder differs from a build. */
export interface Changes {
  readonly added: readonly string[];
  readonly changed: readonly string[];
  readonly removed: readonly string[];
}

const ARCHIVES = ["gatekeeper.tar.gz", "opa.tar.gz"];
const CHECKSUMS = "SHA256SUMS";

export async function changesIn(folder: string, outputs: Outputs): Promise<Changes> {
  return (await compare(folder, outputs)).changes;
}

/** If it fails, the folder stays as it was. If it is killed, every file is whole, and the next call repairs the rest. */
export async function writeOutputs(
  folder: string,
  outputs: Outputs,
  warn: (line: string) => void = console.error,
): Promise<Changes> {
  try {
    // A folder that is up to date need not be writable, so it is not locked.
    if (await isUpToDate(folder, outputs)) return { added: [], changed: [], removed: [] };
    return await withLock(folder, async (lockLost) => {
      await removeLeftovers(folder);
      const { changes, edited } = await compare(folder, outputs);
      await refuseForeignFiles(folder, changes);
      const paths = [...changes.added, ...changes.changed, ...changes.removed].filter((path) => path !== FILE_LIST);
      await replaceFiles(folder, outputs, paths, lockLost);
      for (const path of edited) {
        warn(`warning: ${join(folder, path)} is no longer built, but it has been edited; delete it yourself`);
      }
      return changes;
    });
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`cannot write to ${folder}: ${reasonOf(error)}`);
  }
}

function withFileList(outputs: Outputs): Outputs {
  return new Map([...outputs, [FILE_LIST, formatFileList(outputs)]]);
}

async function isUpToDate(folder: string, outputs: Outputs): Promise<boolean> {
  // The list comes first, since it differs whenever the build does.
  for (const [path, bytes] of [...withFileList(outputs)].reverse()) {
    // Another build may remove the file while it is read. The comparison under the lock reports any lasting error.
    if (!(await readOutput(folder, path).catch(() => undefined))?.equals(bytes)) return false;
  }
  return !isLocked(folder) && !hasDrafts(folder);
}

/** `edited` are the listed files that are no longer built, but that must stay because their contents have changed. */
async function compare(folder: string, outputs: Outputs): Promise<{ changes: Changes; edited: string[] }> {
  const [added, changed, removed, edited]: [string[], string[], string[], string[]] = [[], [], [], []];
  for (const [path, bytes] of withFileList(outputs)) {
    const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (stats === undefined) added.push(path);
    else if ((await readOutput(folder, path))?.equals(bytes)) continue;
    else if (stats.isFile()) changed.push(path);
    else throw new UserError(`${join(folder, path)} is in the way: it is not a file`);
  }
  const list = await readOutput(folder, FILE_LIST);
  for (const [path, digests] of parseFileList(list)) {
    const file = join(folder, path);
    if (outputs.has(path) || !lstatSync(file, { throwIfNoEntry: false })?.isFile()) continue;
    const isOurs = isUnversioned(list)
      ? realpathSync(file) === join(realpathSync(folder), path)
      : digests.includes(fileDigest(await readFile(file)));
    (isOurs ? removed : edited).push(path);
  }
  return { changes: { added, changed, removed }, edited };
}

async function refuseForeignFiles(folder: string, { changed }: Changes): Promise<void> {
  const listed = parseFileList(await readOutput(folder, FILE_LIST)).keys();
  const ours = new Set([FILE_LIST, ...listed, ...(await earlierBundles(folder))]);
  const [first, ...others] = changed.filter((path) => !ours.has(path));
  if (first === undefined) return;
  const subject = `${join(folder, first)} ${others.length === 0 ? "is" : `and ${others.length} more are`} in the way`;
  throw new UserError(`${subject}: ${join(folder, FILE_LIST)} does not say that a build wrote it; move or delete it`);
}

/** Deleting `generated` deletes the file list too. The bundles can still be recognised by their checksums. */
async function earlierBundles(folder: string): Promise<string[]> {
  const archives = await Promise.all(
    ARCHIVES.filter((name) => existsSync(join(folder, "bundles", name))).map(
      async (name) => [name, (await readOutput(folder, `bundles/${name}`)) ?? ""] as const,
    ),
  );
  const written = (await readOutput(folder, `bundles/${CHECKSUMS}`))?.toString().replaceAll("\r\n", "\n");
  return written === checksums(archives)
    ? [...archives.map(([name]) => name), CHECKSUMS].map((name) => `bundles/${name}`)
    : [];
}
