import { groupedBy } from "../grouping";
import { pathText } from "../kubernetes/paths";
import type { InputNote } from "../manifests/manifest";
import type { Enforcement } from "../sdk";
import { excerptFor } from "./excerpt";
import { describeExemption, describeIdle } from "./exemptions";
import { codeFrame } from "./frame";
import { notesOn } from "./notes";
import type { CheckResult, ExemptFinding, Finding, FormatOptions, Observation } from "./result";
import { messageWithoutSecrets } from "./secrets";
import { countOf, summaryLine } from "./summary";
import { inert, type Paint, painter, type Style } from "./terminal";

const styles: Readonly<Record<Enforcement, Style>> = { deny: "red", warn: "yellow", dryrun: "cyan" };

const mostUncheckedNames = 3;

/** Findings by object, then what was not judged, then one line of summary. It ends with a newline. */
export function formatText(result: CheckResult, options: FormatOptions): string {
  const paint = painter(options);
  const notes = [
    ...result.exempt.flatMap((finding) => describeExempt(finding, paint)),
    ...result.idleExemptions.map((idle) => `${paint("yellow", `${idle.why}:`)} ${inert(describeIdle(idle))}`),
    ...describeUnchecked(result.unchecked, paint),
    ...result.skipped.map((note) => `${paint("dim", "skipped:")} ${describeNote(note)}`),
    ...result.errors.map((note) => `${paint("red", "error:")} ${describeNote(note)}`),
  ];
  const paragraphs = [
    ...groupByObject(result.findings).flatMap((findings) =>
      findings.map((finding, index) => [
        ...(index === 0 ? [paint("bold", heading(finding))] : []),
        ...describeFinding(finding, paint).map((line) => line && `  ${line}`),
      ]),
    ),
    ...(notes.length > 0 ? [notes] : []),
    [paint(overallStyle(result), inert(summaryLine(result)))],
  ];
  return `${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

/** A chart's object is one object, however many of its renderings differ. */
function groupByObject(findings: readonly Finding[]): Finding[][] {
  return groupedBy(findings, (finding) =>
    finding.rendering?.releases ? `${finding.file} ${heading(finding)}` : finding.manifest.document,
  );
}

function heading({ kind, namespace, name }: Observation): string {
  return inert(`${kind} ${namespace === undefined ? "" : `${namespace}/`}${name || "(unnamed)"}`);
}

function describeFinding(finding: Finding, paint: Paint): string[] {
  const { enforcement, policy, file, line, column, stage, path, help } = finding;
  const style = styles[enforcement];
  const excerpt = excerptFor(finding);
  const where = inert([`${stage} stage`, ...(path.length > 0 ? [pathText(path)] : [])].join(", "));
  const [firstHelp, ...moreHelp] = help?.trimEnd().split("\n").map(inert) ?? [];
  const details = [
    `${inert(file)}:${line}:${column} ${paint("dim", `(${where})`)}`,
    ...(excerpt === undefined ? [] : codeFrame(excerpt, style, paint)),
    ...notesOn(finding).map((note) => `${paint("bold", "note:")} ${inert(note)}`),
    ...(firstHelp === undefined ? [] : [`${paint("bold", "help:")} ${firstHelp}`]),
    ...moreHelp.map((row) => `      ${row}`.trimEnd()),
  ];
  return [
    `${paint(style, `${enforcement}[${inert(policy)}]:`)} ${inert(messageWithoutSecrets(finding))}`,
    ...details.map((row) => row && `  ${row}`),
  ];
}

function describeExempt(finding: ExemptFinding, paint: Paint): string[] {
  const { policy, file, line, column, exemptions } = finding;
  return [
    `${paint("dim", `exempt[${inert(policy)}]:`)} ${inert(messageWithoutSecrets(finding))}`,
    `  ${heading(finding)} at ${inert(file)}:${line}:${column}`,
    ...exemptions.map((exemption) => `  because: ${inert(describeExemption(exemption))}`),
  ];
}

/** One cause may concern many objects, and is told once. */
function describeUnchecked(unchecked: readonly Observation[], paint: Paint): string[] {
  return groupedBy(unchecked, ({ message }) => message).flatMap((alike) => {
    const names = [...new Set(alike.map((one) => `${one.aboutPods ? "the Pods of " : ""}${heading(one)}`))];
    const more = names.length > mostUncheckedNames ? ` and ${names.length - mostUncheckedNames} more` : "";
    return [
      `${paint("cyan", "unchecked:")} ${inert(alike[0].message)}`,
      `  for ${names.slice(0, mostUncheckedNames).join(", ")}${more}`,
    ];
  });
}

/** "file:line:column: reason", safe to print. */
export function describeNote({ file, position, reason }: InputNote): string {
  return inert(`${file}${position === undefined ? "" : `:${position.line}:${position.column}`}: ${reason}`);
}

function overallStyle({ findings, errors }: CheckResult): Style {
  if (errors.length > 0 || countOf(findings, "deny") > 0) return "red";
  return findings.length > 0 ? "yellow" : "green";
}
