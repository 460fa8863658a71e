// Lets one build at a time change an output folder.
import { existsSync } from "node:fs";
import { mkdir, rmdir } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";

const LOCK = "generated/.gatewright.lock";

/** Held while taking the lock. Without it, two builds that find the same stale lock could both take it over. */
const ACQUISITION_LOCK = "generated/.gatewright-acquire.lock";

/** The holder refreshes its lock every second. A lock that is five seconds old was left by a build that was killed. */
const LOCK_OPTIONS = { update: 1000, stale: 5000, realpath: false };
const RETRY_MS = 100;
const MAX_WAIT_MS = 120_000;

type Release = () => Promise<void>;

export function isLocked(folder: string): boolean {
  return [LOCK, ACQUISITION_LOCK].some((path) => existsSync(resolve(folder, path)));
}

/** Runs `work` under the folder's lock. `lost` aborts if this process stalls for so long that the lock is taken over. */
export async function withLock<T>(folder: string, work: (lost: AbortSignal) => Promise<T>): Promise<T> {
  const lost = new AbortController();
  const releaseAcquisition = await acquire(resolve(folder, ACQUISITION_LOCK), lost);
  const release = await acquire(resolve(folder, LOCK), lost).finally(releaseAcquisition);
  // proper-lockfile ends the process on this signal unless it has another listener. A write should fail with EFBIG.
  const ignore = (): void => undefined;
  process.on("SIGXFSZ", ignore);
  try {
    return await work(lost.signal);
  } finally {
    if (!lost.signal.aborted) await release();
    // This succeeds only if the folder was made for the lock and the build then wrote nothing.
    await rmdir(dirname(resolve(folder, LOCK))).catch(ignore);
    process.off("SIGXFSZ", ignore);
  }
}

async function acquire(path: string, lost: AbortController): Promise<Release> {
  // Loading this library installs signal handlers, which would delay Ctrl-C while the compiler runs.
  const { lock } = await import("proper-lockfile");
  const onCompromised = (): void => {
    lost.abort(new Error("another build took over the lock"));
  };
  // The library's own retries would also wait on errors that never clear, such as a read-only folder.
  const deadline = Date.now() + MAX_WAIT_MS;
  while (Date.now() < deadline) {
    await mkdir(dirname(path), { recursive: true });
    try {
      return await lock(path, { ...LOCK_OPTIONS, lockfilePath: path, onCompromised });
    } catch (error) {
      // ENOENT means that a build which failed has just removed the empty folder.
      if (!["ELOCKED", "ENOENT"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
    }
    await setTimeout(RETRY_MS);
  }
  throw new Error(`another build holds ${path}; if none is running, delete it`);
}
