import { lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { reasonOf, UserError } from "../../../support/errors";
import { checksums } from "../../../targets/bundles";
import { isLocked, withLock } from "./lock";
import { fingerprintOf, isUnversioned, listedIn, RECORD, recordOf } from "./record";
import { replaceFiles } from "./replace";

/** Build output by path below the output folder, with forward slashes. */
export type Outputs = ReadonlyMap<string, Buffer>;

/** How an output folder differs from a build. */
export interface Changes {
  readonly added: readonly string[];
  readonly changed: readonly string[];
  readonly removed: readonly string[];
}

const ARCHIVES = ["gatekeeper.tar.gz", "opa.tar.gz"];
const CHECKSUMS = "SHA256SUMS";

/** Undefined unless a regular file is there. */
export function readOutput(folder: string, path: string): Buffer | undefined {
  const file = join(folder, path);
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
}

export function changesIn(folder: string, outputs: Outputs): Changes {
  return compare(folder, withRecord(outputs)).changes;
}

/** Makes all of the changes or, if it fails or is killed, none. */
export function writeOutputs(folder: string, outputs: Outputs, warn: (line: string) => void = console.error): Changes {
  const files = withRecord(outputs);
  const among = (paths: readonly string[]): Outputs => new Map([...files].filter(([path]) => paths.includes(path)));
  try {
    // A folder that is up to date need not be writable.
    if (!isLocked(folder) && holds(folder, files)) return { added: [], changed: [], removed: [] };
    return withLock(folder, (claim) => {
      const { changes, strange } = compare(folder, files);
      const { added, changed, removed } = changes;
      refuseOthersFiles(folder, changes);
      replaceFiles(folder, claim, { added: among(added), changed: among(changed), removed });
      for (const path of strange) {
        warn(
          `warning: ${join(folder, path)} is no longer built, but it is not as a build wrote it; delete it yourself`,
        );
      }
      return changes;
    });
  } catch (error) {
    throw error instanceof UserError ? error : new UserError(`cannot write to ${folder}: ${reasonOf(error)}`);
  }
}

function withRecord(outputs: Outputs): Outputs {
  return new Map([...outputs, [RECORD, recordOf(outputs)]]);
}

function holds(folder: string, files: Outputs): boolean {
  return [...files].reverse().every(([path, bytes]) => readOutput(folder, path)?.equals(bytes));
}

/** `strange` are the files that the record lists and no build would write now, but whose contents are someone else's. */
function compare(folder: string, files: Outputs): { changes: Changes; strange: string[] } {
  const [added, changed, removed, strange]: [string[], string[], string[], string[]] = [[], [], [], []];
  for (const [path, bytes] of files) {
    const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (stats === undefined) added.push(path);
    else if (readOutput(folder, path)?.equals(bytes)) continue;
    else if (stats.isFile()) changed.push(path);
    else throw new UserError(`${join(folder, path)} is in the way: it is not a file`);
  }
  const record = readOutput(folder, RECORD);
  for (const [path, fingerprints] of listedIn(record)) {
    const file = join(folder, path);
    if (files.has(path) || !lstatSync(file, { throwIfNoEntry: false })?.isFile()) continue;
    const isOurs = isUnversioned(record)
      ? realpathSync(file) === join(realpathSync(folder), path)
      : fingerprints.includes(fingerprintOf(readFileSync(file)));
    (isOurs ? removed : strange).push(path);
  }
  return { changes: { added, changed, removed }, strange };
}

function refuseOthersFiles(folder: string, { changed }: Changes): void {
  const ours = new Set([RECORD, ...listedIn(readOutput(folder, RECORD)).keys(), ...earlierBundles(folder)]);
  const [first, ...others] = changed.filter((path) => !ours.has(path));
  if (first === undefined) return;
  const subject = `${join(folder, first)} ${others.length === 0 ? "is" : `and ${others.length} more are`} in the way`;
  throw new UserError(`${subject}: ${join(folder, RECORD)} does not say that a build wrote it; move or delete it`);
}

/** Deleting `generated` takes the record with it. The bundles can still be known by their checksums. */
function earlierBundles(folder: string): string[] {
  const archives = ARCHIVES.map((name) => [name, readOutput(folder, `bundles/${name}`) ?? ""] as const);
  const written = readOutput(folder, `bundles/${CHECKSUMS}`)?.toString().replaceAll("\r\n", "\n");
  return written === checksums(archives) ? [...ARCHIVES, CHECKSUMS].map((name) => `bundles/${name}`) : [];
}
