// The list of what a build wrote. Each file has a digest there, so that a line that is added gets no file removed.
import { createHash } from "node:crypto";

export const RECORD = "generated/.gatewright-files";

/** A plain path inside one of the two folders, so that an edited record cannot reach anything else. */
const RECORDABLE = /^(generated|bundles)(\/\w[\w.-]*)+$/;

const HEADER = "# Version 1. The files that `gatewright build` wrote, and may replace or remove.";

/** Before version 1, the record had this first line and no digests. */
const UNVERSIONED_HEADER = "# The files that `gatewright build` wrote, and may remove.";

export function isUnversioned(record: Buffer | undefined): boolean {
  return record?.toString().split(/\r?\n/, 1)[0] === UNVERSIONED_HEADER;
}

/** It is the same after Git has changed the file's line ends. */
export function fingerprintOf(bytes: Buffer): string {
  return createHash("sha256")
    .update(bytes.toString("latin1").replaceAll("\r\n", "\n"), "latin1")
    .digest("hex")
    .slice(0, 16);
}

export function recordOf(outputs: ReadonlyMap<string, Buffer>): Buffer {
  const lines = [...outputs].map(([path, bytes]) => `${path} ${fingerprintOf(bytes)}`).sort();
  return Buffer.from(`${[HEADER, ...lines].join("\n")}\n`);
}

/** Each listed path with its fingerprints, of which a merge conflict leaves two. */
export function listedIn(record: Buffer | undefined): Map<string, string[]> {
  const listed = new Map<string, string[]>();
  for (const line of record?.toString().split(/\r?\n/) ?? []) {
    const [path = "", ...fingerprints] = line.split(" ");
    if (RECORDABLE.test(path)) listed.set(path, [...(listed.get(path) ?? []), ...fingerprints]);
  }
  return listed;
}
