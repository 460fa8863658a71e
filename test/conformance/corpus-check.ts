import { join } from "node:path";
import { gatewright } from "../../scripts/command-line";
import { unlessWholeCorpus } from "./corpus";
import { type Outcome, unless } from "./suite";

interface Report {
  readonly findings: readonly { readonly policy: string; readonly enforcement: string; readonly message: string }[];
  readonly summary: { readonly objects: number };
}

/** The packaged `check --only gpu` on real manifests. */
export async function corpusCheck(folder: string): Promise<Outcome> {
  const corpus = join(folder, "corpus");
  const { status, stdout, stderr } = await gatewright(["check", corpus, "--only", "gpu", "--format", "json"]);
  if (stdout === "") return { report: [], failures: [`check gave no report: ${stderr}`] };

  const { findings, summary } = JSON.parse(stdout) as Report;
  const policies = [...new Set(findings.map(({ policy }) => policy))].sort();
  const expectedStatus = findings.some(({ enforcement }) => enforcement === "deny") ? 1 : 0;
  return {
    report: [
      `Objects:  ${summary.objects}`,
      `Findings: ${findings.length}`,
      ...policies.map((id) => `  ${id}: ${findings.filter(({ policy }) => policy === id).length}`),
    ],
    failures: [
      ...unless(status === expectedStatus, `check exited with ${status}, not ${expectedStatus}`),
      ...unlessWholeCorpus(corpus, summary.objects),
      ...findings.filter(({ message }) => message.startsWith("policy failed at ")).map(({ message }) => message),
    ],
  };
}
