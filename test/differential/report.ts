// The figures of a run, and its disagreements in groups that each point to one rule.
import type { AdmissionResult } from "../../src/toolchain/test-server";
import { groupedBy } from "../../src/support/grouping";
import { pathText } from "../../src/kubernetes/paths";
import type { Edit } from "./mutations";
import { having, scoreOf, type MutantVerdicts } from "./score";

const UNDECODABLE = 400;
const MAX_LINE_LENGTH = 260;
const MAX_VALUE_LENGTH = 140;

export function totals(verdicts: readonly MutantVerdicts[]): string[] {
  const { refused, caught, percent, falseDenials } = scoreOf(verdicts);
  const mutants = verdicts.filter(({ mutant }) => mutant.mutations.length > 0).length;
  const podsCaught = having("Pods caught", verdicts).length;
  const podsRefused = podsCaught + having("Pods missed", verdicts).length;
  const beyondDecoding = scoreOf(verdicts.filter(({ refusal }) => refusal?.status !== UNDECODABLE));
  return [
    `Mutants:       ${mutants}, of ${verdicts.length - mutants} seeds`,
    `Refused:       ${refused}`,
    `Caught:        ${caught} (${percentText(percent)})`,
    `False denials: ${falseDenials}`,
    `Refused for more than a type or an unknown field: ${beyondDecoding.refused}, ` +
      `of which ${beyondDecoding.caught} were caught (${percentText(beyondDecoding.percent)})`,
    "Counted apart:",
    `  Workloads that are accepted while their Pods are refused: ${podsRefused}, of which ${podsCaught} were caught`,
    `  Refusals that depend on the cluster: ${having("depends on the cluster", verdicts).length}`,
  ];
}

export function breakdowns(verdicts: readonly MutantVerdicts[]): string[] {
  const mutants = verdicts.filter(({ mutant }) => mutant.mutations.length > 0);
  return [
    ...table("Mutation", mutants, ({ mutant }) =>
      mutant.mutations.length > 1 ? "(two at once)" : mutant.mutations.join(),
    ),
    ...table("Kind", mutants, ({ mutant }) => mutant.seed.kind),
  ];
}

export function disagreements(verdicts: readonly MutantVerdicts[]): string[] {
  return [
    ...groups("False denials", having("false denial", verdicts)),
    ...groups("Misses", having("missed", verdicts)),
    ...groups("Refused Pods that were missed", having("Pods missed", verdicts)),
    ...groups("Refusals that depend on the cluster", having("depends on the cluster", verdicts)),
  ];
}

function percentText(percent: number | undefined): string {
  return percent === undefined ? "-" : `${percent.toFixed(1)}%`;
}

function largestFirst(
  verdicts: readonly MutantVerdicts[],
  groupKey: (one: MutantVerdicts) => string,
): MutantVerdicts[][] {
  return groupedBy(verdicts, groupKey).sort((a, b) => b.length - a.length);
}

function table(
  title: string,
  verdicts: readonly MutantVerdicts[],
  groupKey: (one: MutantVerdicts) => string,
): string[] {
  const row = (name: string, ...cells: readonly (string | number)[]): string =>
    name.padEnd(32) + cells.map((cell) => String(cell).padStart(9)).join("");
  const rows = largestFirst(verdicts, groupKey).map((group) => {
    const { refused, caught, percent, falseDenials } = scoreOf(group);
    return row(
      group.slice(0, 1).map(groupKey).join(),
      group.length,
      refused,
      caught,
      percentText(percent),
      falseDenials,
    );
  });
  return ["", row(title, "mutants", "refused", "caught", "share", "false"), ...rows];
}

function groups(title: string, verdicts: readonly MutantVerdicts[]): string[] {
  if (verdicts.length === 0) return [];
  const lines = largestFirst(verdicts, groupKeyOf).flatMap((group) => {
    const example = group.reduce((best, one) => (changeOf(one).length < changeOf(best).length ? one : best));
    const { mutant, refusal, podRefusal, denials } = example;
    return [
      `${String(group.length).padStart(4)}  ${groupKeyOf(example)}`,
      `        ${mutant.seed.kind} at ${mutant.seed.place}: ${changeOf(example)}`,
      `        ${(refusal ?? podRefusal)?.message ?? denials[0]?.message ?? ""}`,
    ];
  });
  return ["", `${title}:`, ...lines.map((line) => shortened(line.replaceAll("\n", " "), MAX_LINE_LENGTH))];
}

/** The reason that all the mutants of one group share. */
function groupKeyOf({ refusal, podRefusal, denials: [denial] }: MutantVerdicts): string {
  const verdict = refusal ?? podRefusal;
  return verdict ? reasonOf(verdict) : `${denial?.policy ?? ""}: ${withoutValues(denial?.message ?? "")}`;
}

function reasonOf({ status, message, causes: [cause] }: AdmissionResult): string {
  if (cause === undefined) return `${status} ${withoutValues(message)}`;
  const field = cause.field.replace(/\[[^\]]*\]/g, "[]").replace(/^spec\.(jobTemplate\.spec\.)?template\.(?=spec)/, "");
  return `${field}: ${cause.reason}`;
}

function withoutValues(message: string): string {
  return shortened(message.replace(/"(?:[^"\\]|\\.)*"/g, "…").replace(/-?\b\d+/g, "N"), MAX_VALUE_LENGTH);
}

function changeOf({ mutant: { edits } }: MutantVerdicts): string {
  const textOf = ({ path, value }: Edit): string =>
    value === undefined
      ? `without ${pathText(path)}`
      : `${pathText(path)} = ${shortened(JSON.stringify(value), MAX_VALUE_LENGTH)}`;
  return edits.length === 0 ? "unchanged" : edits.map(textOf).join("; ");
}

function shortened(text: string, longest: number): string {
  const squeezed = text.replace(/x{20,}/g, (padding) => `x…(${padding.length})`);
  return squeezed.length <= longest ? squeezed : `${squeezed.slice(0, longest - 1)}…`;
}
