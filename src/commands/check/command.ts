import { recordOfUnchecked } from "../../admission/recorder";
import { InputError } from "../../manifests/inputs";
import type { InputEntry } from "../../model/input-record";
import { FORMATS } from "../../report/formats";
import { fails, failsAsUnchecked, failureReport, type Report } from "../../report/report";
import { withSharedFindingsMerged } from "../../report/shared-findings";
import { reasonOf } from "../../support/errors";
import { policyFolderFor } from "../shared/other-projects";
import { EXIT, type ExitStatus, formatOptionsFor, print } from "../shared/terminal";
import { type CheckOptions, checkPaths, reportSettings } from ".";

export type { CheckOptions };

export async function runCheck(paths: readonly string[], options: CheckOptions): Promise<ExitStatus> {
  const format = await FORMATS[options.format]();
  const printReport = (report: Report): Promise<ExitStatus> =>
    print(format(report, formatOptionsFor(process.stdout)), exitStatusOf(report));
  const report = await reportFor(paths, options).catch(async (error: unknown) => {
    // A program that reads the report needs a whole one, whatever went wrong.
    if (options.format !== "text") await printReport(failureReport(recordOf(error), reportSettings(options)));
    throw error;
  });
  return printReport(report);
}

async function reportFor(paths: readonly string[], given: CheckOptions): Promise<Report> {
  const options = { ...given, policies: policyFolderFor(given) };
  const usesBaseline = options.baseline !== undefined || options.updateBaseline;
  const applyBaseline = usesBaseline ? (await import("./baseline")).openBaseline(paths, options) : undefined;
  const { selection, report } = await checkPaths(paths, options);
  // The baseline has an entry for each overlay, so that one more overlay with the same fault is new.
  return withSharedFindingsMerged(applyBaseline?.(report, selection) ?? report);
}

function recordOf(error: unknown): InputEntry[] {
  const record = error instanceof InputError ? recordOfUnchecked(error.set) : [];
  if (error instanceof InputError && error.set.errors.length > 0) return record;
  const message = reasonOf(error);
  const reason = error instanceof InputError ? message.replace(/\n.*/s, "") : message;
  return [...record, { file: "", outcome: "failed", reason }];
}

function exitStatusOf(report: Report): ExitStatus {
  if (report.errors.length > 0) return EXIT.couldNotRun;
  return failsAsUnchecked(report) || report.findings.some((finding) => fails(finding, report)) ? EXIT.failed : EXIT.ok;
}
