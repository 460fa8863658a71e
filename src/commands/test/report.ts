// The text of `gatewright test`: what needs fixing, then a line for each policy, then what ran.
import { posix } from "node:path";
import { TARGETS } from "../../model/target";
import { groupedBy } from "../../support/grouping";
import { type FormatOptions, inert, type Paint, painter, type Style } from "../../support/terminal";
import { counted, shortened } from "../../support/wording";
import type { Failure, EngineResult, Omission, Place, PolicyResult, TestResult } from "./api";

type Row = readonly [label: string, texts: readonly string[]];

export function hasPassed(policy: PolicyResult): boolean {
  return hasDenied(policy) && policy.failures.length === 0;
}

/**
 * A denial is required, because allowed fixtures alone would pass a policy that matches the wrong kind or never denies.
 */
function hasDenied({ denySites, unreached }: PolicyResult): boolean {
  return unreached.length < denySites;
}

/** It ends with a newline. */
export function formatTestResult(result: TestResult, options: FormatOptions): string {
  const paint = painter(options);
  const width = Math.max(...result.policies.map(({ id }) => id.length));
  const paragraphs = [
    ...result.policies.flatMap((policy) => diagnosticsFor(policy, paint)),
    result.policies.flatMap((policy) => describePolicy(policy, width, paint)),
    [...describeEngines(result), paint(result.passed ? "green" : "red", summaryOf(result))],
  ];
  return `${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function diagnosticsFor(policy: PolicyResult, paint: Paint): string[][] {
  const diagnostic = (
    style: Style,
    label: string,
    headline: string,
    place: Place,
    body: readonly string[],
  ): string[] => [
    `${paint(style, `${label}[${policy.id}]:`)} ${inert(headline)}`,
    ...[`${place.file}:${place.line}`, ...body].map((line) => `  ${inert(line)}`),
  ];
  const off = diagnostic(
    "yellow",
    "off",
    "the configuration does not name it, so check and build leave it out",
    policy,
    ['help: list it under "policies", or add "own" to "presets"'],
  );
  const neverDenied = diagnostic("red", "untested", "no fixture shows that it denies anything", policy, [
    `help: add a document that it denies to ${posix.join(posix.dirname(policy.file), "fixtures/denied.yaml")}`,
  ]);
  const unreached = policy.unreached.map((site) =>
    diagnostic("yellow", "unreached", "no fixture reaches this denial", site, [
      `${site.line} | ${site.code}`,
      "help: add a document that does to denied.yaml",
    ]),
  );
  return [
    ...policy.failures.map((failure) =>
      diagnostic("red", "failed", failure.subject, failure, describeFailure(failure)),
    ),
    ...(policy.fixtures > 0
      ? unreached
      : [diagnostic("red", "untested", "it has no fixtures", policy, [fixturesHelp(policy)])]),
    ...(policy.fixtures > 0 && policy.failures.length === 0 && !hasDenied(policy) ? [neverDenied] : []),
    ...(policy.off ? [off] : []),
  ];
}

function fixturesHelp({ id, file }: PolicyResult): string {
  const isInPlace = posix.basename(file) === "policy.ts";
  const isInOwnFolder = isInPlace || posix.basename(posix.dirname(file)) === id;
  const folder = posix.join(posix.dirname(file), isInOwnFolder ? "" : id);
  const move = isInPlace ? "" : `move it to ${folder}/policy.ts, and `;
  return `help: ${move}write allowed.yaml and denied.yaml in ${folder}/fixtures`;
}

function describeFailure({ expected, found }: Failure): string[] {
  const linesOf = ({ messages, error }: Omit<EngineResult, "engines">): readonly string[] => {
    if (error !== undefined) return `error: ${error}`.split("\n");
    // The quotes show a space at either end, and tell a message from "no finding".
    return messages.length > 0 ? messages.map((message) => `'${message}'`) : ["no finding"];
  };
  const agree = found.length === 1 && !found[0]?.engines.some((engine) => engine === "apiserver" || engine === "cel");
  const rows: Row[] = [
    ["expected", linesOf({ messages: expected })],
    ...found.map((one): Row => [agree ? "found" : `found by ${one.engines.join(", ")}`, linesOf(one)]),
  ];
  const width = Math.max(...rows.map(([label]) => label.length));
  return [
    ...rows.flatMap(([label, texts]) => texts.map((text, at) => `${(at === 0 ? label : "").padEnd(width)}  ${text}`)),
    ...(agree
      ? []
      : ['note: the engines disagree; unless "gatewright build" warns of it, this is a bug in gatewright']),
  ];
}

function describePolicy(policy: PolicyResult, width: number, paint: Paint): string[] {
  const { id, fixtures, failures, denySites, unreached, unmatched, leftOut, notTestedOn, refused, targets } = policy;
  const facts = [
    ...(fixtures === 0 ? ["no fixtures"] : [counted(fixtures, "fixture")]),
    ...(failures.length > 0 ? [counted(failures.length, "failure")] : []),
    `${denySites - unreached.length} of ${counted(denySites, "deny site")} reached`,
    ...(notTestedOn.length > 0 ? [paint("yellow", `but not tested on ${notTestedOn.join(", ")}`)] : []),
  ];
  const notes = [
    ...(targets.length < TARGETS.length ? [`runs only in ${targets.join(", ")}`] : []),
    ...unmatched.map(({ file, line }) =>
      inert(`${file}:${line} has a kind or an operation that the policy does not match`),
    ),
    ...byReason(leftOut).map((line) => `left out by ${line}`),
    ...refused.map(({ file, line, message }) => inert(`  ${file}:${line}: ${shortened(message)}`)),
  ];
  const verdict = hasPassed(policy) ? paint(notTestedOn.length > 0 ? "yellow" : "green", "pass") : paint("red", "FAIL");
  return [
    `${verdict}  ${id.padEnd(width)}  ${facts.join(", ")}`,
    ...notes.map((note) => paint("dim", `      ${note}`)),
  ];
}

function describeEngines({ engines, notRun }: TestResult): string[] {
  return [`Engines:     ${engines.join(", ") || "none"}`, ...byReason(notRun).map((line) => `Did not run: ${line}`)];
}

function byReason(omissions: readonly Omission[]): string[] {
  return groupedBy(omissions, ({ reason }) => reason).map((group) =>
    inert(`${group.map(({ engine }) => engine).join(", ")}: ${group[0].reason}`),
  );
}

function summaryOf({ policies }: TestResult): string {
  const failed = policies.filter((policy) => !hasPassed(policy)).length;
  const unreached = policies.flatMap((policy) => policy.unreached).length;
  const off = policies.filter((policy) => policy.off).length;
  const partial = policies.filter(({ notTestedOn }) => notTestedOn.length > 0).length;
  const all = counted(policies.length, "policy", "policies");
  const parts = [
    failed > 0 ? `${failed} of ${all} failed` : `${all} passed`,
    ...(unreached > 0 ? [`${counted(unreached, "deny site")} not reached`] : []),
    ...(partial > 0 ? [`${partial} left out by an engine`] : []),
    ...(off > 0 ? [`${off} switched off`] : []),
  ];
  return `${parts.join("; ")}.`;
}
