import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type FSWatcher, watch } from "chokidar";
import { reasonOf, UserError } from "../../support/errors";
import type { WatchedPaths } from "./watched-paths";

/** One save can be several events, and chokidar drops a file's second change within 50 ms. */
const QUIET_MS = 100;

/**
 * Yields at once, and then whenever files have changed since the last yield, with their paths. Changes that come while
 * the caller works are kept for the next round. It ends when `stop` is aborted.
 */
export async function* changesOf(survey: () => WatchedPaths, stop: AbortSignal): AsyncGenerator<readonly string[]> {
  const changed = new Set<string>();
  let failure: unknown;
  let wake = (): void => undefined;
  let watcher: FSWatcher | undefined;
  const isOver = (): boolean => stop.aborted;
  stop.addEventListener("abort", () => {
    wake();
  });

  /** Imports come and go, so each round has a new watcher. The old one stays until then, so that nothing is missed. */
  async function rewatch(): Promise<void> {
    const [earlier, paths] = [watcher, survey()];
    const ignored = (path: string): boolean => !paths.isWorthWatching(resolve(path));
    watcher = watch(paths.roots(), { ignored, ignoreInitial: true, ignorePermissionErrors: true });
    watcher.on("all", (_, path) => {
      if (paths.matters(resolve(path))) changed.add(resolve(path));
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
    while (!isOver()) {
      const paths = [...changed].sort();
      changed.clear();
      await rewatch();
      if (isOver()) return;
      yield paths;
      while (changed.size === 0 && failure === undefined && !isOver()) await new Promise<void>((done) => (wake = done));
      if (failure !== undefined) throw new UserError(`cannot watch for changes: ${reasonOf(failure)}`);
      await sleep(QUIET_MS);
    }
  } finally {
    await watcher?.close();
  }
}
