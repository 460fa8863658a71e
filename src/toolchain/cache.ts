// The cache only saves time, so an entry that is missing, damaged or cannot be written is never an error.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { cacheDirectory } from "./paths";

const DIGEST_LENGTH = 64;
const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000;
const MAX_ENTRIES = 100;

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function withChecksum(payload: Uint8Array): Buffer {
  return Buffer.concat([Buffer.from(digestOf(payload)), payload]);
}

/** The payload of a file that `withChecksum` made, or undefined if the file is missing or damaged. */
export function readChecksummed(path: string): Buffer | undefined {
  try {
    const bytes = readFileSync(path);
    const payload = bytes.subarray(DIGEST_LENGTH);
    return bytes.toString("latin1", 0, DIGEST_LENGTH) === digestOf(payload) ? payload : undefined;
  } catch {
    return undefined;
  }
}

/** Many small entries in one file, each under the digest of what it was made from. */
export type Archive = Map<string, Uint8Array>;

export function encodeArchive(archive: Archive): Buffer {
  return serialize(archive);
}

/** It is empty if there are no bytes, or if a later version of Node wrote them. */
export function decodeArchive(bytes: Buffer | undefined): Archive {
  try {
    return bytes ? (deserialize(bytes) as Archive) : new Map<string, Uint8Array>();
  } catch {
    return new Map();
  }
}

/** One file of the cache. Its key must name the format of its payload. */
export class CacheEntry {
  constructor(
    private readonly subfolder: string,
    private readonly key: readonly string[],
  ) {}

  read(): Buffer | undefined {
    try {
      return readChecksummed(this.path());
    } catch {
      // The user has no home folder.
      return undefined;
    }
  }

  /** Writes the entry aside and renames it, so that a concurrent run sees either the old entry or the new one. */
  write(payload: Uint8Array): void {
    try {
      const path = this.path();
      const draft = `${path}.${process.pid}`;
      // Entries hold code that later runs execute.
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(draft, withChecksum(payload), { mode: 0o600 });
      renameSync(draft, path);
      removeOldEntries(dirname(path));
    } catch {
      // The cache folder may be read-only.
    }
  }

  private path(): string {
    return join(cacheDirectory(), this.subfolder, digestOf(JSON.stringify(this.key)));
  }
}

function removeOldEntries(folder: string): void {
  readdirSync(folder)
    .map((name) => join(folder, name))
    .map((path) => ({ path, age: Date.now() - statSync(path).mtimeMs }))
    .sort((a, b) => a.age - b.age)
    .forEach(({ path, age }, rank) => {
      if (age > MAX_AGE_MS || rank >= MAX_ENTRIES) rmSync(path, { force: true });
    });
}
