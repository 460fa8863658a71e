import { spawn } from "node:child_process";
import { constants } from "node:os";
import { UserError } from "../support/errors";

export interface RunOptions {
  readonly cwd?: string;
  /** Standard input. Without it, the program reads nothing. */
  readonly input?: string | Uint8Array;
  /** Added to this process's environment. */
  readonly env?: Readonly<Record<string, string>>;
}

export interface RunResult {
  /** If a signal ended the program, this is 128 plus the signal's number, as a shell reports it. */
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a program to its end, with no shell and no limit on output. Rejects only if it cannot be started. */
export function runProgram(path: string, args: readonly string[], options: RunOptions = {}): Promise<RunResult> {
  return new Promise((resolve, reject) => {
    const child = spawn(path, args, { cwd: options.cwd, env: { ...process.env, ...options.env }, windowsHide: true });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.on("error", (error) => {
      reject(new UserError(`could not run ${path}: ${error.message}`));
    });
    child.stdout.on("data", (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on("data", (chunk: Buffer) => stderr.push(chunk));
    child.on("close", (code, signal) => {
      resolve({
        status: code ?? 128 + (signal === null ? 0 : constants.signals[signal]),
        stdout: Buffer.concat(stdout).toString(),
        stderr: Buffer.concat(stderr).toString(),
      });
    });
    // A program may exit before it has read everything; its status and output tell why.
    child.stdin.on("error", () => undefined);
    child.stdin.end(options.input);
  });
}
