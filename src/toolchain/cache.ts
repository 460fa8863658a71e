// Files that only save time. One that is missing, damaged or cannot be written is no error.
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cacheDirectory } from "./places";

const DIGEST_LENGTH = 64;
const MAX_AGE_MS = 30 * 24 * 60 * 60 * 1000;
const MAX_ENTRIES = 100;

export function digestOf(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

/** The payload behind its checksum. */
export function sealed(payload: Uint8Array): Buffer {
  return Buffer.concat([Buffer.from(digestOf(payload)), payload]);
}

/** The payload of a sealed file, if it is there and whole. */
export function readSealed(path: string): Buffer | undefined {
  try {
    const bytes = readFileSync(path);
    const payload = bytes.subarray(DIGEST_LENGTH);
    return bytes.toString("latin1", 0, DIGEST_LENGTH) === digestOf(payload) ? payload : undefined;
  } catch {
    return undefined;
  }
}

/** One file of the cache. Its key must name the format of its payload. */
export class CacheEntry {
  constructor(
    private readonly shelf: string,
    private readonly key: readonly string[],
  ) {}

  read(): Buffer | undefined {
    try {
      return readSealed(this.path());
    } catch {
      // The user has no home folder.
      return undefined;
    }
  }

  /** Written aside and renamed, so that another run sees the old entry or the new one. */
  write(payload: Uint8Array): void {
    try {
      const path = this.path();
      const draft = `${path}.${process.pid}`;
      // Entries hold code that later runs execute.
      mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
      writeFileSync(draft, sealed(payload), { mode: 0o600 });
      renameSync(draft, path);
      removeOldEntries(dirname(path));
    } catch {
      // A read-only home folder, say.
    }
  }

  private path(): string {
    return join(cacheDirectory(), this.shelf, digestOf(JSON.stringify(this.key)));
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
