// Batches run in child processes, so that an engine that hangs or runs out of memory costs one batch and not the run.
import { type ChildProcess, fork } from "node:child_process";
import { type Result, runBatch, type Task } from "./batch";

const TIME_LIMIT_MS = 180_000;
/** A worker is then replaced, which bounds whatever memory the engines keep. */
const BATCHES_PER_WORKER = 100;
/** Each job gets one core, and opa trades memory for fewer collections. */
const OPA_SETTINGS = { GOMAXPROCS: "1", GOGC: "400" };

/** A Wasm module runs too briefly to repay optimising, and the compiler makes much short-lived garbage. */
const NODE_FLAGS = ["--liftoff-only", "--max-semi-space-size=64", "--single-threaded-gc"];

export function serveBatches(opa: string): void {
  process.on("message", (task: Task) => void runBatch(opa, task).then((result) => process.send?.(result)));
  process.on("disconnect", () => process.exit());
}

function lost({ indexes }: Task, reason: string): Result {
  const description = `the worker for programs ${Math.min(...indexes)} to ${Math.max(...indexes)} ${reason}`;
  return {
    counts: { "programs generated": indexes.length, "programs lost with their worker": indexes.length },
    timings: {},
    faults: [{ index: indexes[0] ?? 0, kind: "lost batch", description }],
  };
}

export class Worker {
  private child: ChildProcess | undefined;
  private batches = 0;

  /** `script` calls `serveBatches` when it is given `--worker`. */
  constructor(private readonly script: string) {}

  run(task: Task): Promise<Result> {
    if (++this.batches % BATCHES_PER_WORKER === 0) this.stop();
    const child = (this.child ??= fork(this.script, ["--worker"], {
      env: { ...OPA_SETTINGS, ...process.env },
      execArgv: [...process.execArgv, ...NODE_FLAGS],
    }));
    return new Promise((resolve) => {
      const finish = (result: Result): void => {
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
