import { pathText } from "../kubernetes/paths";
import type { Finding } from "../model/finding";
import type { Enforcement } from "../sdk";
import { groupBy, groupedBy } from "../support/grouping";
import { compareCodePoints } from "../support/json";
import { type FormatOptions, inert, type Paint, painter, type Style } from "../support/terminal";
import { shortened } from "../support/wording";
import { excerptFor } from "./excerpt";
import { codeFrame } from "./frame";
import { type Notice, noticesOf } from "./notices";
import { fails, failsAsUnchecked, type Report } from "./report";
import { summaryLine } from "./summary";
import { notesOn, objectName, placeText } from "./wording";

const styles: Readonly<Record<Enforcement, Style>> = { deny: "red", warn: "yellow", dryrun: "cyan" };

const NOTICE_STYLES: ReadonlyMap<Notice["topic"], Style> = new Map([
  ["exempt", "dim"],
  ["expired", "yellow"],
  ["unused", "yellow"],
  ["stale", "yellow"],
  ["unchecked", "cyan"],
  ["out of scope", "dim"],
  ["excluded", "dim"],
  ["skipped", "dim"],
  ["unreadable", "red"],
]);

/** A report with this many findings no longer fits on a screen, so it ends with a count for each policy. */
const MIN_FINDINGS_FOR_COUNTS = 20;
const MAX_COUNTED_POLICIES = 10;

/** Findings by object, then what was not checked, then a summary line. */
export function* textReport(report: Report, options: FormatOptions): Generator<string> {
  const paint = painter(options);
  for (const findings of groupByObject(report.findings)) {
    yield `${paint("bold", inert(objectName(findings[0])))}\n`;
    for (const group of groupedBy(findings, frameKey)) yield describeFindings(group, report, paint);
  }
  if (report.detail === "quiet") {
    for (const line of noticeLines(report, paint)) yield `${line}\n`;
    return;
  }
  for (const lines of [noticeLines(report, paint), countsByPolicy(report.findings, paint)]) {
    let isEmpty = true;
    for (const line of lines) {
      isEmpty = false;
      yield `${line}\n`;
    }
    if (!isEmpty) yield "\n";
  }
  yield `${paint(overallStyle(report), inert(summaryLine(report)))}\n`;
}

/** A chart's object is one group, even if its install and upgrade renderings differ. */
function groupByObject(findings: readonly Finding[]): [Finding, ...Finding[]][] {
  return groupedBy(findings, (finding) =>
    finding.rendering?.releases ? `${finding.file} ${objectName(finding)}` : finding.manifest.document,
  );
}

/** Findings that differ only in their messages share a frame. */
function frameKey(finding: Finding): string {
  const { file, line, column, stage, path, help = "" } = finding;
  return `${file}\n${line}:${column}\n${stage}\n${path.join()}\n${notesOn(finding).join()}\n${help}`;
}

function describeFindings(group: readonly [Finding, ...Finding[]], { secrets }: Report, paint: Paint): string {
  const [first] = group;
  const { stage, path, help } = first;
  const strictest = group.find(({ enforcement }) => enforcement === "deny") ?? first;
  const excerpt = excerptFor(first, secrets);
  const where = inert(`${stage} stage${path.length > 0 ? `, ${shortened(pathText(path))}` : ""}`);
  const [firstHelp, ...moreHelp] = help === undefined ? [] : shortened(help).trimEnd().split("\n").map(inert);
  const details = [
    `${inert(placeText(first))} ${paint("dim", `(${where})`)}`,
    ...(excerpt === undefined ? [] : codeFrame(excerpt, styles[strictest.enforcement], paint)),
    ...notesOn(first).map((note) => `${paint("bold", "note:")} ${inert(note)}`),
    ...(firstHelp === undefined ? [] : [`${paint("bold", "help:")} ${firstHelp}`]),
    ...moreHelp.map((row) => `      ${row}`.trimEnd()),
  ];
  const messages = group.map(
    ({ enforcement, policy, message }) =>
      `  ${paint(styles[enforcement], `${enforcement}[${inert(policy)}]:`)} ${withFixMarked(message, paint)}\n`,
  );
  return `${messages.join("")}${details.map((row) => row && `    ${row}`).join("\n")}\n\n`;
}

/** By convention a message says what is wrong, and after a semicolon what to do. */
function withFixMarked(message: string, paint: Paint): string {
  const text = inert(shortened(message));
  const at = text.lastIndexOf("; ");
  return at === -1 ? text : text.slice(0, at + 2) + paint("bold", text.slice(at + 2));
}

/** Errors come last, where a reader looks first. */
function* noticeLines(report: Report, paint: Paint): Generator<string> {
  const notices = noticesOf(report, report.detail !== "verbose");
  for (const [topic, style] of NOTICE_STYLES) {
    for (const { level, lines, inText } of notices.filter((notice) => notice.topic === topic)) {
      const { label = topic, lines: [first = "", ...rest] = lines } = inText ?? {};
      yield `${paint(level === "error" ? "red" : style, `${inert(label)}:`)} ${inert(first)}`;
      for (const line of rest) yield inert(`  ${line}`);
    }
  }
}

function countsByPolicy(findings: readonly Finding[], paint: Paint): string[] {
  if (findings.length < MIN_FINDINGS_FOR_COUNTS) return [];
  const counts = [...groupBy(findings, ({ policy }) => policy)].sort(
    ([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareCodePoints(a, b),
  );
  const rows = counts.slice(0, MAX_COUNTED_POLICIES).map(([policy, { length }]) => ({ count: length, label: policy }));
  const others = findings.length - rows.reduce((sum, { count }) => sum + count, 0);
  if (others > 0) rows.push({ count: others, label: "of other policies" });
  return [
    `${paint("bold", "Findings by policy")} ${paint("dim", "(gatewright explain ID gives the reason for each)")}`,
    ...rows.map(({ count, label }) => `  ${String(count).padStart(String(findings.length).length)}  ${inert(label)}`),
  ];
}

function overallStyle(report: Report): Style {
  const { findings, errors } = report;
  if (errors.length > 0 || failsAsUnchecked(report) || findings.some((finding) => fails(finding, report))) return "red";
  return findings.length > 0 ? "yellow" : "green";
}
