import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join, relative } from "node:path";
import type { SelectorOptions } from "../../project/selection";
import { firstFew } from "../../support/wording";
import { tell } from "../shared/terminal";
import { changesOf } from "./changes";
import { WatchedPaths } from "./watched-paths";

const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Repeats this process's command without `--watch`. Each run is a child process, so that it behaves exactly like the
 * plain command and leaves no failure or cache behind.
 */
export async function runWatching(options: SelectorOptions & { readonly out?: string }): Promise<void> {
  const { out } = options;
  const outputs = out === undefined ? [] : [join(out, "generated"), join(out, "bundles")];
  const args = process.argv.slice(1).filter((argument) => argument !== "--watch");
  const stop = new AbortController();
  let run: ChildProcess | undefined;
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      stop.abort(signal);
      run?.kill(signal);
    });
  }

  for await (const changed of changesOf(() => new WatchedPaths(options, outputs), stop.signal)) {
    if (changed.length > 0) tell(`\nChanged: ${firstFew(changed.map((path) => relative("", path)))}`);
    run = spawn(process.execPath, args, { stdio: ["ignore", "inherit", "inherit"] });
    await once(run, "close");
    if (!stop.signal.aborted) tell("Watching for changes. Ctrl-C stops.");
  }
  // Exiting by the signal reports neither success nor failure, and lets a calling script stop too.
  process.kill(process.pid, stop.signal.reason as NodeJS.Signals);
}
