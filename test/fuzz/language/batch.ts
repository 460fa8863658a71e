// Runs one batch of a seed's programs, and counts what became of each.
import type { JsonObject } from "../../../src/support/json";
import { batchOf, inputsFor, type Program, programAt } from "./cases";
import { type FailingCase, shrink } from "./shrink";
import {
  failsAsCelError,
  isAgreed,
  isCel,
  type ProgramOutcome,
  type Target,
  runPrograms,
  type Timings,
} from "./run-programs";

export interface BatchTask {
  readonly seed: number;
  /** The programs to run, which must all belong to one batch. */
  readonly indexes: readonly number[];
  readonly inputs: number;
  /** How many failures to shrink and describe. */
  readonly describe: number;
  readonly refusalsAreFailures: boolean;
}

export interface FuzzFailure {
  readonly index: number;
  readonly kind: string;
  readonly description?: string;
}

export interface BatchResult {
  readonly counts: Record<string, number>;
  readonly timings: Timings;
  readonly failures: FuzzFailure[];
}

const FAILURE_NAMES: Readonly<Record<ProgramOutcome["kind"], string>> = {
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
  ...Object.values(FAILURE_NAMES),
];

function classOf(messages: readonly string[] | string = []): string {
  const [first] = messages;
  if (first === undefined) return "evaluations that passed";
  if (first.startsWith("malformed: ")) return "evaluations that were malformed";
  return first.startsWith("policy failed at ") ? "evaluations that failed" : "evaluations with a finding";
}

/** The names of the counts that an outcome adds one to. */
function countsOf(outcome: ProgramOutcome): string[] {
  if (outcome.kind === "refused") return ["refused", `refused as ${outcome.code}`];
  if (outcome.kind === "inexpressible")
    return ["inexpressible", `inexpressible as ${outcome.detail.split(",")[0] ?? ""}`];
  if (outcome.kind !== "ran") return [FAILURE_NAMES[outcome.kind]];
  const classes = outcome.answers.map((answers) =>
    isAgreed(answers) ? classOf(answers.typescript) : "evaluations with a mismatch",
  );
  return [
    "programs run",
    ...classes.flatMap((name) => ["evaluations", name]),
    ...outcome.answers.filter(failsAsCelError).map(() => "failures that CEL reported as its own error"),
    ...(outcome.warned ? ["programs warned of as inexact"] : []),
    ...(classes.includes("evaluations with a finding") ? ["programs that gave a finding"] : []),
    ...(classes.includes("evaluations with a mismatch") ? [FAILURE_NAMES.ran] : []),
  ];
}

function failingCase(
  program: Program,
  inputs: readonly JsonObject[],
  outcome: ProgramOutcome,
): FailingCase | undefined {
  if (outcome.kind !== "ran") return { program, input: inputs[0] ?? {}, outcome };
  const at = outcome.answers.findIndex((answers) => !isAgreed(answers));
  const input = inputs[at];
  return input && { program, input, outcome: { ...outcome, answers: outcome.answers.slice(at, at + 1) } };
}

function described({ program, input, outcome }: FailingCase): string {
  if (outcome.kind !== "ran") return `${program.source}${outcome.detail}`;
  const answers = Object.entries(outcome.answers[0] ?? {});
  const params = program.source.includes("params.") ? [["params", program.params] as const] : [];
  const rows = [...params, ["input", input] as const, ...answers];
  return program.source + rows.map(([name, value]) => `${`${name}:`.padEnd(12)}${JSON.stringify(value)}`).join("\n");
}

export async function runBatch(target: Target, task: BatchTask): Promise<BatchResult> {
  const programs = task.indexes.map((index) => programAt(task.seed, index, isCel(target)));
  const inputs = inputsFor(task.seed, batchOf(task.indexes[0] ?? 0), task.inputs, isCel(target));
  const result: BatchResult = { counts: {}, timings: {}, failures: [] };
  const outcomes = await runPrograms(target, programs, inputs, result.timings);

  for (const [at, outcome] of outcomes.entries()) {
    for (const name of ["programs generated", ...countsOf(outcome)])
      result.counts[name] = (result.counts[name] ?? 0) + 1;
    const program = programs[at];
    const failing = program && failingCase(program, inputs, outcome);
    if (!failing || (["refused", "inexpressible"].includes(outcome.kind) && !task.refusalsAreFailures)) continue;
    const isDescribed = result.failures.length < task.describe;
    result.failures.push({
      index: failing.program.index,
      kind: outcome.kind === "ran" ? "mismatch" : outcome.kind,
      description: isDescribed ? described("code" in outcome ? failing : await shrink(target, failing)) : undefined,
    });
  }
  return result;
}
