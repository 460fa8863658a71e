import { execFile } from "node:child_process";
import { basename } from "node:path";
import { onExit } from "signal-exit";
import { UserError } from "../support/errors";
import type { RunOptions, RunResult } from "../toolchain";
import { MAX_FILE_MEBIBYTES } from "./limits";

/** Runs Helm or kustomize, and stops it if its output exceeds the size limit for a file. */
export function runRenderer(
  program: string,
  args: readonly string[],
  { cwd, env }: Pick<RunOptions, "cwd" | "env">,
): Promise<RunResult> {
  const options = { cwd, env: { ...process.env, ...env }, windowsHide: true, maxBuffer: MAX_FILE_MEBIBYTES * 2 ** 20 };
  const name = basename(program);
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, options, (error, stdout, stderr) => {
      forget();
      if (error === null) resolve({ status: 0, stdout, stderr });
      else if (typeof error.code === "number") resolve({ status: error.code, stdout, stderr });
      else if (error.code === "ERR_CHILD_PROCESS_STDIO_MAXBUFFER") {
        reject(new UserError(`the output of ${name} is larger than ${MAX_FILE_MEBIBYTES} MiB`));
      } else if (error.signal) reject(new UserError(`${name} was ended by ${error.signal}`));
      else reject(new UserError(`could not run ${program}: ${error.message}`));
    });
    // A template can loop for a long time, and must not outlive a run that is interrupted.
    const forget = onExit(() => void child.kill("SIGKILL"));
    child.stdin?.end();
  });
}
