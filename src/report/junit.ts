// JUnit XML: a suite for each file, with a case for each finding and for each object that has none.
import { identityOf } from "../kubernetes/review";
import type { Finding } from "../model/finding";
import { groupBy } from "../support/grouping";
import { inert } from "../support/terminal";
import { shortened } from "../support/wording";
import { type Remark, remarksOf } from "./notices";
import { fails, type Report } from "./report";
import { summaryLine } from "./summary";
import { accountOf, objectName, placeText } from "./wording";

/** The suite of what belongs to no file, and of the summary. */
const OWN_SUITE = "gatewright";

type Outcome = "failure" | "error" | "skipped" | "passed";

interface Case {
  readonly file: string;
  readonly outcome: Outcome;
  /** Its text is made only when it is printed. */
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

function casesOf(report: Report): Case[] {
  const { findings, manifests, baseline } = report;
  const accepted = baseline?.accepted ?? [];
  // By name, since a chart renders an object twice and `--namespace` copies it.
  const keyOf = (origin: string, name: string): string => `${origin}\n${name}`;
  const seen = new Set([...findings, ...accepted].map((one) => keyOf(one.rendering?.root ?? one.file, bareName(one))));
  const clean = manifests.flatMap(({ source, rendering, document }): Case[] => {
    const identity = identityOf(document);
    if (seen.has(keyOf(rendering?.root ?? source.name, bareName(identity)))) return [];
    if (rendering?.releases) seen.add(keyOf(rendering.root, bareName(identity)));
    return [{ file: source.name, outcome: "passed", describe: () => ({ name: objectName(identity) }) }];
  });
  return [
    ...findings.map((finding) => findingCase(finding, fails(finding, report) ? "failure" : "passed")),
    ...accepted.map((finding) => findingCase(finding, "skipped", "in the baseline: ")),
    ...clean,
    ...remarksOf(report).map(remarkCase),
    { file: OWN_SUITE, outcome: "passed", describe: () => ({ name: "summary", details: [summaryLine(report)] }) },
  ];
}

function bareName({ kind, name }: Pick<Finding, "kind" | "name">): string {
  return `${kind} ${name}`;
}

function findingCase(finding: Finding, outcome: Outcome, prefix = ""): Case {
  const { file, line, enforcement, policy, message } = finding;
  return {
    file,
    outcome,
    describe: () => ({
      name: `${objectName(finding)}: ${enforcement}[${policy}]`,
      line,
      type: policy,
      message: prefix + shortened(message),
      details: [placeText(finding), ...accountOf(finding)],
    }),
  };
}

function remarkCase({ topic, level, lines, file = OWN_SUITE, position }: Remark): Case {
  return {
    file,
    outcome: level === "error" ? "error" : "skipped",
    describe: () => ({ name: topic, line: position?.line, type: topic, message: lines[0], details: lines }),
  };
}

function countsOf(cases: readonly Case[]): Record<string, number> {
  const count = (wanted: Outcome): number => cases.filter(({ outcome }) => outcome === wanted).length;
  return { tests: cases.length, failures: count("failure"), errors: count("error"), skipped: count("skipped") };
}

/** Readers merge cases of one name, so `uses` numbers them. */
function caseText(one: Case, uses: Map<string, number>): string {
  const { file, outcome } = one;
  const { name, line, type, message, details } = one.describe();
  const use = (uses.get(name) ?? 0) + 1;
  uses.set(name, use);
  const place = file === OWN_SUITE ? {} : { file, line };
  const opening = `    <testcase${attributes({ classname: file, name: use > 1 ? `${name} (${use})` : name, ...place })}`;
  if (details === undefined) return `${opening}/>\n`;
  const element = outcome === "passed" ? "system-out" : outcome;
  const facts = { passed: {}, skipped: { message }, failure: { type, message }, error: { type, message } }[outcome];
  return `${opening}>\n      <${element}${attributes(facts)}>${details.map(xml).join("\n")}</${element}>\n    </testcase>\n`;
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
