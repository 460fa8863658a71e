// Usage: npm run script -- fuzz-language --seed S --programs N [--cel]
// Generates well-typed policies and inputs, and compares what Node, Wasm and opa find, or Node and an API server.
import { Command, Option } from "commander";
import { withApiServer } from "../../../src/toolchain/test-server";
import { findProgramPreferringPinned } from "../../../src/toolchain";
import { COUNTS, type Fault, type Result, runBatch, type Task } from "./batch";
import { BATCH_SIZE, programAt } from "./cases";
import { serveKind } from "./cel-probe";
import { isCel, type Rival, runTrial } from "./trial";
import { serveBatches, Worker } from "./workers";
import { atLeast } from "../../../scripts/options";

interface Options {
  readonly seed: number;
  readonly first: number;
  readonly programs: number;
  readonly inputs: number;
  readonly jobs: number;
  readonly show: number;
  readonly only?: number;
  readonly refusals?: true;
  readonly cel?: true;
  readonly worker?: true;
}

const PROGRESS_EVERY = 1000;
const MAX_LISTED = 40;

function addTo(totals: Record<string, number>, more: Readonly<Record<string, number>>): void {
  for (const [name, amount] of Object.entries(more)) totals[name] = (totals[name] ?? 0) + amount;
}

function printFault(seed: number, { index, kind, description }: Fault): void {
  if (description !== undefined) console.log(`== ${kind}: --seed ${seed} --only ${index}\n${description}\n`);
}

function printSummary({ counts, timings, faults }: Result, seconds: number): void {
  const names = new Set([...COUNTS, ...Object.keys(counts).sort()]);
  for (const name of names) console.log(`${String(counts[name] ?? 0).padStart(9)}  ${name}`);
  for (const kind of new Set(faults.map((fault) => fault.kind))) {
    const indexes = faults.flatMap((fault) => (fault.kind === kind ? fault.index : [])).sort((a, b) => a - b);
    console.log(`${kind}: ${indexes.slice(0, MAX_LISTED).join(" ")}${indexes.length > MAX_LISTED ? " …" : ""}`);
  }
  const programs = counts["programs generated"] ?? 1;
  const stages = Object.entries(timings).map(([stage, total]) => `${stage} ${(total / programs).toFixed(0)}`);
  console.log(`${seconds.toFixed(0)} s. Milliseconds for each program: ${stages.join(", ")}`);
}

async function runMany(
  rival: Rival,
  { seed, first, programs, inputs, jobs, show, refusals }: Options,
): Promise<Result> {
  const total: Result = { counts: {}, timings: {}, faults: [] };
  let next = 0;
  async function work(): Promise<void> {
    // The API server is a process of its own already, and its jobs share it.
    const worker = isCel(rival) ? undefined : new Worker(process.argv[1] ?? "");
    while (next < programs) {
      const indexes = Array.from(
        { length: Math.min(BATCH_SIZE, programs - next) },
        (_, offset) => first + next + offset,
      );
      next += indexes.length;
      const describe = show - total.faults.length;
      const task: Task = { seed, indexes, inputs, describe, refusalsAreFaults: refusals ?? false };
      const result = await (worker?.run(task) ?? runBatch(rival, task));
      addTo(total.counts, result.counts);
      addTo(total.timings, result.timings);
      for (const fault of result.faults) if (total.faults.push(fault) <= show) printFault(seed, fault);
      const done = total.counts["programs generated"] ?? 0;
      if (done % PROGRESS_EVERY < indexes.length) console.error(`${done} programs, ${total.faults.length} faults`);
    }
    worker?.stop();
  }
  await Promise.all(Array.from({ length: jobs }, work));
  return total;
}

async function runOne(rival: Rival, { seed, inputs }: Options, index: number): Promise<Result> {
  const program = programAt(seed, index, isCel(rival));
  console.log(program.source);
  const [outcome] = await runTrial(rival, [program], []);
  if (outcome && "output" in outcome) console.log(outcome.output);
  const result = await runBatch(rival, { seed, indexes: [index], inputs, describe: 1, refusalsAreFaults: true });
  for (const fault of result.faults) printFault(seed, fault);
  return result;
}

async function compareWith(rival: Rival, options: Options): Promise<number> {
  const result = await (options.only === undefined ? runMany(rival, options) : runOne(rival, options, options.only));
  printSummary(result, process.uptime());
  return result.faults.length > 0 ? 1 : 0;
}

async function main(options: Options): Promise<number> {
  if (options.cel) {
    return withApiServer(async (server) => {
      await serveKind(server, "Sample");
      return compareWith(server, options);
    });
  }
  const opa = findProgramPreferringPinned("opa");
  if (opa === undefined) {
    console.error('This script needs opa. Run "npm run setup".');
    return 2;
  }
  if (options.worker) {
    serveBatches(opa);
    return 0;
  }
  return compareWith(opa, options);
}

const command = new Command("fuzz-language")
  .option("--seed <number>", "decides every program and input", atLeast(0), 1)
  .option("--first <index>", "where to start, to split a long run", atLeast(0), 0)
  .option("--programs <count>", "how many programs to generate", atLeast(1), 200)
  .option("--inputs <count>", "how many inputs each program judges", atLeast(1), 50)
  .option("--jobs <count>", "how many processes share the work", atLeast(1), 1)
  .option("--show <count>", "how many faults to shrink and print", atLeast(0), 5)
  .option("--only <index>", "run this program alone, and print its source and its Rego or CEL", atLeast(0))
  .option("--cel", "compare with CEL on a local API server, in place of Wasm and opa")
  .option("--refusals", "count a refusal as a fault, and print it")
  .addOption(new Option("--worker").hideHelp())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

void main(command.parse().opts<Options>()).then((status) => (process.exitCode = status));
