// Batches run in child processes, so that an engine that hangs or runs out of memory costs one batch and not the run.
import { type ChildProcess, fork } from "node:child_process";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { packageRoot } from "../../../src/support/package-root";
import type { BatchResult, BatchTask } from "./batch";

const TIME_LIMIT_MS = 180_000;
/** A worker is then replaced, which bounds whatever memory the engines keep. */
const BATCHES_PER_WORKER = 100;
/** Each job gets one core, and opa trades memory for fewer collections. */
const OPA_SETTINGS = { GOMAXPROCS: "1", GOGC: "400" };

/** A Wasm module runs too briefly to repay optimising, and the compiler makes much short-lived garbage. */
const NODE_FLAGS = ["--liftoff-only", "--max-semi-space-size=64", "--single-threaded-gc"];

/** Workers run outside Jest, so their code is bundled. The file is in the package, so that it finds the dependencies. */
export async function withWorkerScript<T>(work: (script: string) => Promise<T>): Promise<T> {
  const outfile = join(packageRoot, "dist", `fuzz-worker.${process.pid}.script.js`);
  buildSync({
    entryPoints: [join(__dirname, "worker-main.ts")],
    outfile,
    bundle: true,
    platform: "node",
    packages: "external",
    loader: { ".rego": "text" },
    sourcemap: "inline",
  });
  try {
    return await work(outfile);
  } finally {
    await rm(outfile, { force: true });
  }
}

function lost({ indexes }: BatchTask, reason: string): BatchResult {
  const description = `the worker for programs ${Math.min(...indexes)} to ${Math.max(...indexes)} ${reason}`;
  return {
    counts: { "programs generated": indexes.length, "programs lost with their worker": indexes.length },
    timings: {},
    failures: [{ index: indexes[0] ?? 0, kind: "lost batch", description }],
  };
}

export class Worker {
  private child: ChildProcess | undefined;
  private batches = 0;

  constructor(private readonly script: string) {}

  run(task: BatchTask): Promise<BatchResult> {
    if (++this.batches % BATCHES_PER_WORKER === 0) this.stop();
    const child = (this.child ??= fork(this.script, {
      env: { ...OPA_SETTINGS, ...process.env },
      execArgv: ["--enable-source-maps", ...NODE_FLAGS],
    }));
    return new Promise((resolve) => {
      const finish = (result: BatchResult): void => {
        clearTimeout(timer);
        child.removeAllListeners("message").removeAllListeners("exit");
        resolve(result);
      };
      const giveUp = (reason: string): void => {
        finish(lost(task, reason));
        this.stop();
      };
      const timer = setTimeout(giveUp, TIME_LIMIT_MS, "did not finish");
      child.on("message", finish).on("exit", (status, signal) => {
        giveUp(`ended with ${signal ?? String(status)}`);
      });
      child.send(task);
    });
  }

  stop(): void {
    this.child?.kill("SIGKILL");
    this.child = undefined;
  }
}
