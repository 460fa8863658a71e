import { existsSync, mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { UserError } from "../errors";
import { reasonOf } from "../toolchain/failure";

/** Build output by path below the output folder, with forward slashes. */
export type Outputs = ReadonlyMap<string, Buffer>;

/** Lists what a build wrote. The next build removes nothing that is not listed here. */
const RECORD = "generated/.gatewright-files";

/** A plain path inside one of the two folders, so that an edited record cannot reach anything else. */
const RECORDABLE = /^(generated|bundles)(\/\w[\w.-]*)+$/;

/** How an output folder differs from a build. */
export interface Changes {
  readonly added: readonly string[];
  readonly changed: readonly string[];
  readonly removed: readonly string[];
}

export function readOutput(folder: string, path: string): Buffer | undefined {
  return existsSync(join(folder, path)) ? readFileSync(join(folder, path)) : undefined;
}

export function changesIn(folder: string, outputs: Outputs): Changes {
  const added: string[] = [];
  const changed: string[] = [];
  for (const [path, bytes] of withRecord(outputs)) {
    const stats = statSync(join(folder, path), { throwIfNoEntry: false });
    if (stats === undefined) added.push(path);
    else if (!stats.isFile()) throw new UserError(`${join(folder, path)} is in the way: it is not a file`);
    else if (!readOutput(folder, path)?.equals(bytes)) changed.push(path);
  }
  const recorded = readOutput(folder, RECORD)?.toString().split(/\r?\n/) ?? [];
  const removed = recorded.filter(
    (path) =>
      RECORDABLE.test(path) && !outputs.has(path) && statSync(join(folder, path), { throwIfNoEntry: false })?.isFile(),
  );
  return { added, changed, removed };
}

/** Every new file is written beside its place before the first is moved in, so a failure changes nothing. */
export function writeOutputs(folder: string, outputs: Outputs): Changes {
  const changes = changesIn(folder, outputs);
  const differing = new Set([...changes.added, ...changes.changed]);
  const files = [...withRecord(outputs)].filter(([path]) => differing.has(path));
  const draftOf = (path: string): string => join(folder, `${path}.${process.pid}.draft`);

  try {
    for (const [path, bytes] of files) {
      mkdirSync(dirname(draftOf(path)), { recursive: true });
      writeFileSync(draftOf(path), bytes);
    }
  } catch (error) {
    for (const [path] of files) if (existsSync(draftOf(path))) rmSync(draftOf(path));
    throw new UserError(`cannot write to ${folder}: ${reasonOf(error)}`);
  }

  // Stale files go first: while the old record stands, an interrupted build can still be finished by the next.
  for (const path of changes.removed) rmSync(join(folder, path), { force: true });
  for (const [path] of files) renameSync(draftOf(path), join(folder, path));
  for (const path of changes.removed) removeEmptyParents(folder, path);
  return changes;
}

function withRecord(outputs: Outputs): Outputs {
  const lines = ["# The files that `gatewright build` wrote, and may remove.", ...[...outputs.keys()].sort()];
  return new Map([...outputs, [RECORD, Buffer.from(`${lines.join("\n")}\n`)]]);
}

function removeEmptyParents(folder: string, path: string): void {
  try {
    for (let parent = dirname(path); parent !== "."; parent = dirname(parent)) rmdirSync(join(folder, parent));
  } catch {
    // The folder still holds something.
  }
}
