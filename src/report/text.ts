import type { InputNote } from "../manifests/manifest";
import type { Enforcement } from "../sdk";
import { excerptFor } from "./excerpt";
import { codeFrame } from "./frame";
import type { CheckResult, Finding, FormatOptions } from "./result";
import { messageWithoutSecrets } from "./secrets";
import { countOf, summaryLine } from "./summary";
import { inert, type Paint, painter, type Style } from "./terminal";

const styles: Readonly<Record<Enforcement, Style>> = { deny: "red", warn: "yellow", dryrun: "cyan" };

/** Findings by object, then what was not judged, then one line of summary. It ends with a newline. */
export function formatText(result: CheckResult, options: FormatOptions): string {
  const paint = painter(options);
  const notes = [
    ...result.skipped.map((note) => `${paint("dim", "skipped:")} ${describeNote(note)}`),
    ...result.errors.map((note) => `${paint("red", "error:")} ${describeNote(note)}`),
  ];
  const paragraphs = [
    ...groupByObject(result.findings).flatMap((findings) =>
      findings.map((finding, index) => [
        ...(index === 0 ? [paint("bold", heading(finding))] : []),
        ...describeFinding(finding, paint).map((line) => `  ${line}`),
      ]),
    ),
    ...(notes.length > 0 ? [notes] : []),
    [paint(overallStyle(result), inert(summaryLine(result)))],
  ];
  return `${paragraphs.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function groupByObject(findings: readonly Finding[]): Finding[][] {
  const groups = new Map<object, Finding[]>();
  for (const finding of findings) {
    const group = groups.get(finding.manifest.document);
    if (group === undefined) groups.set(finding.manifest.document, [finding]);
    else group.push(finding);
  }
  return [...groups.values()];
}

function heading({ kind, namespace, name }: Finding): string {
  return inert(`${kind} ${namespace === undefined ? "" : `${namespace}/`}${name || "(unnamed)"}`);
}

function describeFinding(finding: Finding, paint: Paint): string[] {
  const { enforcement, policy, file, line, column } = finding;
  const style = styles[enforcement];
  const excerpt = excerptFor(finding);
  return [
    `${paint(style, `${enforcement}[${inert(policy)}]:`)} ${inert(messageWithoutSecrets(finding))}`,
    `  ${inert(file)}:${line}:${column}`,
    ...(excerpt === undefined ? [] : codeFrame(excerpt, style, paint)).map((row) => `  ${row}`),
  ];
}

/** "file:line:column: reason", safe to print. */
export function describeNote({ file, position, reason }: InputNote): string {
  return inert(`${file}${position === undefined ? "" : `:${position.line}:${position.column}`}: ${reason}`);
}

function overallStyle({ findings, errors }: CheckResult): Style {
  if (errors.length > 0 || countOf(findings, "deny") > 0) return "red";
  return findings.length > 0 ? "yellow" : "green";
}
