import { FORMATS } from "../../report/formats";
import { fails, type Report } from "../../report/report";
import { EXIT, type ExitStatus, formatOptionsFor, print } from "../shared/terminal";
import { type CheckOptions, checkPaths } from ".";

export type { CheckOptions };

export async function runCheck(paths: readonly string[], options: CheckOptions): Promise<ExitStatus> {
  const usesBaseline = options.baseline !== undefined || options.updateBaseline;
  const applyBaseline = usesBaseline ? (await import("./baseline")).openBaseline(paths, options) : undefined;
  const { selection, report: fullReport } = await checkPaths(paths, options);
  const report = applyBaseline?.(fullReport, selection) ?? fullReport;
  const format = await FORMATS[options.format]();
  return print(format(report, formatOptionsFor(process.stdout)), exitStatusOf(report));
}

function exitStatusOf(report: Report): ExitStatus {
  if (report.errors.length > 0) return EXIT.couldNotRun;
  return report.findings.some((finding) => fails(finding, report)) ? EXIT.failed : EXIT.ok;
}
