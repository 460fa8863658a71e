// Spares V8 parsing and compiling the same JavaScript on every run.
import { Script } from "node:vm";
import { CacheEntry, digestOf } from "../toolchain/cache";

/** What was compiled is kept after each of the first few runs, since one run may need little of the code. */
const LEARNING_RUNS = 3;

export interface CachedScript {
  readonly script: Script;
  /** Keeps the functions that have been compiled so far. */
  readonly keep: () => void;
}

/** `purpose` tells apart the runs that need different parts of the code. */
export function cachedScript(source: string, filename: string, purpose: readonly string[] = []): CachedScript {
  const entry = new CacheEntry("code", ["v1", process.execPath, process.version, filename, ...purpose]);
  // V8 itself compares only the source's length, and trusts the data.
  const digest = Buffer.from(digestOf(source));
  const kept = entry.read();
  const cachedData = kept?.subarray(0, digest.length).equals(digest) ? kept.subarray(digest.length + 1) : undefined;
  const script = new Script(source, { filename, cachedData });
  const runs = cachedData === undefined || script.cachedDataRejected ? 0 : (kept?.[digest.length] ?? 0);
  return {
    script,
    keep(): void {
      if (runs < LEARNING_RUNS) entry.write(Buffer.concat([digest, Buffer.of(runs + 1), script.createCachedData()]));
    },
  };
}
