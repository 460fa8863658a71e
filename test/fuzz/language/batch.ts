// Runs one batch of a seed's programs, and counts what became of each.
import type { JsonObject } from "../../../src/support/json";
import { batchOf, inputsFor, type Program, programAt } from "./cases";
import { type Case, shrink } from "./shrink";
import { failsAsCelError, isAgreed, isCel, type Outcome, type Rival, runTrial, type Timings } from "./trial";

export interface Task {
  readonly seed: number;
  /** Of programs in one batch. */
  readonly indexes: readonly number[];
  readonly inputs: number;
  /** How many faults to shrink and describe. */
  readonly describe: number;
  readonly refusalsAreFaults: boolean;
}

export interface Fault {
  readonly index: number;
  readonly kind: string;
  readonly description?: string;
}

export interface Result {
  readonly counts: Record<string, number>;
  readonly timings: Timings;
  readonly faults: Fault[];
}

const FAULT_NAMES: Readonly<Record<Outcome["kind"], string>> = {
  "type-error": "type errors",
  refused: "refused",
  crash: "compiler crashes",
  rejected: "rejected by the engine",
  inexpressible: "inexpressible",
  ran: "programs with a mismatch",
};

/** The counts that a report always has, in its order. */
export const COUNTS: readonly string[] = [
  "programs generated",
  "programs run",
  "programs that gave a finding",
  "programs warned of as inexact",
  "evaluations",
  "evaluations that passed",
  "evaluations with a finding",
  "evaluations that failed",
  "evaluations that were malformed",
  "evaluations with a mismatch",
  ...Object.values(FAULT_NAMES),
];

function classOf(messages: readonly string[] | string = []): string {
  const [first] = messages;
  if (first === undefined) return "evaluations that passed";
  if (first.startsWith("malformed: ")) return "evaluations that were malformed";
  return first.startsWith("policy failed at ") ? "evaluations that failed" : "evaluations with a finding";
}

/** The names of the counts that an outcome adds one to. */
function countsOf(outcome: Outcome): string[] {
  if (outcome.kind === "refused") return ["refused", `refused as ${outcome.code}`];
  if (outcome.kind === "inexpressible")
    return ["inexpressible", `inexpressible as ${outcome.detail.split(",")[0] ?? ""}`];
  if (outcome.kind !== "ran") return [FAULT_NAMES[outcome.kind]];
  const classes = outcome.answers.map((answers) =>
    isAgreed(answers) ? classOf(answers.typescript) : "evaluations with a mismatch",
  );
  return [
    "programs run",
    ...classes.flatMap((name) => ["evaluations", name]),
    ...outcome.answers.filter(failsAsCelError).map(() => "failures that were an error of CEL's"),
    ...(outcome.warned ? ["programs warned of as inexact"] : []),
    ...(classes.includes("evaluations with a finding") ? ["programs that gave a finding"] : []),
    ...(classes.includes("evaluations with a mismatch") ? [FAULT_NAMES.ran] : []),
  ];
}

function faultyCase(program: Program, inputs: readonly JsonObject[], outcome: Outcome): Case | undefined {
  if (outcome.kind !== "ran") return { program, input: inputs[0] ?? {}, outcome };
  const at = outcome.answers.findIndex((answers) => !isAgreed(answers));
  const input = inputs[at];
  return input && { program, input, outcome: { ...outcome, answers: outcome.answers.slice(at, at + 1) } };
}

function described({ program, input, outcome }: Case): string {
  if (outcome.kind !== "ran") return `${program.source}${outcome.detail}`;
  const answers = Object.entries(outcome.answers[0] ?? {});
  const params = program.source.includes("params.") ? [["params", program.params] as const] : [];
  const rows = [...params, ["input", input] as const, ...answers];
  return program.source + rows.map(([name, value]) => `${`${name}:`.padEnd(12)}${JSON.stringify(value)}`).join("\n");
}

export async function runBatch(rival: Rival, task: Task): Promise<Result> {
  const programs = task.indexes.map((index) => programAt(task.seed, index, isCel(rival)));
  const inputs = inputsFor(task.seed, batchOf(task.indexes[0] ?? 0), task.inputs, isCel(rival));
  const result: Result = { counts: {}, timings: {}, faults: [] };
  const outcomes = await runTrial(rival, programs, inputs, result.timings);

  for (const [at, outcome] of outcomes.entries()) {
    for (const name of ["programs generated", ...countsOf(outcome)])
      result.counts[name] = (result.counts[name] ?? 0) + 1;
    const program = programs[at];
    const found = program && faultyCase(program, inputs, outcome);
    if (!found || (["refused", "inexpressible"].includes(outcome.kind) && !task.refusalsAreFaults)) continue;
    const isDescribed = result.faults.length < task.describe;
    result.faults.push({
      index: found.program.index,
      kind: outcome.kind === "ran" ? "mismatch" : outcome.kind,
      description: isDescribed ? described("code" in outcome ? found : await shrink(rival, found)) : undefined,
    });
  }
  return result;
}
