// A temporary folder and the programs that run in it. None of them outlives this process.
import { type ChildProcess, spawn } from "node:child_process";
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onExit } from "signal-exit";

const LOG_LINES_SHOWN = 5;

export class Workspace {
  /** Only its owner may enter it, which protects the credentials inside. */
  private readonly folder = mkdtempSync(join(tmpdir(), "gatewright-apiserver-"));
  private readonly children: ChildProcess[] = [];
  private readonly exits: Promise<void>[] = [];
  private readonly cancelExitHandler = onExit(() => {
    this.kill();
    this.removeFolder();
  });

  /** Why the first of the programs exited. */
  failure: string | undefined;

  path(...names: readonly string[]): string {
    return join(this.folder, ...names);
  }

  write(name: string, content: string): string {
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  /** Returns the process id. The program's only environment is `env`, because the user's could hold settings for a real cluster. */
  run(name: string, program: string, args: readonly string[], env: Readonly<Record<string, string>> = {}): number {
    const logPath = this.path(`${name}.log`);
    const log = openSync(logPath, "w");
    const child = spawn(program, args, { cwd: this.folder, env, stdio: ["ignore", log, log], windowsHide: true });
    closeSync(log);
    this.children.push(child);
    child.on("error", (error) => (this.failure ??= `${name} could not be run: ${error.message}`));
    this.exits.push(
      new Promise((resolve) => {
        child.on("close", () => {
          this.failure ??= `${name} exited:\n${lastLinesOf(logPath)}`;
          resolve();
        });
      }),
    );
    return child.pid ?? NaN;
  }

  async discard(): Promise<void> {
    this.kill();
    await Promise.all(this.exits);
    this.removeFolder();
    this.cancelExitHandler();
  }

  /** The state is thrown away, so a graceful shutdown would have nothing to save. */
  private kill(): void {
    this.failure ??= "it was stopped";
    for (const child of this.children) child.kill("SIGKILL");
  }

  private removeFolder(): void {
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

function lastLinesOf(path: string): string {
  try {
    return readFileSync(path, "utf8").trim().split("\n").slice(-LOG_LINES_SHOWN).join("\n");
  } catch {
    return "its log is gone";
  }
}
