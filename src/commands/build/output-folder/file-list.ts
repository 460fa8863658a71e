// The list of the files that a build wrote. It holds a digest of each, so a line added by hand gets no file removed.
import { createHash } from "node:crypto";

export const FILE_LIST = "generated/.gatewright-files";

export const OUTPUT_FOLDERS: readonly string[] = ["generated", "bundles"];

/** A plain path inside one of the two output folders, so that an edited list cannot name any other file. */
const OUTPUT_PATH = /^(generated|bundles)(\/\w[\w.-]*)+$/;

const HEADER = "# Version 1. The files that `gatewright build` wrote, and may replace or remove.";

/** Before version 1, the list had this first line and no digests. */
const UNVERSIONED_HEADER = "# The files that `gatewright build` wrote, and may remove.";

export function isUnversioned(list: Buffer | undefined): boolean {
  return list?.toString().split(/\r?\n/, 1)[0] === UNVERSIONED_HEADER;
}

/** A digest that stays the same when Git changes the file's line endings. */
export function fileDigest(bytes: Buffer): string {
  return createHash("sha256")
    .update(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1")
    .digest("hex")
    .slice(0, 16);
}

export function formatFileList(files: Iterable<readonly [path: string, bytes: Buffer]>): Buffer {
  const lines = [...files].map(([path, bytes]) => `${path} ${fileDigest(bytes)}`).sort();
  return Buffer.from(`${[HEADER, ...lines].join("\n")}\n`);
}

/** The digests of each listed path. A path has two after a merge conflict or an interrupted build. */
export function parseFileList(list: Buffer | undefined): Map<string, string[]> {
  const listed = new Map<string, string[]>();
  for (const line of list?.toString().split(/\r?\n/) ?? []) {
    const [path = "", ...digests] = line.split(" ");
    if (OUTPUT_PATH.test(path)) listed.set(path, [...(listed.get(path) ?? []), ...digests]);
  }
  return listed;
}
