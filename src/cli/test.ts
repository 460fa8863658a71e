import { formatTestResult } from "../authoring/test-report";
import { runFixtures } from "../authoring/test-run";
import { policiesToTest } from "../authoring/test-selection";
import { lineupAtHand } from "../engines/parity";
import type { SelectorOptions } from "../project/selector";
import { inertJson } from "../report/terminal";
import { EXIT, type ExitStatus, formatOptionsFor } from "./terminal";

export interface TestOptions extends SelectorOptions {
  readonly apiserver?: boolean;
  readonly format: "text" | "json";
}

export async function runTest(options: TestOptions): Promise<ExitStatus> {
  const result = await runFixtures(policiesToTest(options), lineupAtHand(), options);
  process.stdout.write(
    options.format === "json"
      ? `${inertJson(JSON.stringify(result, undefined, 2))}\n`
      : formatTestResult(result, formatOptionsFor(process.stdout)),
  );
  return result.passed ? EXIT.ok : EXIT.failed;
}
