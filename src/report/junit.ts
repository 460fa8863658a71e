// JUnit XML: a suite for each file, with a case for each finding and for each object that has none.
import { type Identity, identityOf } from "../kubernetes/review";
import { CLUSTER_SOURCE, isRunning, type Manifest } from "../manifests/manifest";
import type { Finding } from "../model/finding";
import { groupBy } from "../support/grouping";
import { inert } from "../support/terminal";
import { shortened } from "../support/wording";
import { type Notice, noticesOf } from "./notices";
import { fails, type Report } from "./report";
import { summaryLine } from "./summary";
import { findingLines, objectName, placeText } from "./wording";

/** The suite for the summary and for cases that belong to no file. */
const OWN_SUITE = "gatewright";

type CaseOutcome = "failure" | "error" | "skipped" | "passed";

interface TestCase {
  readonly file: string;
  readonly outcome: CaseOutcome;
  /** The text is built only when the case is printed. */
  describe(): { name: string; line?: number; type?: string; message?: string; details?: readonly string[] };
}

export function* junitReport(report: Report): Generator<string> {
  const cases = casesOf(report);
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites${attributes({ name: OWN_SUITE, ...countsOf(cases) })}>\n`;
  for (const [file, ofFile] of groupBy(cases, (one) => one.file)) {
    yield `  <testsuite${attributes({ name: file, ...countsOf(ofFile) })}>\n`;
    const uses = new Map<string, number>();
    for (const one of ofFile) yield caseText(one, uses);
    yield "  </testsuite>\n";
  }
  yield "</testsuites>\n";
}

function casesOf(report: Report): TestCase[] {
  const { findings, manifests, baseline } = report;
  const accepted = baseline?.accepted ?? [];
  // Objects are identified by name, since a chart renders an object twice and `--namespace` copies it.
  const seen = new Set(
    [...findings.flatMap((one) => one.sharedBy ?? one), ...accepted].map((one) => objectKey(one, one)),
  );
  // An object that is out of scope has not passed.
  for (const { manifest } of report.outOfScope)
    if (manifest) seen.add(objectKey(manifest, identityOf(manifest.document)));
  const clean = manifests.flatMap((manifest): TestCase[] => {
    const { source, rendering, document } = manifest;
    const identity = identityOf(document);
    if (seen.has(objectKey(manifest, identity))) return [];
    if (rendering?.releases) seen.add(objectKey(manifest, identity));
    return [{ file: source.name, outcome: "passed", describe: () => ({ name: objectName(identity) }) }];
  });
  return [
    ...findings.map((finding) => findingCase(finding, fails(finding, report) ? "failure" : "passed")),
    ...accepted.map((finding) => findingCase(finding, "skipped", "in the baseline: ")),
    ...clean,
    ...noticesOf(report).map(noticeCase),
    { file: OWN_SUITE, outcome: "passed", describe: () => ({ name: "summary", details: [summaryLine(report)] }) },
  ];
}

/** A cluster has objects of one name in many namespaces. */
function objectKey({ source, rendering }: Pick<Manifest, "source" | "rendering">, identity: Identity): string {
  const { kind, name, namespace } = identity;
  return JSON.stringify([rendering?.root ?? source.name, kind, name, isRunning({ source }) && namespace]);
}

function findingCase(finding: Finding, outcome: CaseOutcome, prefix = ""): TestCase {
  const { file, line, enforcement, policy, message } = finding;
  return {
    file,
    outcome,
    describe: () => ({
      name: `${objectName(finding)}: ${enforcement}[${policy}]`,
      line,
      type: policy,
      message: prefix + shortened(message),
      details: [placeText(finding), ...findingLines(finding)],
    }),
  };
}

function noticeCase({ topic, level, lines, file = OWN_SUITE, position }: Notice): TestCase {
  return {
    file,
    outcome: level !== "error" ? "skipped" : topic === "unreadable" ? "error" : "failure",
    describe: () => ({ name: topic, line: position?.line, type: topic, message: lines[0], details: lines }),
  };
}

function countsOf(cases: readonly TestCase[]): Record<string, number> {
  const count = (wanted: CaseOutcome): number => cases.filter(({ outcome }) => outcome === wanted).length;
  return { tests: cases.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}

/** JUnit readers merge cases that have the same name, so `uses` counts the names to number the repeats. */
function caseText(one: TestCase, uses: Map<string, number>): string {
  const { file, outcome } = one;
  const { name, line, type, message, details } = one.describe();
  const use = (uses.get(name) ?? 0) + 1;
  uses.set(name, use);
  const place = file === OWN_SUITE || file === CLUSTER_SOURCE.name ? {} : { file, line };
  const opening = `    <testcase${attributes({ classname: file, name: use > 1 ? `${name} (${use})` : name, ...place })}`;
  if (details === undefined) return `${opening}/>\n`;
  const element = outcome === "passed" ? "system-out" : outcome;
  const outcomeAttributes = { passed: {}, skipped: { message }, failure: { type, message }, error: { type, message } }[
    outcome
  ];
  return `${opening}>\n      <${element}${attributes(outcomeAttributes)}>${details.map(xml).join("\n")}</${element}>\n    </testcase>\n`;
}

function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(values)
    .map(([key, value]) => (value === undefined ? "" : ` ${key}="${xml(String(value))}"`))
    .join("");
}

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function xml(text: string): string {
  return inert(text).replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
