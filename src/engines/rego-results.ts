import { isJsonArray, type Json, stringAt } from "../support/json";
import type { Enforcement } from "../sdk";
import type { RunResult } from "../toolchain";
import type { Evaluation, EngineFinding } from "./engine";

/** The rules of package `main`, and the enforcements that belong in each. */
const ENFORCEMENTS_BY_RULE = { deny: ["deny"], warn: ["warn", "dryrun"] } as const satisfies Record<
  string,
  readonly Enforcement[]
>;

export type MainRule = keyof typeof ENFORCEMENTS_BY_RULE;

export const MAIN_RULES: readonly MainRule[] = ["deny", "warn"];

/** Reads the values of the two rules. Anything that conftest would not show as intended is an error. */
export function evaluationFrom(valueOf: (rule: MainRule) => Json | undefined): Evaluation {
  const findings: EngineFinding[] = [];
  for (const rule of MAIN_RULES) {
    const results = valueOf(rule);
    if (!isJsonArray(results)) return { error: `data.main.${rule} is not a set of results` };
    for (const result of results) {
      const finding = findingFrom(rule, result);
      if (finding === undefined) return { error: `data.main.${rule} has an invalid result: ${JSON.stringify(result)}` };
      findings.push(finding);
    }
  }
  return { findings };
}

function findingFrom(rule: MainRule, result: Json): EngineFinding | undefined {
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

export function errorOutputOf(run: RunResult): string {
  return run.stderr.trim() || run.stdout.trim() || `it exited with status ${run.status}`;
}
