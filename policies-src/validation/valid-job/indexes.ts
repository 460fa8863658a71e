// The fields of an Indexed Job.
import type { IJobSpec as JobSpec } from "kubernetes-models/batch/v1/JobSpec";
import { checkValue, type Deny, outside } from "../field-checks";

const INDEXED_ONLY = ["backoffLimitPerIndex", "maxFailedIndexes", "successPolicy"] as const;
const MAX_INDEXES = 100_000;
/** The lower limit for a Job that has `backoffLimitPerIndex` and more than `MAX_INDEXES` completions. */
const MAX_INDEXES_OF_HUGE_JOB = 10_000;

export function checkIndexing(
  deny: Deny,
  path: string,
  spec: JobSpec,
  completions: number | undefined,
  keepsSuccessPolicy: boolean,
): void {
  if (spec.completionMode !== "Indexed") {
    for (const key of INDEXED_ONLY) {
      if (spec[key] === undefined || (key === "successPolicy" && !keepsSuccessPolicy)) continue;
      deny(`${path}.${key} is only for an Indexed Job; remove it, or set completionMode to Indexed`, spec, key);
    }
    return;
  }
  if (completions === undefined) {
    deny(`${path}.completions is missing; an Indexed Job needs the number of its indexes`, spec, "completionMode");
    return;
  }

  const countsPerIndex = spec.backoffLimitPerIndex !== undefined;
  const isHuge = countsPerIndex && completions > MAX_INDEXES;
  const maximum = isHuge ? MAX_INDEXES_OF_HUGE_JOB : MAX_INDEXES;
  checkValue(deny, path, spec, "parallelism", (count: number) => tooManyError(count, maximum));
  checkValue(deny, path, spec, "maxFailedIndexes", (count: number) =>
    countsPerIndex ? tooManyError(count, Math.min(maximum, completions)) : "needs backoffLimitPerIndex; set that too",
  );
  if (isHuge && spec.maxFailedIndexes === undefined) {
    deny(
      `${path}.maxFailedIndexes is missing; set it when backoffLimitPerIndex is used with over ${MAX_INDEXES} completions`,
      spec,
      "backoffLimitPerIndex",
    );
  }
}

function tooManyError(count: number, maximum: number): string | undefined {
  return count > maximum ? `is too high for this Indexed Job; use at most ${maximum}` : undefined;
}

export function checkSuccessPolicy(deny: Deny, path: string, spec: JobSpec, completions: number | undefined): void {
  if (!spec.successPolicy || spec.completionMode !== "Indexed" || completions === undefined) return;
  const { rules } = spec.successPolicy;
  if (rules.length > 20) {
    deny(`${path}.successPolicy has ${rules.length} rules; keep at most 20`, spec.successPolicy, "rules");
  }
  for (const [index, rule] of rules.entries()) {
    const rulePath = `${path}.successPolicy.rules[${index}]`;
    const { succeededIndexes, succeededCount } = rule;
    if (succeededIndexes === undefined && succeededCount === undefined) {
      deny(`${rulePath} is empty; set succeededIndexes or succeededCount`, rules, index);
    }
    checkValue(deny, rulePath, rule, "succeededIndexes", (text: string) => indexListError(text, completions));
    if (succeededIndexes !== undefined && indexListError(succeededIndexes, completions) !== undefined) continue;
    const maximum = succeededIndexes === undefined ? completions : indexCount(succeededIndexes);
    checkValue(deny, rulePath, rule, "succeededCount", outside(0, maximum));
  }
}

/** Validates a list of indexes, such as "1,3-5,7". */
function indexListError(text: string, completions: number): string | undefined {
  if (text === "") return undefined;
  if (!/^\+?\d+(-\+?\d+)?(,\+?\d+(-\+?\d+)?)*$/.test(text))
    return 'is not a list of indexes; write one such as "1,3-5"';
  const bounds = text.split(/[-,]/).map(Number);
  if (bounds.some((bound) => bound >= completions)) return `goes beyond the last index; stay below ${completions}`;
  const rises = bounds.every((bound, index) => index === 0 || bound > (bounds[index - 1] ?? 0));
  return rises ? undefined : "is out of order; make each number higher than the one before";
}

function indexCount(list: string): number {
  let count = 0;
  for (const range of list === "" ? [] : list.split(",")) {
    const [first = "", last = first] = range.split("-");
    count += parseInt(last, 10) - parseInt(first, 10) + 1;
  }
  return count;
}
