import { isJsonArray, type Json, stringAt } from "../support/json";
import type { Enforcement } from "../sdk";
import type { RunResult } from "../toolchain";
import type { Evaluation, EngineFinding } from "./engine";

/** The rules of package `main`, and the enforcements that belong in each. */
const ENFORCEMENTS_BY_RULE = { deny: ["deny"], warn: ["warn", "dryrun"] } as const satisfies Record<
  string,
  readonly Enforcement[]
>;

export type Rule = keyof typeof ENFORCEMENTS_BY_RULE;

export const RULES: readonly Rule[] = ["deny", "warn"];

/** Reads the values of the two rules. Anything that conftest would not show as intended is an error. */
export function answerFrom(valueOf: (rule: Rule) => Json | undefined): Evaluation {
  const verdicts: EngineFinding[] = [];
  for (const rule of RULES) {
    const results = valueOf(rule);
    if (!isJsonArray(results)) return { error: `data.main.${rule} is not a set of results` };
    for (const result of results) {
      const verdict = verdictFrom(rule, result);
      if (verdict === undefined) return { error: `data.main.${rule} has an invalid result: ${JSON.stringify(result)}` };
      verdicts.push(verdict);
    }
  }
  return { verdicts };
}

function verdictFrom(rule: Rule, result: Json): EngineFinding | undefined {
  const policy = stringAt(result, "policy");
  const message = stringAt(result, "message");
  const enforcement = ENFORCEMENTS_BY_RULE[rule].find((allowed) => allowed === stringAt(result, "enforcement"));
  if (policy === undefined || message === undefined || enforcement === undefined) return undefined;
  return stringAt(result, "msg")?.endsWith(message) ? { policy, enforcement, message } : undefined;
}

/** The program's parsed output, or undefined if that is not JSON. */
export function jsonOutput(run: RunResult): Json | undefined {
  try {
    return JSON.parse(run.stdout) as Json;
  } catch {
    return undefined;
  }
}

export function complaintOf(run: RunResult): string {
  return run.stderr.trim() || run.stdout.trim() || `it exited with status ${run.status}`;
}
