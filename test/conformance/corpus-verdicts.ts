import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { gatewright } from "../../scripts/command-line";
import type { Finding, Stage } from "../../src/model/finding";
import { packageRoot } from "../../src/support/package-root";
import { unlessWholeCorpus } from "./corpus";
import { type Outcome, unless } from "./suite";

/** A line of verdicts.tsv. */
interface Row {
  /** Its file, kind and name. No two rows have the same. */
  readonly object: string;
  readonly verdict: string;
  readonly baseline: string;
  readonly restricted: string;
}

/** One value of one column, and what `check` must do with the objects that have it. */
interface Expectation {
  readonly column: Exclude<keyof Row, "object">;
  readonly value: string;
  readonly denied: boolean;
}

interface Report {
  readonly findings: readonly Pick<Finding, "stage" | "enforcement" | "message" | "file" | "kind" | "name">[];
  readonly summary: { readonly objects: number };
}

/** The packaged `check` on the whole corpus at once, against what a real server answered for each document. */
export async function corpusVerdicts(folder: string): Promise<Outcome> {
  const corpus = join(folder, "corpus");
  const outcomes = await Promise.all([
    compare(corpus, "api-server", "validation", [
      { column: "verdict", value: "accepted", denied: false },
      { column: "verdict", value: "refused", denied: true },
    ]),
    ...(["baseline", "restricted"] as const).map((column) =>
      compare(corpus, `pod-security-${column}`, "pod-security", [
        { column, value: "pass", denied: false },
        { column, value: "fail", denied: true },
      ]),
    ),
  ]);
  return { report: outcomes.flatMap(({ report }) => report), failures: outcomes.flatMap(({ failures }) => failures) };
}

async function compare(
  corpus: string,
  preset: string,
  stage: Stage,
  expected: readonly Expectation[],
): Promise<Outcome> {
  const { stdout, stderr } = await gatewright(["check", corpus, "--only", preset, "--format", "json"]);
  if (stdout === "") return { report: [], failures: [`check --only ${preset} gave no report: ${stderr}`] };
  const { findings, summary } = JSON.parse(stdout) as Report;
  const denials = new Map<string, string>();
  for (const { file, kind, name, message, ...finding } of findings) {
    if (finding.stage !== stage || finding.enforcement !== "deny") continue;
    // An object with a generateName is reported under that, and its row has no name.
    for (const listed of [name, ""]) denials.set(objectOf(resolve(packageRoot, file), kind, listed), message);
  }

  const report: string[] = [];
  const failures = unlessWholeCorpus(corpus, summary.objects);
  for (const { column, value, denied } of expected) {
    const objects = rowsOf(corpus).flatMap((row) => (row[column] === value ? row.object : []));
    const wrong = objects.filter((object) => denials.has(object) !== denied);
    const title = `${column} ${value}`;
    report.push(`${title}: ${objects.length - wrong.length} of ${objects.length} ${denied ? "denied" : "not denied"}`);
    failures.push(
      ...unless(objects.length > 0, `${title}: there is no such row`),
      ...wrong.map((object) => `${title}: ${object}: ${denials.get(object) ?? "it was not denied"}`),
    );
  }
  return { report, failures };
}

function rowsOf(corpus: string): Row[] {
  const [, ...lines] = readFileSync(join(corpus, "verdicts.tsv"), "utf8").split("\n");
  return lines.map((line) => {
    const [file = "", , kind = "", name = "", verdict = "", baseline = "", restricted = ""] = line.split("\t");
    return { object: objectOf(join(corpus, file), kind, name), verdict, baseline, restricted };
  });
}

function objectOf(file: string, kind: string, name: string): string {
  return `${file} ${kind} ${name}`;
}
