import { logsOf } from "./logs";
import { formatTestResult } from "./report";
import { runFixtures } from ".";
import { policiesToTest } from "./selection";
import { updateFixtures } from "./update";
import { installedEngines } from "../parity";
import type { SelectorOptions } from "../../project/selection";
import { scenariosOf } from "../../project/sources/fixtures";
import { formatDiagnostics } from "../../report/diagnostics";
import { inertJson } from "../../support/terminal";
import { EXIT, type ExitStatus, formatOptionsFor, tell } from "../shared/terminal";

export interface TestOptions extends SelectorOptions {
  readonly apiserver?: boolean;
  readonly update?: boolean;
  readonly format: "text" | "json";
}

export async function runTest(options: TestOptions): Promise<ExitStatus> {
  const selection = policiesToTest(options);
  process.stderr.write(formatDiagnostics(selection.warnings ?? [], formatOptionsFor(process.stderr)));
  if (options.update) await updateFixtures(selection.policies, tell);
  for (const log of await logsOf(selection.policies.flatMap(scenariosOf))) tell(log);
  const result = await runFixtures(selection, installedEngines(), options);
  process.stdout.write(
    options.format === "json"
      ? `${inertJson(JSON.stringify(result, undefined, 2))}\n`
      : formatTestResult(result, formatOptionsFor(process.stdout)),
  );
  return result.passed ? EXIT.ok : EXIT.failed;
}
