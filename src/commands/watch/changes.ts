import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type FSWatcher, watch } from "chokidar";
import { reasonOf, UserError } from "../../support/errors";
import type { WatchedPaths } from "./watched-paths";

/** One save can be several events, and chokidar drops a file's second change within 50 ms. */
const DEBOUNCE_MS = 100;

/**
 * Yields immediately, and then the changed paths whenever files change. Changes made while the caller is busy are kept
 * for the next iteration. It ends when `stop` is aborted.
 */
export async function* changesOf(findPaths: () => WatchedPaths, stop: AbortSignal): AsyncGenerator<readonly string[]> {
  const changed = new Set<string>();
  let failure: unknown;
  let wake = (): void => undefined;
  let watcher: FSWatcher | undefined;
  const isStopped = (): boolean => stop.aborted;
  stop.addEventListener("abort", () => {
    wake();
  });

  /** Imports can change, so each iteration has a new watcher. The old one closes last, so that no change is missed. */
  async function rewatch(): Promise<void> {
    const [earlier, paths] = [watcher, findPaths()];
    const ignored = (path: string): boolean => !paths.isWorthWatching(resolve(path));
    watcher = watch(paths.roots(), { ignored, ignoreInitial: true, ignorePermissionErrors: true });
    watcher.on("all", (_, path) => {
      if (paths.affectsRun(resolve(path))) changed.add(resolve(path));
      wake();
    });
    watcher.on("error", (error) => {
      // A file that vanishes while it is looked at is no reason to stop.
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") failure ??= error;
      wake();
    });
    await new Promise<void>((ready) => watcher?.once("ready", ready));
    await earlier?.close();
  }

  try {
    while (!isStopped()) {
      const paths = [...changed].sort();
      changed.clear();
      await rewatch();
      if (isStopped()) return;
      yield paths;
      while (changed.size === 0 && failure === undefined && !isStopped())
        await new Promise<void>((done) => (wake = done));
      if (failure !== undefined) throw new UserError(`cannot watch for changes: ${reasonOf(failure)}`);
      await sleep(DEBOUNCE_MS);
    }
  } finally {
    await watcher?.close();
  }
}
