import { resolve } from "node:path";
import { gatewright } from "../../../scripts/command-line";
import type { Finding } from "../../../src/model/finding";
import { packageRoot } from "../../../src/support/package-root";

export interface CheckReport {
  readonly status: number;
  /** Each `file` is an absolute path. */
  readonly findings: readonly Finding[];
  readonly summary: { readonly objects: number };
}

/** Runs the packaged `gatewright check`, and reads its JSON report. */
export async function checkReport(...args: readonly string[]): Promise<CheckReport> {
  const { status, stdout, stderr } = await gatewright(["check", ...args, "--format", "json"]);
  if (stdout === "") throw new Error(`check gave no report: ${stderr}`);
  const { findings, summary } = JSON.parse(stdout) as CheckReport;
  return { status, summary, findings: findings.map((one) => ({ ...one, file: resolve(packageRoot, one.file) })) };
}
