// Makes a failing case smaller. Parts are only taken away, so the case stays clear of the documented differences.
import { isJsonArray, isJsonObject, type Json, type JsonObject } from "../../../src/support/json";
import type { Program } from "./cases";
import { isAgreed, type ProgramOutcome, type Target, runPrograms } from "./run-programs";

const MAX_PASSES = 3;

export interface FailingCase {
  readonly program: Program;
  readonly input: JsonObject;
  /** The outcome for this one input. */
  readonly outcome: ProgramOutcome;
}

/** Identifies a failure well enough that shrinking does not replace it with a different one. */
function symptomOf(outcome: ProgramOutcome, at = 0): string | undefined {
  if (outcome.kind !== "ran") return `${outcome.kind} ${/rego_\w+|^.*/.exec(outcome.detail)?.[0].slice(0, 40) ?? ""}`;
  const answers = outcome.answers[at];
  if (!answers || isAgreed(answers)) return undefined;
  const errors = Object.values(answers).map((answer) => (typeof answer === "string" ? answer.slice(0, 12) : ""));
  return `mismatch ${errors.join()}`;
}

/** The lines of each statement. The source is indented, so a statement ends where its indentation resumes. */
function statementsIn(lines: readonly string[]): number[][] {
  const indentOf = (line: string): number => line.search(/\S/);
  return lines.flatMap((line, first) => {
    if (/^\s*(\}|import |export |id: |params: |message: |check\(|valid\()/.test(line)) return [];
    const isLast = (other: string, at: number): boolean =>
      at >= first && indentOf(other) <= indentOf(line) && !other.endsWith("{");
    return [Array.from({ length: lines.findIndex(isLast) - first + 1 }, (_, offset) => first + offset)];
  });
}

async function withFewerStatements(target: Target, current: FailingCase): Promise<FailingCase> {
  const lines = current.program.source.trimEnd().split("\n");
  async function stillFailing(removals: readonly number[][]): Promise<(FailingCase & { removed: number[] })[]> {
    const programs = removals.map((removed) => ({
      ...current.program,
      source: `${lines.filter((_, at) => !removed.includes(at)).join("\n")}\n`,
    }));
    const outcomes = await runPrograms(target, programs, [current.input]);
    return programs.flatMap((program, at) => {
      const [outcome, removed = []] = [outcomes[at], removals[at]];
      return outcome && symptomOf(outcome) === symptomOf(current.outcome)
        ? { ...current, program, outcome, removed }
        : [];
    });
  }
  const singly = await stillFailing(statementsIn(lines));
  if (singly.length < 2) return singly[0] ?? current;
  const together = await stillFailing(singly.map((_, at) => singly.slice(0, at + 1).flatMap(({ removed }) => removed)));
  return together.at(-1) ?? current;
}

/** Every way to leave one item or field out, or to empty a list or an object. */
function smaller(value: Json): Json[] {
  if (isJsonArray(value))
    return value.flatMap((item, at) => [value.toSpliced(at, 1), ...smaller(item).map((less) => value.with(at, less))]);
  if (!isJsonObject(value)) return [];
  return Object.entries(value).flatMap(([key, part = null]) => {
    const emptied = isJsonArray(part) && part.length > 1 ? [[]] : [];
    const without = Object.fromEntries(Object.entries(value).filter(([other]) => other !== key));
    return [without, ...[...emptied, ...smaller(part)].map((less) => ({ ...value, [key]: less }))];
  });
}

async function withSmallerInput(target: Target, current: FailingCase): Promise<FailingCase> {
  const inputs = (smaller(current.input) as JsonObject[]).sort(
    (a, b) => JSON.stringify(a).length - JSON.stringify(b).length,
  );
  const [outcome] = await runPrograms(target, [current.program], inputs);
  if (outcome?.kind !== "ran") return current;
  const at = inputs.findIndex((_, index) => symptomOf(outcome, index) === symptomOf(current.outcome));
  const input = inputs[at];
  return input ? { ...current, input, outcome: { ...outcome, answers: outcome.answers.slice(at, at + 1) } } : current;
}

async function repeatedly(
  start: FailingCase,
  passes: number,
  step: (current: FailingCase) => Promise<FailingCase>,
): Promise<FailingCase> {
  const next = passes > 0 ? await step(start) : start;
  return next === start ? start : repeatedly(next, passes - 1, step);
}

export async function shrink(target: Target, original: FailingCase): Promise<FailingCase> {
  const short = await repeatedly(original, MAX_PASSES, (current) => withFewerStatements(target, current));
  if (short.outcome.kind !== "ran") return short;
  // The fields that the program never mentions can all go at once.
  const input = mentionedIn(short.program.source, short.input);
  const [outcome] = await runPrograms(target, [short.program], [input]);
  const pruned = outcome && symptomOf(outcome) === symptomOf(short.outcome) ? { ...short, input, outcome } : short;
  return repeatedly(pruned, MAX_PASSES, (current) => withSmallerInput(target, current));
}

function mentionedIn(source: string, input: JsonObject): JsonObject {
  if (!isJsonObject(input.spec)) return input;
  const fields = Object.entries(input.spec).filter(([key]) => key === "template" || source.includes(`spec.${key}`));
  return { ...input, spec: Object.fromEntries(fields) };
}
