// Generates well-typed policies and inputs, and compares Node's findings with those of Wasm and opa, or of CEL on an
// API server. docs/internals/testing.md describes the environment variables.
import { expect, test } from "@jest/globals";
import { withApiServer } from "../../../src/toolchain/test-server";
import { printFigures } from "../../support/figures";
import { program } from "../../support/programs";
import { flagSetting, integerSetting } from "../../support/settings";
import { COUNTS, type FuzzFailure, type BatchResult, runBatch, type BatchTask } from "./batch";
import { BATCH_SIZE, programAt } from "./cases";
import { serveKind } from "./cel-probe";
import { isCel, type Target, runPrograms } from "./run-programs";
import { withWorkerScript, Worker } from "./workers";

const seed = integerSetting("SEED", 0) ?? 1;
const first = integerSetting("FIRST", 0) ?? 0;
const programs = integerSetting("PROGRAMS", 1) ?? 200;
const inputs = integerSetting("INPUTS", 1) ?? 50;
const jobs = integerSetting("JOBS", 1) ?? 1;
const show = integerSetting("SHOW", 0) ?? 5;
const only = integerSetting("ONLY", 0);
const refusalsAreFailures = flagSetting("REFUSALS");

const PROGRESS_EVERY = 1000;
const MAX_LISTED = 40;

function addTo(totals: Record<string, number>, more: Readonly<Record<string, number>>): void {
  for (const [name, amount] of Object.entries(more)) totals[name] = (totals[name] ?? 0) + amount;
}

function printFailure({ index, kind, description }: FuzzFailure): void {
  if (description !== undefined) printFigures(`${kind}: SEED=${seed} ONLY=${index}`, description);
}

function printSummary({ counts, timings, failures }: BatchResult): void {
  const names = [...new Set([...COUNTS, ...Object.keys(counts).sort()])];
  const byKind = [...new Set(failures.map(({ kind }) => kind))].map((kind) => {
    const indexes = failures.flatMap((failure) => (failure.kind === kind ? failure.index : [])).sort((a, b) => a - b);
    return `${kind}: ${indexes.slice(0, MAX_LISTED).join(" ")}${indexes.length > MAX_LISTED ? " …" : ""}`;
  });
  const generated = counts["programs generated"] ?? 1;
  const stages = Object.entries(timings).map(([stage, total]) => `${stage} ${(total / generated).toFixed(0)}`);
  printFigures(
    ...names.map((name) => `${String(counts[name] ?? 0).padStart(9)}  ${name}`),
    ...byKind,
    `Milliseconds for each program: ${stages.join(", ")}`,
  );
}

/** Without a worker script, the batches run in this process. */
async function runMany(target: Target, workerScript?: string): Promise<BatchResult> {
  const total: BatchResult = { counts: {}, timings: {}, failures: [] };
  let next = 0;
  async function work(): Promise<void> {
    const worker = workerScript === undefined ? undefined : new Worker(workerScript);
    while (next < programs) {
      // A batch's inputs suit only its own programs, so a run that starts inside a batch stops at that batch's end.
      const length = Math.min(BATCH_SIZE - ((first + next) % BATCH_SIZE), programs - next);
      const indexes = Array.from({ length }, (_, offset) => first + next + offset);
      next += indexes.length;
      const describe = show - total.failures.length;
      const task: BatchTask = { seed, indexes, inputs, describe, refusalsAreFailures };
      const result = await (worker?.run(task) ?? runBatch(target, task));
      addTo(total.counts, result.counts);
      addTo(total.timings, result.timings);
      for (const failure of result.failures) if (total.failures.push(failure) <= show) printFailure(failure);
      const done = total.counts["programs generated"] ?? 0;
      if (done % PROGRESS_EVERY < indexes.length) printFigures(`${done} programs, ${total.failures.length} failures`);
    }
    worker?.stop();
  }
  await Promise.all(Array.from({ length: jobs }, work));
  return total;
}

async function runOne(target: Target, index: number): Promise<BatchResult> {
  const generated = programAt(seed, index, isCel(target));
  printFigures(generated.source);
  const [outcome] = await runPrograms(target, [generated], []);
  if (outcome && "output" in outcome) printFigures(outcome.output);
  const result = await runBatch(target, { seed, indexes: [index], inputs, describe: 1, refusalsAreFailures: true });
  for (const failure of result.failures) printFailure(failure);
  return result;
}

function expectNoFailure(result: BatchResult): void {
  printSummary(result);
  expect(result.failures.slice(0, MAX_LISTED).map(({ index, kind }) => `${kind}: ONLY=${index}`)).toEqual([]);
}

if (flagSetting("CEL")) {
  // The API server does most of the work and is a separate process already, so the jobs need no workers.
  test(`CEL gives Node's findings for the programs of seed ${seed}`, () =>
    withApiServer(async (server) => {
      await serveKind(server, "Sample");
      expectNoFailure(await (only === undefined ? runMany(server) : runOne(server, only)));
    }));
} else {
  test(`Wasm and opa give Node's findings for the programs of seed ${seed}`, async () => {
    const opa = program("opa");
    expectNoFailure(
      await (only === undefined ? withWorkerScript((script) => runMany(opa, script)) : runOne(opa, only)),
    );
  });
}
